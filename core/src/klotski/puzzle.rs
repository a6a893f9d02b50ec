//! Klotski as the searches see it.

use super::geometry::Metric;
use super::ranking::{MixRanking, Scope};
use super::{Board, key, open, two_blanks};
use crate::search::{Puzzle, Ranked, Successor};

/// The game of bringing the 2x2 to the exit. Mirror images count as one state.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Klotski {
    metric: Metric,
    blank_count: u32,
}

impl Klotski {
    /// The game that is played with the pieces of `board`. Search it from such a board only.
    pub fn new(board: Board, metric: Metric) -> Self {
        Self { metric, blank_count: key::blanks(board.key()).count_ones() }
    }
}

impl Puzzle for Klotski {
    type State = Board;

    /// The note names the piece that has just moved.
    const NOTE: u64 = key::NOTE;

    #[inline]
    fn key(&self, board: Board) -> u64 {
        key::folded(board.key())
    }

    #[inline]
    fn state(&self, key: u64) -> Board {
        Board::from_key(key)
    }

    #[inline]
    fn is_goal(&self, board: Board) -> bool {
        board.is_solved()
    }

    fn successors(&self, board: Board, visit: impl FnMut(Board)) {
        board.moves(self.metric, visit);
    }

    fn lower_bound(&self, board: Board) -> u32 {
        open::lower_bound(self.key(board), self.blank_count, self.metric)
    }

    #[inline]
    fn expand(&self, parents: &[u64], visit: impl FnMut(Successor)) {
        if self.blank_count == 2 {
            two_blanks::expand(self.metric, parents, visit);
        } else {
            open::expand(self.metric, self.blank_count, parents, visit);
        }
    }
}

impl Ranked for Klotski {
    type Ranking = MixRanking;

    fn ranking(&self, start: Board, buffer: &mut [u32]) -> Option<MixRanking> {
        MixRanking::new(start.mix(), Scope::FoldedUnsolved, buffer)
    }

    /// With two blanks, solutions run to many times the bound.
    fn has_strong_bound(&self) -> bool {
        self.blank_count > 2
    }
}
