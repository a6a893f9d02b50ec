//! `huarong conquest`.

mod document;
pub mod map_file;
