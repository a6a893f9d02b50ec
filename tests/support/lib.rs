//! What the tests and benchmarks share.

pub mod conquest;
pub mod data;
pub mod device;
pub mod emulator;
pub mod flash;
pub mod oracle;
pub mod random;

use huarong_core::console::Button;

/// The buttons that `^v<>ABXY` stand for. Spaces are for the eye.
pub fn buttons(names: &str) -> impl Iterator<Item = Button> {
    let names = names.chars().filter(|&name| name != ' ');
    names.map(|name| Button::ALL["^v<>ABXY".find(name).expect("it is a button")])
}
