//! Shortest paths through a puzzle, in memory that the caller lends.
//!
//! A puzzle describes itself through [`Puzzle`], and through [`Ranked`] if its states can be
//! numbered. A search borrows one `&mut [u32]`, which need not be cleared, and uses nothing else
//! but a little stack. It advances by as much work as the caller allows, reports its [`Progress`]
//! and can be dropped at any time. Its [`Outcome`] is a shortest path, the proof that there is
//! none, or "out of memory": too little memory never makes an answer wrong.
//!
//! | search | memory | needs |
//! | --- | --- | --- |
//! | [`Bfs`] | every state reached, in a [`Table`] | [`Puzzle`] |
//! | [`AStar::new`] | every state expanded | [`Puzzle`] |
//! | [`AStar::frontier`] | three contours of states | [`Puzzle`] |
//! | [`TwoBit`] | two bits for each state that exists | [`Ranked`] |
//! | [`Ida`] | one line of play, and a table of any size | [`Puzzle`] |
//! | [`Solver`] | whichever of these fits | [`Ranked`], or [`Unranked`] around a [`Puzzle`] |
//!
//! # Example
//!
//! Turn two dials, one notch at a time, to a combination; some settings jam.
//!
//! ```
//! use huarong_core::search::{Outcome, PathOf, Puzzle, Search, Solver, Unranked};
//!
//! #[derive(Clone)]
//! struct Lock;
//!
//! impl Puzzle for Lock {
//!     type State = [u8; 2];
//!
//!     fn key(&self, dials: [u8; 2]) -> u64 {
//!         u16::from_le_bytes(dials).into()
//!     }
//!     fn state(&self, key: u64) -> [u8; 2] {
//!         (key as u16).to_le_bytes()
//!     }
//!     fn is_goal(&self, dials: [u8; 2]) -> bool {
//!         dials == [2, 0]
//!     }
//!     fn successors(&self, [a, b]: [u8; 2], visit: impl FnMut([u8; 2])) {
//!         let turned = [[a + 1, b], [a + 9, b], [a, b + 1], [a, b + 9]];
//!         let settings = turned.into_iter().map(|dials| dials.map(|dial| dial % 10));
//!         settings.filter(|&dials| dials != [1, 0] && dials != [1, 9]).for_each(visit);
//!     }
//! }
//!
//! let mut buffer = [0; 512];
//! let mut path = PathOf::<_, 16>::new();
//! let mut search = Solver::new(Unranked(Lock), [0, 0], &mut buffer);
//! assert_eq!(search.solve(&mut path), Outcome::Solved { moves: 4 });
//! assert_eq!(path, [[0, 0], [0, 1], [1, 1], [2, 1], [2, 0]]);
//! ```
//!
//! # How large a buffer
//!
//! With a [`Ranked`] puzzle, a buffer that is enough for [`TwoBit`] is enough for [`Solver`] from
//! any start: a byte for every four ranks and 3% more, the ranking's index, and 1 KiB. Without a
//! ranking there is no such bound; [`Progress::peak_bytes`] tells what a search took.

// Functions with large frames are `#[inline(never)]` throughout, so that their frames are on the
// stack in turn and not all at once.

mod allowance;
mod astar;
mod batch;
mod bfs;
mod colours;
mod contours;
mod flood;
#[cfg(feature = "alloc")]
mod growing;
mod ida;
mod layers;
mod node;
mod path;
mod plan;
mod prune;
mod puzzle;
mod ranking;
mod report;
mod slots;
mod solver;
mod sweep;
mod table;
mod tree;
mod two_bit;
mod unranked;

use heapless::VecView;

pub use astar::AStar;
pub use bfs::Bfs;
pub use flood::Flood;
#[cfg(feature = "alloc")]
pub use growing::GrowingTable;
pub use ida::{IDA_WORK_LIMIT, Ida};
pub use puzzle::{BATCH, Puzzle, Successor, detour};
pub use ranking::{Ranked, Ranking};
pub use report::{Extent, Outcome, Progress};
pub use solver::{Algorithm, Solver};
pub use table::{Full, LentTable, Table};
pub use two_bit::TwoBit;
pub use unranked::{NoRanking, Unranked};

/// A list for a solution of fewer than `N` moves, as [`Search::advance`] takes it.
pub type PathOf<State, const N: usize> = heapless::Vec<State, N>;

/// The size of one element of a lent buffer.
pub const WORD_BYTES: usize = size_of::<u32>();

/// A microcontroller pays for every instruction, and a desktop processor for every branch that it
/// guesses wrong. A few inner loops take a short cut on the first that the second is better without.
pub(crate) const BRANCHES_ARE_CHEAP: bool = cfg!(target_os = "none");

/// A search that can pause.
pub trait Search {
    /// A position of the puzzle being solved.
    type State;

    /// Does about `work` states' worth of work, and expands at most a [`BATCH`] more than that.
    /// `None` until the search has ended.
    ///
    /// Pass the same `path` each time and leave it alone in between. With [`Outcome::Solved`] it
    /// holds the states from the start to the goal; with any other outcome it is empty. How the
    /// work is divided changes neither the path nor the figures.
    fn advance(&mut self, work: u32, path: &mut VecView<Self::State>) -> Option<Outcome>;

    /// What the search has done so far.
    fn progress(&self) -> Progress;

    /// Advances to the end.
    fn solve(&mut self, path: &mut VecView<Self::State>) -> Outcome {
        loop {
            if let Some(outcome) = self.advance(u32::MAX, path) {
                return outcome;
            }
        }
    }
}
