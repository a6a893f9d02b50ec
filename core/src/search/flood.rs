//! Every state's distance from the nearest of many sources.

use super::allowance::Allowance;
use super::sweep::{Order, Sweep};
use super::{Progress, Ranked, Ranking};

/// Breadth-first search from many sources at once, at two bits a state.
///
/// It reports each state as it reaches it, nearest first. The puzzle must have no goal.
pub struct Flood<'m, P: Ranked>(Sweep<'m, P>);

impl<'m, P: Ranked> Flood<'m, P> {
    /// Ranks the states that go with `like`. Gives the buffer back if it is too small for them.
    pub fn new(
        mut puzzle: P,
        like: P::State,
        buffer: &'m mut [u32],
    ) -> Result<Self, &'m mut [u32]> {
        puzzle.prepare(like);
        let ranking = puzzle.ranking(like, buffer);
        Self::with_ranking(puzzle, like, ranking, buffer)
    }

    /// The same, with a ranking that has been built in this buffer, or did not fit.
    pub(crate) fn with_ranking(
        puzzle: P,
        like: P::State,
        ranking: Option<P::Ranking>,
        buffer: &'m mut [u32],
    ) -> Result<Self, &'m mut [u32]> {
        Sweep::new(puzzle, like, Order::Depth, ranking, buffer).map(Self)
    }

    /// The ranking in use, and its index.
    pub fn ranking(&self) -> (&P::Ranking, &[u32]) {
        self.0.ranking()
    }

    /// Makes a source of the state with this rank, and reports it unless it is one already.
    /// Call it before [`advance`](Self::advance).
    pub fn add_source(&mut self, rank: u32, mut reached: impl FnMut(u64, u32)) {
        let (ranking, index) = self.0.ranking();
        let puzzle = &self.0.puzzle;
        self.0.seed(puzzle.key(puzzle.state(ranking.unrank(index, rank))), &mut reached);
    }

    /// Does about `work` states' worth of work, and reports the key and distance of each state that
    /// it reaches. Returns whether any are left.
    pub fn advance(&mut self, work: u32, mut reached: impl FnMut(u64, u32)) -> bool {
        let mut allowance = Allowance::new(work);
        while !allowance.is_spent() {
            if !self.0.step(&mut allowance, &mut reached) {
                return false;
            }
        }
        true
    }

    /// What the search has done so far. No state that is still to come is nearer than `at_least`.
    pub fn progress(&self) -> Progress {
        self.0.progress()
    }

    /// Ends the search and gives the buffer back.
    pub fn release(mut self) -> &'m mut [u32] {
        self.0.take_buffer()
    }
}
