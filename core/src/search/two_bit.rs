//! The search whose memory is known before it starts.

use heapless::VecView;

use super::allowance::Allowance;
use super::sweep::{Order, Sweep};
use super::{Extent, Outcome, Progress, Ranked, Search, path};

/// Search over a perfect rank, at two bits a state whether it is reached or not.
///
/// It goes in the order of A* if the puzzle [has a strong bound](Ranked::has_strong_bound), and
/// else breadth first.
///
/// Its memory depends on the ranking alone: if it starts, it finishes. The two bits are enough to
/// tell a state's parent from its other neighbours, so the path costs no second pass.
pub struct TwoBit<'m, P: Ranked> {
    sweep: Result<Sweep<'m, P>, &'m mut [u32]>,
    start: P::State,
    extent: Extent,
    outcome: Option<Outcome>,
}

impl<'m, P: Ranked> TwoBit<'m, P> {
    /// Builds the ranking and starts a search.
    pub fn new(mut puzzle: P, start: P::State, extent: Extent, buffer: &'m mut [u32]) -> Self {
        puzzle.prepare(start);
        let ranking = puzzle.ranking(start, buffer);
        Self::with_ranking(puzzle, start, extent, ranking, buffer)
    }

    /// Starts a search whose ranking has been built in this buffer, or did not fit.
    pub(super) fn with_ranking(
        puzzle: P,
        start: P::State,
        extent: Extent,
        ranking: Option<P::Ranking>,
        buffer: &'m mut [u32],
    ) -> Self {
        let key = puzzle.key(start);
        let order = if puzzle.has_strong_bound() { Order::Estimate } else { Order::Depth };
        let mut sweep = Sweep::new(puzzle, start, order, ranking, buffer);
        if let Ok(sweep) = &mut sweep {
            sweep.seed(key, |_, _| {});
        }
        Self { sweep, start, extent, outcome: None }
    }

    /// Ends the search and gives the buffer back.
    pub fn release(self) -> &'m mut [u32] {
        self.sweep.map_or_else(|buffer| buffer, |mut sweep| sweep.take_buffer())
    }

    #[inline(never)]
    fn run(&mut self, work: u32, path: &mut VecView<P::State>) -> Option<Outcome> {
        let Ok(sweep) = &mut self.sweep else {
            return Some(Outcome::OutOfMemory);
        };
        let mut allowance = Allowance::new(work);
        while sweep.goal().is_none() && !allowance.is_spent() {
            if !sweep.step(&mut allowance, |_, _| {}) {
                return Some(Outcome::Unsolvable);
            }
        }
        let (goal, moves) = (sweep.goal()?, sweep.progress().at_least);
        if !allowance.covers_recovery() {
            return None;
        }
        Some(path::recover(
            &sweep.puzzle,
            self.start,
            moves,
            self.extent,
            path,
            ancestors(sweep, goal, moves),
        ))
    }
}

/// A neighbour of a state lies one move nearer the start, as near, or one further. Each of those
/// would put it in a contour of another colour.
fn ancestors<P: Ranked>(sweep: &Sweep<P>, goal: u64, moves: u32) -> impl Iterator<Item = u64> {
    let puzzle = &sweep.puzzle;
    let parent = move |&(key, depth): &(u64, u32)| {
        let (depth, mut parent) = (depth.checked_sub(1)?, None);
        puzzle.successors(puzzle.state(key), |next| {
            if parent.is_none() && !puzzle.is_goal(next) && sweep.may_lie_at(next, depth) {
                parent = Some((puzzle.key(next), depth));
            }
        });
        parent
    };
    core::iter::successors(Some((goal, moves)), parent).map(|(key, _)| key)
}

impl<P: Ranked> Search for TwoBit<'_, P> {
    type State = P::State;

    fn advance(&mut self, work: u32, path: &mut VecView<P::State>) -> Option<Outcome> {
        if self.outcome.is_none() {
            path.clear();
            self.outcome = self.run(work, path);
        }
        self.outcome
    }

    fn progress(&self) -> Progress {
        self.sweep.as_ref().map_or(Progress::default(), Sweep::progress)
    }
}
