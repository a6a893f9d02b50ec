//! The search key of a board with two blanks: a word for each half, seen from its own edge.
//!
//! ```text
//!         31     23 22 21   20    19                    10 9                     0
//! high   |  blanks  | row | outer | horizontals, soldiers | verticals, soldiers |
//! low    | note  |        | outer | horizontals, soldiers | verticals, soldiers |
//! ```
//!
//! A half has ten cells, and *outer* says that the square touches its edge. So the mirror image of
//! a key has its halves swapped, and the folded key has the greater on top. The top twelve bits are
//! the *place*: a code for the two blanks, and where the square is.

use core::hint::select_unpredictable;

use crate::klotski::geometry::{ALL, CELLS, COLUMNS, Cells, Shape};
use crate::klotski::key;
use crate::search::BRANCHES_ARE_CHEAP;

const PLANE_BITS: u32 = 10;
const PLANE: u32 = (1 << PLANE_BITS) - 1;
const PLACE_SHIFT: u32 = 2 * PLANE_BITS;
const PLANES: u32 = (1 << PLACE_SHIFT) - 1;
const OUTER: u32 = 1 << PLACE_SHIFT;
const HALF_BITS: u32 = PLACE_SHIFT + 1;
const HALF: u32 = (1 << HALF_BITS) - 1;
const LEFT_CELLS: Cells = 0x33333;

pub const PLACES: usize = 1 << 12;
pub const CODES: usize = 1 << 9;
const CODE_SHIFT: u32 = 23;
pub const NOTES: usize = 1 << 8;
pub const NOTE_SHIFT: u32 = 24;
pub const NOTE: u64 = (NOTES as u64 - 1) << NOTE_SHIFT;

/// A mask for both words.
const fn both(mask: u32) -> u64 {
    words(mask, mask)
}

#[inline(always)]
const fn words(high: u32, low: u32) -> u64 {
    (high as u64) << 32 | low as u64
}

/// What a mirror flips in a code: its second nibble goes into its first.
#[inline(always)]
const fn mirror_flips(code: u32) -> u32 {
    code >> 4 & 0xF
}

/// A code for each cell, such that no two pairs of cells XOR to the same number, and that
/// [`mirror_flips`] turns into that of the opposite cell. The first that will do are taken.
static CELL_CODES: [u16; CELLS] = {
    let (mut chosen, mut sums, mut count, mut code) = ([0; CELLS], [false; CODES], 0, 0);
    let mut codes = [0; CELLS];
    while count < CELLS {
        let image = code ^ mirror_flips(code as u32) as usize;
        (chosen[count], chosen[count + 1]) = (code, image);
        let (mut with_these, mut is_free, mut pair) = (sums, code < image, 0);
        while is_free && pair <= 2 * count {
            let sum = chosen[count + 1 - pair % 2] ^ chosen[pair / 2];
            (is_free, with_these[sum], pair) = (sum != 0 && !with_these[sum], true, pair + 1);
        }
        if is_free {
            let cell = count / COLUMNS * COLUMNS + count % COLUMNS / 2;
            (codes[cell], codes[key::opposite(Shape::Soldier, cell)]) = (code as u16, image as u16);
            (sums, count) = (with_these, count + 2);
        }
        code += 1;
    }
    codes
};

/// The code of a set of blanks.
pub const fn code(mut blanks: Cells) -> usize {
    let mut code = 0;
    while blanks != 0 {
        code ^= CELL_CODES[blanks.trailing_zeros() as usize] as usize;
        blanks &= blanks - 1;
    }
    code
}

/// The left half of some cells in ten bits. The last two rows go in the gaps of the first three.
#[inline(always)]
const fn plane(cells: Cells) -> u32 {
    let left = cells & LEFT_CELLS;
    (left | left >> PLANE_BITS) & PLANE
}

/// The cells in the lowest plane of both halves.
#[inline(always)]
const fn across(left: u32, right: u32) -> Cells {
    const fn spread(word: u32) -> Cells {
        word & PLANE | (word & PLANE) << PLANE_BITS
    }
    spread(left) & LEFT_CELLS | (spread(right) & 0x22222) << 1 | (spread(right) & 0x11111) << 3
}

#[inline(always)]
const fn left_half(board: u64) -> u32 {
    let soldiers = key::anchors(board, Shape::Soldier);
    (key::square(board).is_multiple_of(COLUMNS) as u32 * OUTER)
        | plane(key::anchors(board, Shape::Horizontal) | soldiers) << PLANE_BITS
        | plane(key::anchors(board, Shape::Vertical) | soldiers)
}

/// A board's key in halves, not folded.
pub const fn split(board: u64, blanks: Cells) -> u64 {
    let row = (key::square(board) / COLUMNS) as u32;
    let place = (code(blanks) as u32) << CODE_SHIFT | row << HALF_BITS;
    words(place | left_half(board), left_half(key::mirrored(board)))
}

/// The key that a board and its mirror image share. A mirror flips the lowest bit of the note.
#[inline(always)]
pub fn fold(key: u64) -> u64 {
    // If the halves are equal the board is its own mirror image, and either will do.
    let halves = key & both(HALF);
    if !BRANCHES_ARE_CHEAP {
        return select_unpredictable(halves.rotate_left(32) > halves, mirrored(key), key);
    }
    let [high, low] = [(key >> 32) as u32, key as u32];
    if high & OUTER == 0 && low & HALF > high & HALF { mirrored_aside(key) } else { key }
}

#[inline(always)]
const fn mirrored(key: u64) -> u64 {
    let code = words(mirror_flips(blanks_code(key) as u32) << CODE_SHIFT, 1 << NOTE_SHIFT);
    let halves = key & both(HALF);
    key ^ halves ^ halves.rotate_left(32) ^ code
}

/// Out of line, or it would be computed for every key and then mostly thrown away.
#[cold]
#[inline(never)]
fn mirrored_aside(key: u64) -> u64 {
    mirrored(key)
}

#[inline(always)]
pub const fn note(key: u64) -> usize {
    (key as u32 >> NOTE_SHIFT) as usize
}

#[inline(always)]
pub const fn place(key: u64) -> usize {
    (key >> (32 + PLACE_SHIFT)) as usize
}

#[inline(always)]
pub const fn blanks_code(key: u64) -> usize {
    (key >> (32 + CODE_SHIFT)) as usize
}

/// The board's key for a folded key.
#[inline(always)]
pub const fn join(folded: u64) -> u64 {
    let (left, right) = ((folded >> 32) as u32, folded as u32);
    let (tall, wide) = (across(left, right), across(left >> PLANE_BITS, right >> PLANE_BITS));
    let soldiers = tall & wide;
    // On the right, a horizontal is marked on its right-hand cell.
    let horizontals = wide & !soldiers & LEFT_CELLS | (wide & !soldiers & 0x88888) >> 1;
    let square = (left >> HALF_BITS) as usize % 4 * COLUMNS + (left & OUTER == 0) as usize;
    key::piece(Shape::Square, square)
        | key::pieces(Shape::Soldier, soldiers)
        | key::pieces(Shape::Vertical, tall & !soldiers & Shape::Vertical.fits(ALL))
        | key::pieces(Shape::Horizontal, horizontals)
}

// Move generation wants a bit, a *slot*, for every piece. The dominoes keep theirs; the soldiers
// take the room of the place; and the square has four spare bits, one for each way that it goes.

/// The first two are those of verticals in the last row.
pub const SQUARE_SLOTS: [usize; 4] = [6, 7, 30, 31];
/// A bit that no piece has.
pub const NO_SLOT: usize = 32 + SQUARE_SLOTS[0];

/// The slots of the soldiers and dominoes. A soldier leaves both planes for a third.
#[inline(always)]
pub const fn slots(key: u64) -> u64 {
    const THRICE: u32 = 1 << PLACE_SHIFT | 1 << PLANE_BITS | 1;
    const fn of_word(word: u32) -> u32 {
        let planes = word & PLANES;
        planes ^ ((planes & planes >> PLANE_BITS) * THRICE)
    }
    // A microcontroller would call a function to multiply both words at once.
    if usize::BITS < 64 {
        return words(of_word((key >> 32) as u32), of_word(key as u32));
    }
    key & both(PLANES) ^ ((key & key >> PLANE_BITS & both(PLANE)) * THRICE as u64)
}

/// The slot of a soldier or domino. One that crosses the middle counts as on the left.
pub const fn slot(shape: Shape, anchor: usize) -> usize {
    slots(split(key::piece(shape, anchor), 0)).ilog2() as usize
}
