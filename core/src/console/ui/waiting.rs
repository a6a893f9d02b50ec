//! The sign that the console is thinking.

use embedded_graphics::prelude::Point;

use super::colours::{FADED, GOLD, MUTED};
use crate::console::gfx::Scene;

/// Anything quicker than this shows no progress, which would only flicker.
const PATIENCE_MS: u32 = 150;
const TURN_MS: u32 = 100;

/// How long a search has run.
#[derive(Clone, Copy, Default)]
pub struct Waiting {
    ms: u32,
}

impl Waiting {
    fn turns(self) -> Option<u32> {
        Some(self.ms.checked_sub(PATIENCE_MS)? / TURN_MS)
    }

    pub fn shows(self) -> bool {
        self.turns().is_some()
    }

    /// Whether it is time to draw the progress again.
    pub fn tick(&mut self, ms: u32) -> bool {
        let before = self.turns();
        self.ms = self.ms.saturating_add(ms);
        self.turns() != before
    }

    /// A ring of beads, 19 pixels across, with a bright one that goes round.
    pub fn draw(self, scene: &mut Scene, centre: Point) {
        const BEADS: [(i32, i32); 8] =
            [(0, -7), (5, -5), (7, 0), (5, 5), (0, 7), (-5, 5), (-7, 0), (-5, -5)];
        for (bead, index) in BEADS.into_iter().zip(0_u32..) {
            let (diameter, colour) = match self.turns().unwrap_or(0).wrapping_sub(index) % 8 {
                0 => (5, GOLD),
                1 | 2 => (3, MUTED),
                _ => (3, FADED),
            };
            scene.disc(centre + Point::from(bead), diameter, colour);
        }
    }
}
