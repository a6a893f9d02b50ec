//! The search key of a board with two blanks: a word for each half, seen from its own edge.
//!
//! ```text
//!   31    30  29 28      20 19                                                      0
//! | outer | row | blanks   | a nibble a row: crossing, horizontal, inner V, outer V  |
//! ```
//!
//! So the mirror image of a key is its two words swapped, and the folded key has the greater on
//! top. Soldiers are whatever is left. The top twelve bits are the *place*: whether the square
//! touches this edge, its row, and a code for the two blanks. The high word's place says it all,
//! so a folded key keeps a note where the low word's was.

use core::hint::{cold_path, select_unpredictable};

use crate::klotski::geometry::{CELLS, COLUMNS, Cells, Shape};
use crate::klotski::key;
use crate::search::BRANCHES_ARE_CHEAP;

const PLACE_SHIFT: usize = 20;
pub const CODE_BITS: usize = 9;
pub const PLACES: usize = 1 << 12;
const ROW: usize = 3 << CODE_BITS;
const OUTER: usize = PLACES / 2;
pub const NOTE: u64 = (PLACES as u64 - 1) << PLACE_SHIFT;

/// A mask for both words.
const fn both(mask: u32) -> u64 {
    (mask as u64) << 32 | mask as u64
}

/// A code for each cell, such that no two pairs of cells XOR to the same number.
const CODES: [u16; CELLS] = {
    let (mut codes, mut taken) = ([0; CELLS], [false; 1 << CODE_BITS]);
    let (mut cell, mut code) = (0, 0);
    while cell < CELLS {
        let mut other = 0;
        while other < cell && !taken[(code ^ codes[other]) as usize] {
            other += 1;
        }
        if other == cell {
            codes[cell] = code;
            while other > 0 {
                other -= 1;
                taken[(code ^ codes[other]) as usize] = true;
            }
            cell += 1;
        }
        code += 1;
    }
    codes
};

/// The code of a set of blanks, and that of its mirror image.
pub const fn codes(mut blanks: Cells) -> [usize; 2] {
    let mut codes = [0; 2];
    while blanks != 0 {
        let cell = blanks.trailing_zeros() as usize;
        codes[0] ^= CODES[cell] as usize;
        codes[1] ^= CODES[key::opposite(Shape::Soldier, cell)] as usize;
        blanks &= blanks - 1;
    }
    codes
}

const fn half(board: u64, code: usize) -> u64 {
    let square = key::square(board);
    let outer = if square.is_multiple_of(COLUMNS) { OUTER } else { 0 };
    let place = outer | (square / COLUMNS) << CODE_BITS | code;
    let tiling = key::anchors(board, Shape::Vertical) & 0x3333
        | (key::anchors(board, Shape::Horizontal) & 0x33333) << 2;
    (place as u64) << PLACE_SHIFT | tiling as u64
}

/// Both halves of a board's key, whole and not folded.
pub const fn split(board: u64, blanks: Cells) -> u64 {
    let [code, mirrored_code] = codes(blanks);
    half(board, code) << 32 | half(key::mirrored(board), mirrored_code)
}

/// The folded key, with a note of the number of the move that made it, and of whether it was
/// mirrored since.
#[inline(always)]
pub fn fold(whole: u64, last_move: u16) -> u64 {
    // If the two words are equal the board is its own mirror image, and either will do.
    let (kept, mirrored) = (whole & !NOTE, whole.rotate_left(32) & !NOTE | 1 << PLACE_SHIFT);
    let note = u32::from(last_move) << (PLACE_SHIFT + 1);
    let is_mirrored = mirrored >> 32 > kept >> 32;
    if BRANCHES_ARE_CHEAP && is_mirrored {
        cold_path();
        return mirrored | u64::from(note);
    }
    select_unpredictable(is_mirrored, mirrored, kept) | u64::from(note)
}

/// The last move, and whether the board was mirrored since.
#[inline(always)]
pub const fn note(folded: u64) -> (usize, bool) {
    let note = folded as u32 >> PLACE_SHIFT;
    (note as usize / 2, note % 2 == 1)
}

/// A folded key with the low word's place back, given the mirror image of its blanks' code.
#[inline(always)]
pub const fn restore(folded: u64, mirrored_code: u16) -> u64 {
    folded & !NOTE | (((place(folded) & ROW | mirrored_code as usize) as u32) << PLACE_SHIFT) as u64
}

#[inline(always)]
pub const fn place(key: u64) -> usize {
    (key >> (32 + PLACE_SHIFT)) as usize
}

/// The square's anchor in a folded key's place.
#[inline(always)]
pub const fn square(place: usize) -> usize {
    (place & ROW) >> CODE_BITS << 2 | (place & OUTER == 0) as usize
}

/// The board's key for a folded key and its blanks.
#[inline(always)]
pub const fn join(folded: u64, blanks: Cells) -> u64 {
    let (left, right) = ((folded >> 32) as u32, folded as u32);
    let verticals = left & 0x3333 | (right & 0x2222) << 1 | (right & 0x1111) << 3;
    let horizontals = left >> 2 & 0x33333 | right & 0x44444;
    let skeleton = key::piece(Shape::Square, square(place(folded)))
        | key::pieces(Shape::Vertical, verticals)
        | key::pieces(Shape::Horizontal, horizontals);
    skeleton | key::pieces(Shape::Soldier, key::open_cells(skeleton) & !blanks)
}

// Move generation wants a bit, a *slot*, for every piece. The dominoes keep theirs; the soldiers
// take the room of the place; and the square has four spare bits, one for each way that it goes.

pub const SQUARE_SLOTS: [usize; 4] = [16, 17, 30, 31];
/// A bit that no piece has, in either word.
pub const NO_SLOT: usize = 32 + SQUARE_SLOTS[0];

/// A set of cells in the layout of the verticals' bits.
pub const fn in_halves(cells: Cells) -> u64 {
    ((cells & 0x33333) as u64) << 32 | (key::mirrored_cells(cells) & 0x33333) as u64
}

/// The slots of the dominoes, and of the cells in `room` that they leave open.
#[inline(always)]
pub const fn slots(key: u64, room: u64) -> u64 {
    let dominoes = key & both(0xFFFFF);
    // What this covers outside the verticals' bits is not in the room anyway.
    let covered = dominoes | dominoes << 4 | dominoes >> 2 | dominoes >> 1 & both(0x22222);
    let open = room & !covered;
    dominoes | ((open | open >> 10) & both(0xFFF)) << PLACE_SHIFT
}

/// The slot of a soldier or domino. One that crosses the middle counts as on the left.
pub const fn slot(shape: Shape, anchor: usize) -> usize {
    let bits = match shape {
        Shape::Soldier => slots(0, in_halves(1 << anchor)),
        _ => split(key::piece(shape, anchor), 0) & both(0xFFFFF),
    };
    bits.ilog2() as usize
}
