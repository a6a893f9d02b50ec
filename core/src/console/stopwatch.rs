//! Timing searches, for logs and for the benchmark. Nothing that the player does depends on it.

use crate::search::{Algorithm, Outcome, Progress};

/// A shell's clock.
pub trait Stopwatch {
    /// Microseconds since any fixed moment.
    fn micros(&mut self) -> u64;

    /// Whether an event is waiting. The benchmark, which times each search in one piece, then gives
    /// way and starts that search again later.
    fn is_interrupted(&mut self) -> bool {
        false
    }
}

/// No clock: every search takes no time.
impl Stopwatch for () {
    fn micros(&mut self) -> u64 {
        0
    }
}

/// A search that has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Solve {
    /// The algorithm that was at work by then.
    pub algorithm: Algorithm,
    /// How it ended.
    pub outcome: Outcome,
    /// Its work and memory.
    pub progress: Progress,
    /// The time spent in it, without the drawing in between.
    pub micros: u64,
}
