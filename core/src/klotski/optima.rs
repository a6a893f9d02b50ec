//! The optimum of every board of a mix, found backwards from the solved ones.

use core::ops::Range;

use super::ranking::Scope;
use super::{Board, Klotski, Metric, Mix, MixRanking};
use crate::search::{Flood, Progress, Puzzle, Ranked, Successor};

/// Reports every solvable board of one [`Mix`] with its optimum, easiest first.
///
/// Of a board and its mirror image, only one is reported. Any mix fits in 128 KiB, and any with
/// two blanks in 48 KiB.
///
/// ```
/// use huarong_core::klotski::{Board, Metric, Optima};
///
/// let mix = "峰回路转".parse::<Board>()?.mix();
/// let mut buffer = [0; 12 * 1024];
/// let mut optima = Optima::new(mix, Metric::Move, &mut buffer).unwrap();
/// let mut hardest = 0;
/// while optima.advance(1000, |_board, moves| hardest = moves) {}
/// assert_eq!(hardest, 138);
/// # Ok::<(), huarong_core::klotski::ParseError>(())
/// ```
pub struct Optima<'m> {
    puzzle: Backwards,
    flood: Flood<'m, Backwards>,
    /// The ranks of the solved boards that are not sources yet.
    solved: Range<u32>,
}

impl<'m> Optima<'m> {
    pub(super) const SCOPE: Scope = Scope::Folded;

    /// Gives the buffer back if it is too small.
    pub fn new(mix: Mix, metric: Metric, buffer: &'m mut [u32]) -> Result<Self, &'m mut [u32]> {
        let ranking = MixRanking::new(mix, Self::SCOPE, buffer);
        Self::with_ranking(mix, metric, ranking, buffer)
    }

    /// The same, with a ranking that has been built in this buffer, or did not fit.
    pub(super) fn with_ranking(
        mix: Mix,
        metric: Metric,
        ranking: Option<MixRanking>,
        buffer: &'m mut [u32],
    ) -> Result<Self, &'m mut [u32]> {
        let puzzle = Backwards(Klotski::new(mix.example(), metric));
        let flood = Flood::with_ranking(puzzle, mix.example(), ranking, buffer)?;
        let (ranking, index) = flood.ranking();
        Ok(Self { puzzle, solved: ranking.solved(index), flood })
    }

    /// Does about `work` more states' worth of work. Returns whether any is left.
    pub fn advance(&mut self, work: u32, mut visit: impl FnMut(Board, u32)) -> bool {
        let mut reached = |key, moves| visit(self.puzzle.state(key), moves);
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

/// The game with no goal, so that the solved boards can be where it starts.
#[derive(Clone, Copy)]
struct Backwards(Klotski);

impl Puzzle for Backwards {
    type State = Board;

    fn key(&self, board: Board) -> u64 {
        self.0.key(board)
    }

    #[inline]
    fn state(&self, key: u64) -> Board {
        self.0.state(key)
    }

    #[inline]
    fn is_goal(&self, _: Board) -> bool {
        false
    }

    fn successors(&self, board: Board, visit: impl FnMut(Board)) {
        self.0.successors(board, visit);
    }

    #[inline]
    fn expand(&self, parents: &mut [u64], _: Option<u32>, visit: impl FnMut(Successor)) {
        self.0.expand_unguided(parents, visit);
    }

    fn note_bits(&self) -> u32 {
        self.0.note_bits()
    }
}

impl Ranked for Backwards {
    type Ranking = MixRanking;

    fn ranking(&self, start: Board, buffer: &mut [u32]) -> Option<MixRanking> {
        MixRanking::new(start.mix(), Optima::SCOPE, buffer)
    }
}
