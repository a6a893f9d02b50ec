//! The common code: the square's anchor, then two bits for each other piece or blank in reading
//! order. It and the short code are those of the dnomd343/klotski engine.

use core::fmt;

use super::ParseError;
use crate::klotski::board::Builder;
use crate::klotski::geometry::Shape;
use crate::klotski::{Board, BoardError, Cell, Piece, key};

const DIGITS: usize = 9;
const FEWEST_DIGITS: usize = 6;

/// What each pair of bits stands for.
pub const ITEMS: [Option<Shape>; 4] =
    [None, Some(Shape::Horizontal), Some(Shape::Vertical), Some(Shape::Soldier)];

/// The cells at which a blank or a piece other than the square starts, with their bits.
pub fn items(board: Board) -> impl Iterator<Item = (Cell, usize)> {
    let starts = ITEMS.map(|item| {
        item.map_or(key::blanks(board.key()), |shape| key::anchors(board.key(), shape))
    });
    Cell::all().filter_map(move |cell| {
        Some((cell, starts.iter().position(|set| set >> cell.index() & 1 == 1)?))
    })
}

/// Places the square, then asks for the bits of each cell that is not yet covered.
pub fn build(square: Cell, mut item_at: impl FnMut(Cell) -> usize) -> Result<Board, BoardError> {
    let mut builder = Builder::default();
    builder.place(Piece { shape: Shape::Square, anchor: square })?;
    for anchor in Cell::all() {
        if !builder.is_covered(anchor)
            && let Some(shape) = ITEMS[item_at(anchor)]
        {
            builder.place(Piece { shape, anchor })?;
        }
    }
    builder.finish()
}

pub fn read(digits: &[char]) -> Result<Board, ParseError> {
    let code = digits
        .iter()
        .try_fold(0, |code: u64, digit| Some(code << 4 | u64::from(digit.to_digit(16)?)))
        .filter(|_| (FEWEST_DIGITS..=DIGITS).contains(&digits.len()))
        .ok_or(ParseError::CommonCodeDigits)?
        << (4 * (DIGITS - digits.len()));
    Board::from_common_code(code)
}

impl Board {
    /// The common code as a number: 36 bits that stand for this board and no other.
    pub fn common_code(self) -> u64 {
        let items =
            items(self).zip((0..16).rev()).map(|((_, item), place)| (item as u32) << (2 * place));
        (key::square(self.key()) as u64) << 32 | u64::from(items.sum::<u32>())
    }

    /// The board of a [common code](Self::common_code). Fails if no board has it.
    pub fn from_common_code(code: u64) -> Result<Self, ParseError> {
        if code >> (4 * DIGITS) != 0 {
            return Err(ParseError::CommonCodeDigits);
        }
        let mut rest = code as u32;
        let board = build(Cell::at((code >> 32) as usize), |_| {
            let item = rest >> 30;
            rest <<= 2;
            item as usize
        })?;
        if rest == 0 { Ok(board) } else { Err(ParseError::CommonCodePadding) }
    }
}

pub fn write(board: Board, f: &mut fmt::Formatter) -> fmt::Result {
    write!(f, "{:0DIGITS$X}", board.common_code())
}
