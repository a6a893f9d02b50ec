//! Klotski as the searches see it.

use core::ops::ControlFlow;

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
    /// The game that is played with the pieces of `board`. A search may start from any board,
    /// since it first [prepares](Puzzle::prepare) the game for that board's pieces.
    pub fn new(board: Board, metric: Metric) -> Self {
        Self { metric, blank_count: key::blanks(board.key()).count_ones() }
    }

    /// Such boards have a key and a move generator of their own.
    #[inline(always)]
    fn has_two_blanks(&self) -> bool {
        self.blank_count == 2
    }

    /// [`Puzzle::expand`] for a search that needs no detours, and whose parents may be solved.
    #[inline]
    pub(super) fn expand_unguided(&self, parents: &mut [u64], mut visit: impl FnMut(Successor)) {
        if self.has_two_blanks() {
            two_blanks::expand(self.metric, parents, |successor| {
                visit(Successor { detour: 1, ..successor })
            });
        } else {
            open::expand_unguided(self.metric, parents, visit);
        }
    }
}

impl Puzzle for Klotski {
    type State = Board;

    #[inline(always)]
    fn key(&self, board: Board) -> u64 {
        if self.has_two_blanks() { two_blanks::pack(board.key()) } else { key::folded(board.key()) }
    }

    #[inline(always)]
    fn state(&self, key: u64) -> Board {
        Board::from_key(if self.has_two_blanks() { two_blanks::unpack(key) } else { key })
    }

    #[inline(always)]
    fn is_goal(&self, board: Board) -> bool {
        board.is_solved()
    }

    fn successors(&self, board: Board, visit: impl FnMut(Board)) {
        board.moves(self.metric, visit);
    }

    fn lower_bound(&self, board: Board) -> u32 {
        open::lower_bound(key::folded(board.key()), self.blank_count, self.metric)
    }

    #[inline]
    fn expand(&self, parents: &mut [u64], wanted: Option<u32>, visit: impl FnMut(Successor)) {
        if self.has_two_blanks() {
            two_blanks::expand(self.metric, parents, visit);
        } else {
            open::expand(self.metric, self.blank_count, parents, wanted, visit);
        }
    }

    /// The note names the piece that has just moved.
    #[inline(always)]
    fn note_bits(&self) -> u32 {
        (if self.has_two_blanks() { two_blanks::NOTE } else { key::NOTE }) as u32
    }

    fn prepare(&mut self, start: Board) {
        *self = Self::new(start, self.metric);
    }
}

impl Ranked for Klotski {
    type Ranking = MixRanking;

    fn ranking(&self, start: Board, buffer: &mut [u32]) -> Option<MixRanking> {
        MixRanking::new(start.mix(), Scope::FoldedUnsolved, buffer)
    }

    fn ranking_in_parts(
        &self,
        start: Board,
        buffer: &mut [u32],
        so_far: Option<MixRanking>,
    ) -> ControlFlow<Option<MixRanking>, MixRanking> {
        MixRanking::in_parts(start.mix(), Scope::FoldedUnsolved, buffer, so_far)
    }

    /// With two blanks, solutions run to many times the bound.
    fn has_strong_bound(&self) -> bool {
        !self.has_two_blanks()
    }
}
