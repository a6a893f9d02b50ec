//! How much one call may do.

/// Looking up this many successors takes about as long as expanding a state.
const LOOK_UPS_PER_STATE: usize = 4;
/// Writing a path down may take as long as expanding this many states.
const RECOVERY: u32 = 256;

/// The work left to a call, in states expanded. Other work counts as the states it is worth, so
/// that calls take about equally long. It decides when a search pauses, and nothing else.
pub struct Allowance {
    given: u32,
    left: u32,
}

impl Allowance {
    pub fn new(work: u32) -> Self {
        Self { given: work, left: work }
    }

    pub fn is_spent(&self) -> bool {
        self.left == 0
    }

    pub fn spend(&mut self, states: usize, look_ups: usize) {
        self.left = self.left.saturating_sub((states + look_ups / LOOK_UPS_PER_STATE) as u32);
    }

    /// Whether to recover the path now, or else leave it a call of its own.
    pub fn covers_recovery(&self) -> bool {
        self.left >= RECOVERY.min(self.given)
    }
}
