//! Thinking on a budget, for the agents that play games: a clock that counts work, and the
//! arithmetic of Monte Carlo search without the operations that a Cortex-M0+ lacks.

use fixed::types::U0F16;

/// What is left of a call's work, in Cortex-M0+ cycles.
pub struct Cycles(u32);

impl Cycles {
    pub fn new(thousands: u32) -> Self {
        Self(thousands.saturating_mul(1000))
    }

    /// Charges for work that is done, so that every call makes progress.
    pub fn is_spent_after(&mut self, cycles: u32) -> bool {
        self.0 = self.0.saturating_sub(cycles);
        self.0 == 0
    }
}

/// A 32-bit congruential generator: `fastrand` multiplies in 128 bits, which is slow here.
pub struct Dice(u32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed).u32(..))
    }

    /// The high bits are the random ones.
    pub fn roll(&mut self) -> u32 {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        self.0
    }

    /// A number below `count`, which is below 65,536.
    pub fn below(&mut self, count: usize) -> usize {
        ((self.roll() >> 16) as usize * count) >> 16
    }
}

/// About 1/√n, without a division.
pub fn inverse_root(mut count: u16) -> U0F16 {
    const TABLE: [U0F16; 32] = {
        let (mut table, mut n) = ([U0F16::MAX; 32], 1);
        while n < table.len() {
            table[n] = U0F16::from_bits((u32::MAX / n as u32).isqrt() as u16);
            n += 1;
        }
        table
    };
    let mut halvings = 0_u32;
    while usize::from(count) >= TABLE.len() {
        (count, halvings) = (count / 4, halvings + 1);
    }
    TABLE[usize::from(count)] >> halvings
}
