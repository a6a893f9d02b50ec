//! The optimum of every board of a mix, found backwards from the solved ones.

use core::ops::Range;

use super::{Board, Metric, Mix, Roam};
use crate::search::{Flood, Progress};

/// Reports every solvable board of one [`Mix`] with its optimum, easiest first.
///
/// Of a board and its mirror image, only one is reported. Any mix fits in 128 KiB, and any with
/// two blanks in 48 KiB.
///
/// ```
/// use huarong_core::klotski::{Board, Metric, Optima};
///
/// let mix = "classic".parse::<Board>()?.mix();
/// let mut buffer = [0; 4096];
/// let mut optima = Optima::new(mix, Metric::Move, &mut buffer).unwrap();
/// let mut hardest = 0;
/// while optima.advance(1000, |_board, moves| hardest = moves) {}
/// assert_eq!(hardest, 138);
/// # Ok::<(), huarong_core::klotski::ParseError>(())
/// ```
pub struct Optima<'m> {
    flood: Flood<'m, Roam<true>>,
    /// The ranks of the solved boards that are not sources yet.
    solved: Range<u32>,
}

impl<'m> Optima<'m> {
    /// Gives the buffer back if it is too small.
    pub fn new(mix: Mix, metric: Metric, buffer: &'m mut [u32]) -> Result<Self, &'m mut [u32]> {
        let flood = Flood::new(Roam { metric }, mix.example(), buffer)?;
        let (ranking, index) = flood.ranking();
        Ok(Self { solved: ranking.solved(index), flood })
    }

    /// Does about `work` more states' worth of work. Returns whether any is left.
    pub fn advance(&mut self, work: u32, mut visit: impl FnMut(Board, u32)) -> bool {
        let mut reached = |key, moves| visit(Board::from_key(key), moves);
        if self.solved.is_empty() {
            return self.flood.advance(work, reached);
        }
        self.solved
            .by_ref()
            .take(work as usize)
            .for_each(|rank| self.flood.add_source(rank, &mut reached));
        true
    }

    /// What the search has done so far. No board that is still to come is easier than `at_least`.
    pub fn progress(&self) -> Progress {
        self.flood.progress()
    }

    /// Ends the search and gives the buffer back.
    pub fn release(self) -> &'m mut [u32] {
        self.flood.release()
    }
}
