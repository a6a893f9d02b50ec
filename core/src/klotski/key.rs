//! How a board packs into 64 bits.
//!
//! ```text
//! 63    60 59         41 40       25 24       5 4    0
//! | square | horizontals | verticals | soldiers | note |
//! ```
//!
//! Soldiers and dominoes have one bit, their *slot*, per anchor, so a move flips two bits. The
//! square's field is the number of its anchor. The note belongs to searches and is zero in a
//! [`Board`](super::Board). The order of the fields makes the smaller of two mirror images the
//! one with the square on the left, and leaves it to the soldiers only when all else is symmetric.

use super::geometry::{ALL, CELLS, COLUMNS, Cells, Shape};

pub const NOTE: u64 = 0x1F;
const SQUARE_SHIFT: usize = first_slot(Shape::Square);

pub const SLOTS: u64 = ((1 << SQUARE_SHIFT) - 1) & !NOTE;

/// The slot of a piece at cell 0.
pub const fn first_slot(shape: Shape) -> usize {
    match shape {
        Shape::Soldier => 5,
        Shape::Vertical => 25,
        Shape::Horizontal => 41,
        Shape::Square => 60,
    }
}

/// The shape and anchor of the soldier or domino that a bit stands for, if any.
pub const fn piece_in(slot: usize) -> Option<(Shape, usize)> {
    let mut index = 0;
    while index < 3 {
        let shape = Shape::ALL[index];
        if let Some(anchor) = slot.checked_sub(first_slot(shape))
            && anchor < CELLS
            && shape.fits(ALL) >> anchor & 1 == 1
        {
            return Some((shape, anchor));
        }
        index += 1;
    }
    None
}

/// The bits that stand for one piece.
#[inline(always)]
pub const fn piece(shape: Shape, anchor: usize) -> u64 {
    match shape {
        Shape::Square => (anchor as u64) << SQUARE_SHIFT,
        _ => 1 << (first_slot(shape) + anchor),
    }
}

/// The bits that stand for soldiers or dominoes of one shape.
#[inline(always)]
pub const fn pieces(shape: Shape, anchors: Cells) -> u64 {
    (anchors as u64) << first_slot(shape)
}

/// The square's anchor.
#[inline(always)]
pub const fn square(key: u64) -> usize {
    (key >> SQUARE_SHIFT) as usize
}

/// The anchors of all the pieces of one shape.
#[inline(always)]
pub const fn anchors(key: u64, shape: Shape) -> Cells {
    match shape {
        Shape::Square => 1 << square(key),
        _ => (key >> first_slot(shape)) as Cells & shape.fits(ALL),
    }
}

#[inline(always)]
const fn covered(key: u64, shape: Shape) -> Cells {
    shape.cover(anchors(key, shape))
}

/// The cells under neither the square nor a domino.
#[inline(always)]
pub const fn open_cells(key: u64) -> Cells {
    ALL & !(covered(key, Shape::Vertical)
        | covered(key, Shape::Horizontal)
        | covered(key, Shape::Square))
}

#[inline(always)]
pub const fn blanks(key: u64) -> Cells {
    open_cells(key) & !anchors(key, Shape::Soldier)
}

/// The key with left and right swapped, without its note.
#[inline(always)]
pub const fn mirrored(key: u64) -> u64 {
    const ROW_STARTS: u64 = 0x11_1111_1111_1111 << first_slot(Shape::Soldier);
    const HORIZONTALS: u64 = (ALL as u64) << first_slot(Shape::Horizontal);
    let slots = key & SLOTS;
    let slots = (slots & (5 * ROW_STARTS)) << 1 | slots >> 1 & (5 * ROW_STARTS);
    let slots = (slots & (3 * ROW_STARTS)) << 2 | slots >> 2 & (3 * ROW_STARTS);
    // A wide piece's anchor has become its right-hand cell.
    let square = square(key) ^ (!square(key) & 1) << 1;
    slots & !HORIZONTALS | (slots & HORIZONTALS) >> 1 | piece(Shape::Square, square)
}

#[inline(always)]
pub const fn mirrored_cells(cells: Cells) -> Cells {
    anchors(mirrored(pieces(Shape::Soldier, cells)), Shape::Soldier)
}

/// The one key that a board and its mirror image share.
#[inline(always)]
pub fn folded(key: u64) -> u64 {
    key.min(mirrored(key))
}

/// The anchor that a piece has in the mirror.
pub const fn opposite(shape: Shape, anchor: usize) -> usize {
    (anchor ^ (COLUMNS - 1)) + 1 - shape.width()
}

/// Builds an array in a constant: `table!(|index: LENGTH| fill => entry)`.
macro_rules! table {
    (|$index:ident: $length:tt| $fill:expr => $entry:expr) => {{
        let mut entries = [$fill; $length];
        let mut $index = 0;
        while $index < $length {
            entries[$index] = $entry;
            $index += 1;
        }
        entries
    }};
}
pub(crate) use table;
