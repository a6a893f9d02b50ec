//! The ways to write a layout, and how to tell them apart.

mod common_code;
mod config;
mod error;
mod grid;
mod level_file;
mod lines;
mod short_code;

use core::fmt;
use core::str::FromStr;

use heapless::Vec;

use super::geometry::{CELLS, COLUMNS, ROWS};
use super::{Board, Layout, Traditional};

pub use error::ParseError;
pub use level_file::{Level, LevelFile};
pub use short_code::DIGITS as SHORT_CODE_DIGITS;

/// A way to write a layout. The examples are all 横刀立马.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Form {
    /// `VCCV/VCCV/VHHV/VSSV/S..S`
    ShapeGrid,
    /// `abbc/abbc/deef/dghf/i..j`
    PieceGrid,
    /// `^11^/v11v/^<>^/v22v/2..2`
    ArrowGrid,
    /// `3,1,-1,4,-1,-1,-1,-1,5,2,-1,6,-1,11,11,-1,11,0,0,11`, the one form that says who is who.
    ConfigLine,
    /// `1A9BF0C00`
    CommonCode,
    /// `4WVE1`
    ShortCode,
}

impl Form {
    /// Every form.
    pub const ALL: [Self; 6] = [
        Self::ShapeGrid,
        Self::PieceGrid,
        Self::ArrowGrid,
        Self::ConfigLine,
        Self::CommonCode,
        Self::ShortCode,
    ];
}

impl Layout {
    /// The layout in one of the forms that it parses from.
    ///
    /// ```
    /// use huarong_core::klotski::{Form, Layout};
    ///
    /// let layout: Layout = "classic".parse()?;
    /// assert_eq!(layout.written(Form::ShortCode).to_string(), "4WVE1");
    /// # Ok::<(), huarong_core::klotski::ParseError>(())
    /// ```
    pub fn written(&self, form: Form) -> impl fmt::Display {
        let board = self.board();
        fmt::from_fn(move |f| match form {
            Form::ShapeGrid => grid::SHAPES.write(board, f),
            Form::PieceGrid => grid::write_pieces(board, f),
            Form::ArrowGrid => grid::ARROWS.write(board, f),
            Form::ConfigLine => config::write(self, f),
            Form::CommonCode => common_code::write(board, f),
            Form::ShortCode => short_code::write(board, f),
        })
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        grid::SHAPES.write(*self, f)
    }
}

/// Reads a built-in name or any [`Form`].
impl FromStr for Layout {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = trimmed(text);
        let text = Traditional::find(text).map_or(text, |layout| layout.grid);
        if config::is_meant(text) {
            return config::read(text);
        }
        let is_in_rows = text.contains(ends_row);
        if is_in_rows {
            check_rows(text)?;
        }
        let count = symbols(text).count();
        let symbols: Vec<char, CELLS> = symbols(text).take(CELLS).collect();
        let board = match *symbols {
            [] => Err(ParseError::Empty),
            _ if let (CELLS, Some(cells)) = (count, symbols.as_array()) => grid::read(cells),
            _ if count >= CELLS - COLUMNS && text.is_ascii() && !text.contains(' ') => {
                Err(ParseError::CellCount(count))
            }
            ['0', 'x' | 'X', ref digits @ ..] => common_code::read(digits),
            _ if count == short_code::LENGTH && symbols.iter().all(char::is_ascii) => {
                short_code::read(&symbols)
            }
            _ if symbols.iter().all(char::is_ascii_hexdigit) => common_code::read(&symbols),
            _ => Err(ParseError::Unknown),
        };
        board.map(Self::from)
    }
}

impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        text.parse().map(|layout: Layout| layout.board())
    }
}

/// The ASCII twin of a full-width character, and a space for anything that looks like one.
pub(super) fn plain(symbol: char) -> char {
    match symbol {
        '!'..='~' => symbol,
        '！'..='～' => char::from((symbol as u32 - '！' as u32) as u8 + b'!'),
        '−' | '–' => '-',
        '\u{200B}' | '\u{FEFF}' => ' ',
        _ if symbol.is_whitespace() => ' ',
        _ => symbol,
    }
}

/// Without the spaces, commas and quotes that editors and spreadsheets leave at the ends.
fn trimmed(text: &str) -> &str {
    text.trim_matches(|symbol| matches!(plain(symbol), ' ' | ',' | ';' | '"'))
}

fn ends_row(symbol: char) -> bool {
    matches!(symbol, '/' | '／' | '\n' | '\r')
}

fn symbols(text: &str) -> impl Iterator<Item = char> {
    text.chars().map(plain).filter(|symbol| !matches!(symbol, ' ' | '/'))
}

fn check_rows(text: &str) -> Result<(), ParseError> {
    let mut rows = 0;
    for cells in text.split(ends_row).map(|row| symbols(row).count()).filter(|&cells| cells > 0) {
        rows += 1;
        if cells != COLUMNS {
            return Err(ParseError::RowLength { row: rows, cells });
        }
    }
    if rows == ROWS { Ok(()) } else { Err(ParseError::RowCount(rows)) }
}
