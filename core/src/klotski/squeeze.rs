//! Closes up the open cells of a board into consecutive bits, and spreads them out again.
//!
//! Neither target has an instruction for that, so it goes a row at a time through one table.

use super::geometry::{ALL, COLUMNS, Cells, ROWS};
use super::key::table;

/// By a row's open cells and some of its cells: those that are open, closed up, in the low nibble;
/// and the other way round in the high one.
static ROW_PACKING: [u8; 256] = table!(|case: 256| 0 => {
    let (open, cells) = (case >> 4, case & 0xF);
    let (mut packed, mut spread, mut column) = (0, 0, 0);
    while column < COLUMNS {
        let place = (open & ((1 << column) - 1)).count_ones();
        packed |= ((open & cells) >> column & 1) << place;
        spread |= (open >> column & cells >> place & 1) << column;
        column += 1;
    }
    (spread << 4 | packed) as u8
});

/// The number of open cells in each row, a nibble each.
#[inline(always)]
fn row_counts(open: Cells) -> Cells {
    let pairs = open - (open >> 1 & 0x55555);
    (pairs & 0x33333) + (pairs >> 2 & 0x33333)
}

/// Closes up the cells that are not `open`.
#[inline(always)]
pub fn gather(cells: Cells, open: Cells) -> u16 {
    let counts = row_counts(open);
    (0..ROWS).rev().map(|row| row * COLUMNS).fold(0, |packed: u32, shift| {
        let row = ROW_PACKING[((open >> shift & 0xF) << 4 | cells >> shift & 0xF) as usize] & 0xF;
        packed << (counts >> shift & 0xF) | u32::from(row)
    }) as u16
}

/// The inverse of [`gather`].
#[inline(always)]
pub fn scatter(packed: u16, open: Cells) -> Cells {
    let (counts, mut packed) = (row_counts(open), u32::from(packed));
    (0..ROWS).map(|row| row * COLUMNS).fold(0, |cells, shift| {
        let row = ROW_PACKING[((open >> shift & 0xF) << 4 | packed & 0xF) as usize] >> 4;
        packed >>= counts >> shift & 0xF;
        cells | Cells::from(row) << shift
    }) & ALL
}
