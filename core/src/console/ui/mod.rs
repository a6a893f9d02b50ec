//! The parts that screens are made of.

mod bars;
pub mod colours;
mod dialog;
pub mod icons;
pub mod lobby;
mod menu;
mod waiting;

pub use bars::{BODY, Key, battery, footer, header, keys};
pub use dialog::{Dialog, window};
pub use lobby::Rules;
pub use menu::{Entry, Menu};
pub use waiting::Waiting;
