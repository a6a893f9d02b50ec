//! Lets [`Solver`](super::Solver) take a puzzle that has no ranking.

use super::{Puzzle, Ranked, Ranking, Successor};

/// Any [`Puzzle`] as a [`Ranked`] one, whose ranking never fits.
///
/// With it a [`Solver`](super::Solver) runs every algorithm but the two-bit search, which is
/// always out of memory. The [module's example](super#example) uses it.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Unranked<P>(pub P);

impl<P: Puzzle> Puzzle for Unranked<P> {
    type State = P::State;

    fn key(&self, state: P::State) -> u64 {
        self.0.key(state)
    }

    fn state(&self, key: u64) -> P::State {
        self.0.state(key)
    }

    fn is_goal(&self, state: P::State) -> bool {
        self.0.is_goal(state)
    }

    fn successors(&self, state: P::State, visit: impl FnMut(P::State)) {
        self.0.successors(state, visit);
    }

    fn lower_bound(&self, state: P::State) -> u32 {
        self.0.lower_bound(state)
    }

    fn expand(&self, parents: &mut [u64], wanted: Option<u32>, visit: impl FnMut(Successor)) {
        self.0.expand(parents, wanted, visit);
    }

    fn note_bits(&self) -> u32 {
        self.0.note_bits()
    }

    fn prepare(&mut self, start: P::State) {
        self.0.prepare(start);
    }
}

impl<P: Puzzle> Ranked for Unranked<P> {
    type Ranking = NoRanking;

    fn ranking(&self, _: P::State, _: &mut [u32]) -> Option<NoRanking> {
        None
    }
}

/// The ranking of an [`Unranked`] puzzle. It has no values.
#[derive(Clone, Copy, Debug)]
pub enum NoRanking {}

impl Ranking for NoRanking {
    fn count(&self) -> u32 {
        match *self {}
    }

    fn rank(&self, _: &[u32], _: u64) -> u32 {
        match *self {}
    }

    fn unrank(&self, _: &[u32], _: u32) -> u64 {
        match *self {}
    }
}
