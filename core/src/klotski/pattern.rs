//! The lower bound for boards with two to four blanks.
//!
//! On a crowded board most of the work is carrying the blanks round to the front of the square,
//! again after each of its steps. The build script solves that game exactly, with all the other
//! pieces made anonymous; this module reads the result.

use super::geometry::{Cells, FOLDED_SQUARES, Metric, around_square, folded_index};
use super::key::{self, table};
use super::subset;

/// Arrays, whose bytes have a name that a linker script can place.
macro_rules! built {
    ($($table:ident = $file:literal;)*) => {
        $(static $table: [u8; built!($file).len()] = *built!($file);)*
    };
    ($file:literal) => {
        include_bytes!(concat!(env!("OUT_DIR"), "/", $file))
    };
}

built! {
    TWO_MOVE = "2-move.bin";
    TWO_SLIDE = "2-slide.bin";
    TWO_STEP = "2-step.bin";
    THREE_MOVE = "3-move.bin";
    THREE_STEP = "3-step.bin";
    FOUR_MOVE = "4-move.bin";
}

/// By blanks and metric. A bound in moves holds in the finer metrics too, which saves space.
static TABLES: [[&[u8]; 3]; 3] =
    [[&TWO_MOVE, &TWO_SLIDE, &TWO_STEP], [&THREE_MOVE, &THREE_MOVE, &THREE_STEP], [&FOUR_MOVE; 3]];

/// By row of a table and slot: the piece's cells, as [`around_square`] numbers them.
static COVERS: [[u16; 64]; 7] = table!(|row: 7| [0; 64] => table!(|slot: 64| 0 => {
    match key::piece_in(slot) {
        Some((shape, anchor)) => around_square(shape.cover(1 << anchor), FOLDED_SQUARES[row]),
        None => 0,
    }
}));

/// The entries for one board and all that its soldiers and dominoes can make of it.
pub struct Pattern {
    row: &'static [u8],
    covers: &'static [u16; 64],
    blanks: u16,
    blank_count: u32,
    excess: u32,
}

impl Pattern {
    /// The square must be on the left or in the middle. `None` at the exit or with many blanks.
    #[inline(always)]
    pub const fn of(
        square: usize,
        blanks: Cells,
        blank_count: u32,
        metric: Metric,
    ) -> Option<Self> {
        let (tables, row) = (blank_count.wrapping_sub(2) as usize, folded_index(square));
        if tables >= TABLES.len() || row >= FOLDED_SQUARES.len() {
            return None;
        }
        let row_length =
            [subset::count(16, 2), subset::count(16, 3), subset::count(16, 4)][tables] / 2 + 1;
        let mut pattern = Self {
            row: TABLES[tables][metric as usize].split_at(row * row_length as usize).1,
            covers: &COVERS[row],
            blanks: around_square(blanks, square),
            blank_count,
            excess: 0,
        };
        pattern.excess = pattern.excess_with(pattern.blanks);
        Some(pattern)
    }

    #[inline(always)]
    const fn excess_with(&self, blanks: u16) -> u32 {
        let rank = subset::rank(blanks, self.blank_count);
        if 1 + rank / 2 < self.row.len() {
            self.row[1 + rank / 2] as u32 >> (rank % 2 * 4) & 0xF
        } else {
            0
        }
    }

    #[inline(always)]
    pub const fn bound(&self) -> u32 {
        self.row[0] as u32 + self.excess
    }

    /// One more than the change in the bound when a piece goes from one slot to another.
    #[inline(always)]
    pub fn detour(&self, from: usize, to: usize) -> u32 {
        let after = self.excess_with(self.blanks ^ self.covers[from] ^ self.covers[to]);
        (1 + after).wrapping_sub(self.excess)
    }
}
