//! The short code: a layout's index among all layouts sorted by common code, in base 32.
//!
//! No list is needed. How many layouts begin in a given way depends only on the next cell, on which
//! of the four cells from it on are covered, and on how many blanks are still owed.

use core::fmt::{self, Write};

use super::ParseError;
use super::common_code::{self, ITEMS};
use crate::klotski::geometry::{ALL, CELLS, COLUMNS, Cells, Shape};
use crate::klotski::key::{self, table};
use crate::klotski::{Board, Cell};

pub const LENGTH: usize = 5;
/// The digits of a short code, from zero up.
pub const DIGITS: &[u8; 32] = b"123456789ABCDEFGHJKMNPQRSTUVWXYZ";

/// By the square's anchor: how many layouts have it there.
const TOTALS: [u32; 15] = table!(|square: 15| 0 => {
    let mut endings = Endings::NONE;
    if square % COLUMNS == COLUMNS - 1 { 0 } else { endings.count(square).after(0, Partial::EMPTY) }
});

/// The small pieces laid so far.
#[derive(Clone, Copy)]
struct Partial {
    covered: Cells,
    blanks_owed: usize,
}

impl Partial {
    const EMPTY: Self = Self { covered: 0, blanks_owed: 2 };
}

/// The number of ways to finish a layout, for one place of the square.
struct Endings {
    square: Cells,
    /// By cell, covered cells from it on, and blanks owed.
    counts: [[[u32; 3]; 1 << COLUMNS]; CELLS + 1],
}

impl Endings {
    const NONE: Self = Self { square: 0, counts: [[[0; _]; _]; _] };

    /// Fills the table in place: returning it would take a second 4 KB of stack.
    const fn count(&mut self, square: usize) -> &Self {
        self.square = Shape::Square.cover(1 << square);
        self.counts[CELLS][0][0] = 1;
        let mut case = CELLS << COLUMNS;
        while case > 0 {
            case -= 1;
            let (cell, ahead) = (case >> COLUMNS, case % (1 << COLUMNS));
            let covered = (ahead as Cells) << cell;
            let mut counts = self.counts[cell + 1][ahead >> 1];
            if (covered | self.square) >> cell & 1 == 0 {
                counts = [counts[0], counts[0], counts[1]];
                let mut item = 1;
                while item < ITEMS.len() {
                    if let Some(next) = self.lay(cell, Partial { covered, blanks_owed: 0 }, item) {
                        let more = self.all_after(cell + 1, next.covered);
                        counts = [counts[0] + more[0], counts[1] + more[1], counts[2] + more[2]];
                    }
                    item += 1;
                }
            }
            self.counts[cell][ahead] = counts;
        }
        self
    }

    /// `None` if the item does not fit at the cell.
    #[inline(always)]
    const fn lay(&self, cell: usize, partial: Partial, item: usize) -> Option<Partial> {
        let Partial { covered, blanks_owed } = partial;
        match ITEMS[item] {
            None => Some(Partial { covered, blanks_owed: blanks_owed.saturating_sub(1) }),
            Some(shape) if shape.fits(ALL & !covered & !self.square) >> cell & 1 == 1 => {
                Some(Partial { covered: covered | shape.cover(1 << cell), blanks_owed })
            }
            Some(_) => None,
        }
    }

    #[inline(always)]
    const fn all_after(&self, cell: usize, covered: Cells) -> [u32; 3] {
        self.counts[cell][(covered >> cell) as usize % (1 << COLUMNS)]
    }

    const fn after(&self, cell: usize, partial: Partial) -> u32 {
        self.all_after(cell, partial.covered)[partial.blanks_owed]
    }

    /// The items that fit at a cell, in order, each with what it leaves and how many endings.
    fn choices(&self, cell: Cell, partial: Partial) -> impl Iterator<Item = (usize, Partial, u32)> {
        (0..ITEMS.len()).filter_map(move |item| {
            let next = self.lay(cell.index(), partial, item)?;
            Some((item, next, self.after(cell.index() + 1, next)))
        })
    }
}

/// Takes whole groups off `index`, and returns the group in which it then lies.
fn locate<T>(index: &mut u32, groups: impl Iterator<Item = (T, u32)>) -> Option<T> {
    for (group, size) in groups {
        match index.checked_sub(size) {
            Some(rest) => *index = rest,
            None => return Some(group),
        }
    }
    None
}

pub fn read(digits: &[char]) -> Result<Board, ParseError> {
    let mut index = 0;
    for &digit in digits {
        let value = DIGITS.iter().position(|&known| digit.eq_ignore_ascii_case(&known.into()));
        index = index * 32 + value.ok_or(ParseError::ShortCodeDigit(digit))? as u32;
    }
    let square = locate(&mut index, Cell::all().zip(TOTALS)).ok_or(ParseError::ShortCodeRange)?;
    let mut endings = Endings::NONE;
    let (endings, mut partial) = (endings.count(square.index()), Partial::EMPTY);
    Ok(common_code::build(square, |cell| {
        let choices =
            endings.choices(cell, partial).map(|(item, next, count)| ((item, next), count));
        let item;
        (item, partial) = locate(&mut index, choices).unwrap_or((0, partial));
        item
    })?)
}

pub fn write(board: Board, f: &mut fmt::Formatter) -> fmt::Result {
    let square = key::square(board.key());
    let mut endings = Endings::NONE;
    let (endings, mut partial) = (endings.count(square), Partial::EMPTY);
    let mut index: u32 = TOTALS[..square].iter().sum();
    for (cell, laid) in common_code::items(board) {
        for (item, next, count) in endings.choices(cell, partial) {
            if item == laid {
                partial = next;
                break;
            }
            index += count;
        }
    }
    (0..LENGTH)
        .rev()
        .try_for_each(|place| f.write_char(DIGITS[(index >> (5 * place)) as usize % 32].into()))
}
