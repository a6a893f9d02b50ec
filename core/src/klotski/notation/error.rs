//! Why some text is not a layout.

use crate::klotski::{BoardError, Cell, Piece};

/// Why some text is not a layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum ParseError {
    /// There is no text.
    #[error("the layout is missing")]
    Empty,
    /// The text resembles no form.
    #[error("this is not a built-in name, a grid of 20 cells, a line of 20 numbers or a code")]
    Unknown,
    /// The pieces were read, but break a rule.
    #[error(transparent)]
    Board(#[from] BoardError),

    /// A grid has this many cells.
    #[error("a grid has 20 cells, but this one has {0}")]
    CellCount(usize),
    /// A grid has this many rows.
    #[error("a grid has 5 rows, but this one has {0}")]
    RowCount(usize),
    /// A row is too long or too short.
    #[error("a row has 4 cells, but row {row} has {cells}")]
    RowLength {
        /// Which row, from one.
        row: usize,
        /// How many cells it has.
        cells: usize,
    },
    /// A shape or arrow grid has a symbol that starts no piece.
    #[error("{0:?} at {1} starts no piece")]
    StraySymbol(char, Cell),
    /// A piece lacks this one of its cells.
    #[error("the {} at {} is missing its cell at {}", .0.shape, .0.anchor, .1)]
    Incomplete(Piece, Cell),
    /// The cells of a piece grid that have this symbol are not one piece.
    #[error("the cells marked {0:?} make neither a soldier, a domino nor a 2x2 piece")]
    OddShape(char),

    /// A config line has this many numbers.
    #[error("a config line has 20 numbers, but this one has {0}")]
    NumberCount(usize),
    /// This entry of a config line, counted from one, is not a piece's number.
    #[error("entry {0} of the config line is not a number from -1 to 11")]
    BadNumber(usize),
    /// A config line has -1 in a cell that no piece covers.
    #[error("the -1 at {0} belongs to no piece")]
    StrayMinusOne(Cell),
    /// A config line has something other than -1 in this cell of a piece.
    #[error("the {} at {} needs -1 at {}", .0.shape, .0.anchor, .1)]
    MissingMinusOne(Piece, Cell),

    /// A common code is too long, too short or not hexadecimal.
    #[error("a common code has 6 to 9 hexadecimal digits")]
    CommonCodeDigits,
    /// A common code goes on after the board is full.
    #[error("the common code has pieces left over when the board is full")]
    CommonCodePadding,
    /// A short code has this character.
    #[error(
        "five characters are a short code, but {0:?} is not a digit of one (1-9 and A-Z without I, L and O)"
    )]
    ShortCodeDigit(char),
    /// A short code is too large.
    #[error("the short code is past the last one, VZ7Z2")]
    ShortCodeRange,
}
