//! What a siege yields for its time.

use core::cmp::Ordering;

/// Resources over siege time, compared exactly. No time at all beats any other ratio.
#[derive(Clone, Copy)]
pub(super) struct Ratio {
    pub resources: u64,
    pub time: u64,
}

impl Ratio {
    /// `Less` if this one is the better. A sound map keeps the products within 64 bits.
    pub fn best_first(self, other: Self) -> Ordering {
        match (self.time, other.time) {
            (0, _) | (_, 0) => (self.time > 0).cmp(&(other.time > 0)),
            _ => (other.resources * self.time).cmp(&(self.resources * other.time)),
        }
    }

    /// What is saved by putting this before the other, and not after. `None` if that is a loss.
    pub fn lead_over(self, other: Self) -> Option<u64> {
        (self.resources * other.time).checked_sub(other.resources * self.time)
    }
}
