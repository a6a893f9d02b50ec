//! The generator of `java.util.Random`, so that published seeds give the same tracks.

const MULTIPLIER: u64 = 0x5_DEEC_E66D;
const MASK: u64 = (1 << 48) - 1;

#[derive(Clone, Debug)]
pub struct JavaRandom(u64);

impl JavaRandom {
    pub fn new(seed: i64) -> Self {
        Self((seed as u64 ^ MULTIPLIER) & MASK)
    }

    fn bits(&mut self, count: u32) -> u32 {
        self.0 = self.0.wrapping_mul(MULTIPLIER).wrapping_add(11) & MASK;
        (self.0 >> (48 - count)) as u32
    }

    /// `nextDouble()` times 2^53, which is a whole number.
    pub fn fraction(&mut self) -> u64 {
        u64::from(self.bits(26)) << 27 | u64::from(self.bits(27))
    }

    /// `nextInt(3)`.
    pub fn below_three(&mut self) -> usize {
        loop {
            let drawn = self.bits(31);
            // Java draws again for the last two values, which would favour 0 and 1.
            if drawn < (1 << 31) - 2 {
                return (drawn % 3) as usize;
            }
        }
    }
}
