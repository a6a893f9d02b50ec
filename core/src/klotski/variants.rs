//! The same board and moves with another aim, or with none.

use super::geometry::Metric;
use super::ranking::{MixRanking, Scope};
use super::{Board, key};
use crate::search::{Puzzle, Ranked};

/// The game of turning one board into exactly another, the 2x2 wherever it may be.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Rearrange {
    /// What counts as one move.
    pub metric: Metric,
    /// The board to reach.
    pub target: Board,
}

impl Puzzle for Rearrange {
    type State = Board;

    #[inline]
    fn key(&self, board: Board) -> u64 {
        board.key()
    }

    #[inline]
    fn state(&self, key: u64) -> Board {
        Board::from_key(key)
    }

    #[inline]
    fn is_goal(&self, board: Board) -> bool {
        board == self.target
    }

    #[inline]
    fn successors(&self, board: Board, visit: impl FnMut(Board)) {
        board.moves(self.metric, visit);
    }

    /// Every piece that is out of place has to move.
    #[inline]
    fn lower_bound(&self, board: Board) -> u32 {
        let (key, target) = (board.key(), self.target.key());
        (key & !target & key::SLOTS).count_ones()
            + u32::from(key::square(key) != key::square(target))
    }
}

impl Ranked for Rearrange {
    type Ranking = MixRanking;

    fn ranking(&self, start: Board, buffer: &mut [u32]) -> Option<MixRanking> {
        MixRanking::new(start.mix(), Scope::Everything, buffer)
    }
}

/// Play with no goal, for visiting every board. Mirror images count as two.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Roam {
    /// What counts as one move.
    pub metric: Metric,
}

impl Puzzle for Roam {
    type State = Board;

    #[inline]
    fn key(&self, board: Board) -> u64 {
        board.key()
    }

    #[inline]
    fn state(&self, key: u64) -> Board {
        Board::from_key(key)
    }

    #[inline]
    fn is_goal(&self, _: Board) -> bool {
        false
    }

    #[inline]
    fn successors(&self, board: Board, visit: impl FnMut(Board)) {
        board.moves(self.metric, visit);
    }
}
