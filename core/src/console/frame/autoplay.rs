//! When the console makes its next move.

use fixed::types::I16F16;

use crate::console::settings::NOTCHES;

/// By speed: the pause after each move, and how long a move takes beside one made by hand.
const SPEEDS: [(u32, I16F16); NOTCHES as usize] = [
    (1000, I16F16::lit("2")),
    (500, I16F16::lit("1.5")),
    (250, I16F16::lit("1.2")),
    (100, I16F16::lit("0.9")),
    (30, I16F16::lit("0.5")),
];

#[derive(Clone, Copy)]
pub struct Autoplay {
    pub is_paused: bool,
    /// Until the next move. `None` while paused, unless a single step has been asked for.
    wait_ms: Option<u32>,
}

impl Autoplay {
    pub const PAUSED: Self = Self { is_paused: true, wait_ms: None };
    pub const STEPPING: Self = Self { is_paused: true, wait_ms: Some(0) };

    pub fn running(speed: u8) -> Self {
        Self { is_paused: false, wait_ms: Some(SPEEDS[usize::from(speed)].0) }
    }

    pub fn pace(speed: u8) -> I16F16 {
        SPEEDS[usize::from(speed)].1
    }

    pub fn wait_ms(self) -> Option<u32> {
        self.wait_ms
    }

    pub fn tick(&mut self, ms: u32) {
        self.wait_ms = self.wait_ms.map(|wait| wait.saturating_sub(ms));
    }

    pub fn after_move(self, speed: u8) -> Self {
        if self.is_paused { Self::PAUSED } else { Self::running(speed) }
    }
}
