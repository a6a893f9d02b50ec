//! What the tests and benchmarks share.

pub mod data;
pub mod emulator;
pub mod oracle;
pub mod random;
