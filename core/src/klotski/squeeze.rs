//! Closes up the open cells of a board into consecutive bits, and spreads them out again.
//!
//! Neither target has an instruction for that, so it goes a row at a time through a table.

use super::geometry::{COLUMNS, Cells, ROWS};
use super::key::table;

/// By a row's open cells and some of its cells: how many are open, in the high nibble, and those of
/// the cells that are, closed up.
static GATHERED: [u8; 256] = table!(|case: 256| 0 => {
    let (open, mut packed, mut column) = (case >> 4, 0, COLUMNS);
    while column > 0 {
        column -= 1;
        if open >> column & 1 == 1 {
            packed = packed << 1 | case >> column & 1;
        }
    }
    (open.count_ones() << 4) as u8 | packed as u8
});

/// The other way round.
static SCATTERED: [u8; 256] = {
    let (mut rows, mut case) = ([0; 256], 0);
    while case < 256 {
        let (open, mut cells) = (case >> 4, 0);
        let packed = case & ((1 << (open as u32).count_ones()) - 1);
        while GATHERED[open << 4 | cells] as usize & 0xF != packed {
            cells += 1;
        }
        rows[case] = GATHERED[case] & 0xF0 | cells as u8;
        case += 1;
    }
    rows
};

/// Closes up the cells that are not `open`.
#[inline(always)]
pub fn gather(cells: Cells, open: Cells) -> u16 {
    // Each byte is the case of one row.
    const EVEN: Cells = 0x0F_0F0F;
    let cases = [(open & EVEN) << 4 | cells & EVEN, open & !EVEN | cells >> 4 & EVEN];
    (0..ROWS).rev().fold(0, |packed: u32, row| {
        let entry = u32::from(GATHERED[usize::from((cases[row % 2] >> (row / 2 * 8)) as u8)]);
        packed << (entry >> 4) | entry & 0xF
    }) as u16
}

/// The inverse of [`gather`].
#[inline(always)]
pub fn scatter(packed: u16, open: Cells) -> Cells {
    let mut packed = u32::from(packed);
    (0..ROWS).map(|row| row * COLUMNS).fold(0, |cells, shift| {
        let entry = u32::from(SCATTERED[((open >> shift & 0xF) << 4 | packed & 0xF) as usize]);
        packed >>= entry >> 4;
        cells | (entry & 0xF) << shift
    })
}
