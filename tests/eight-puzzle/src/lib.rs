//! The 8-puzzle, solved optimally with no allocator.
//!
//! ```
//! use eight_puzzle::{BUFFER_WORDS, Path, Tiles, solve};
//! use std::sync::Mutex;
//!
//! // Firmware would take it from a `StaticCell`.
//! static BUFFER: Mutex<[u32; BUFFER_WORDS]> = Mutex::new([0; BUFFER_WORDS]);
//!
//! let start = Tiles::new([4, 1, 3, 7, 2, 5, 0, 8, 6]).unwrap();
//! let mut path = Path::new();
//! let outcome = solve(start, &mut *BUFFER.lock().unwrap(), &mut path);
//! assert_eq!(outcome.moves(), Some(6));
//! assert_eq!(path[6], Tiles::SOLVED);
//! ```

#![no_std]
#![deny(missing_docs)]

mod ranking;

use huarong_core::search::{Outcome, PathOf, Puzzle, Search, Solver, WORD_BYTES};

const SIDE: usize = 3;
const CELLS: usize = SIDE * SIDE;
const BLANK: u8 = 0;

/// Enough for any position: two bits for each of the 181,440 that it reaches, and a queue.
pub const BUFFER_WORDS: usize = 48 * 1024 / WORD_BYTES;

/// Room for the longest solution, of 31 moves.
pub type Path = PathOf<Tiles, 32>;

/// Finds a shortest way to [`Tiles::SOLVED`].
pub fn solve(start: Tiles, buffer: &mut [u32], path: &mut Path) -> Outcome {
    Solver::new(EightPuzzle, start, buffer).solve(path)
}

/// The tile on each cell in reading order, with 0 for the blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tiles([u8; CELLS]);

impl Tiles {
    /// The goal.
    pub const SOLVED: Self = Self([1, 2, 3, 4, 5, 6, 7, 8, BLANK]);

    /// `None` unless each of 0 to 8 comes once.
    pub fn new(tiles: [u8; CELLS]) -> Option<Self> {
        Self::SOLVED.0.iter().all(|tile| tiles.contains(tile)).then_some(Self(tiles))
    }

    fn blank(self) -> usize {
        self.0.iter().position(|&tile| tile == BLANK).unwrap_or(0)
    }
}

fn distance(from: usize, to: usize) -> usize {
    (from / SIDE).abs_diff(to / SIDE) + (from % SIDE).abs_diff(to % SIDE)
}

/// The rules.
#[derive(Clone, Copy)]
pub struct EightPuzzle;

impl Puzzle for EightPuzzle {
    type State = Tiles;

    fn key(&self, Tiles(tiles): Tiles) -> u64 {
        tiles.into_iter().rfold(0, |key, tile| key << 4 | u64::from(tile))
    }

    fn state(&self, key: u64) -> Tiles {
        Tiles(core::array::from_fn(|cell| (key >> (4 * cell)) as u8 & 0xF))
    }

    fn is_goal(&self, tiles: Tiles) -> bool {
        tiles == Tiles::SOLVED
    }

    fn successors(&self, tiles: Tiles, mut visit: impl FnMut(Tiles)) {
        let blank = tiles.blank();
        for cell in (0..CELLS).filter(|&cell| distance(cell, blank) == 1) {
            let mut next = tiles;
            next.0.swap(cell, blank);
            visit(next);
        }
    }

    /// A move takes one tile one cell nearer its home at best.
    fn lower_bound(&self, Tiles(tiles): Tiles) -> u32 {
        let placed = tiles.into_iter().enumerate().filter(|&(_, tile)| tile != BLANK);
        placed.map(|(cell, tile)| distance(cell, usize::from(tile) - 1) as u32).sum()
    }
}
