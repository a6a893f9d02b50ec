//! A file of layouts, as people write them.

use heapless::String;

use super::lines::{Line, Lines};
use super::{ParseError, config, symbols};
use crate::klotski::geometry::{CELLS, COLUMNS, ROWS};
use crate::klotski::{Layout, Traditional};

/// One entry of a [`LevelFile`], good or bad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Level<'t> {
    /// The line on which it starts, from one.
    pub line: usize,
    /// The name that it was given, or else the Chinese form of its built-in name.
    pub name: Option<&'t str>,
    /// Its first line, without the name or a comment.
    pub text: &'t str,
    /// The layout, or what is wrong with it.
    pub layout: Result<Layout, ParseError>,
}

/// The entries of a level file.
///
/// Each is a layout in any form, with an optional `name=` in front; a grid may take five lines.
/// Empty lines and `#` comments are skipped. After a header that has a `layout` column, and
/// perhaps a `name` column, lines are rows of that table, and a title above it is skipped. A bad
/// entry is reported in its place and the next is read as usual.
///
/// ```
/// use huarong_core::klotski::LevelFile;
///
/// let mut levels = LevelFile::new("# my levels\r\nfirst = 4WVE1\r\nsecond = 1,2,3\r\n");
/// assert_eq!(levels.next().unwrap().name, Some("first"));
/// let bad = levels.next().unwrap();
/// assert_eq!(bad.line, 3);
/// assert_eq!(bad.layout.unwrap_err().to_string(), "a config line has 20 numbers, but this one has 3");
/// ```
#[derive(Clone, Debug)]
pub struct LevelFile<'t> {
    lines: Lines<'t>,
    /// Rows ahead that are known to divide into whole grids.
    sound_rows: usize,
}

impl<'t> LevelFile<'t> {
    /// Starts at the first line of `text`.
    pub fn new(text: &'t str) -> Self {
        Self { lines: Lines::new(text), sound_rows: 0 }
    }

    /// Reads the grid that starts with the row `first`.
    fn grid(&mut self, first: &str) -> Result<Layout, ParseError> {
        let ahead = |after_gap| {
            self.lines
                .clone()
                .take_while(move |line| line.is_next_row() && line.after_gap == after_gap)
        };
        // Rows without a break between them must all be whole grids: otherwise there is no telling
        // which grid lacks one, and a wrong split could read as a layout that nobody wrote.
        if self.sound_rows == 0 {
            let is_double_spaced = ahead(true).nth(ROWS - 2).is_some();
            let rows = if is_double_spaced { ROWS } else { 1 + ahead(false).count() };
            if rows == 1 {
                return Err(ParseError::Unknown);
            } else if rows % ROWS != 0 {
                self.lines.nth(rows - 2);
                return Err(ParseError::RowCount(rows));
            }
            self.sound_rows = rows;
        }
        self.sound_rows -= ROWS;
        let rest = self.lines.by_ref().take(ROWS - 1).flat_map(|line| symbols(line.text));
        symbols(first).chain(rest).collect::<String<{ CELLS * char::MAX_LEN_UTF8 }>>().parse()
    }
}

impl<'t> Iterator for LevelFile<'t> {
    type Item = Level<'t>;

    fn next(&mut self) -> Option<Level<'t>> {
        let Line { number, name, mut text, .. } = self.lines.next()?;
        if text.is_empty() && self.lines.clone().next().is_some_and(|line| line.is_next_row()) {
            text = self.lines.next()?.text;
        }
        Some(Level {
            line: number,
            name: name.or_else(|| Some(Traditional::find(text)?.chinese)),
            text,
            layout: if is_row(text) { self.grid(text) } else { text.parse() },
        })
    }
}

fn is_row(text: &str) -> bool {
    symbols(text).take(COLUMNS + 1).count() == COLUMNS
        && !config::is_meant(text)
        && Traditional::find(text).is_none()
}

impl Line<'_> {
    fn is_next_row(&self) -> bool {
        self.name.is_none() && is_row(self.text)
    }
}
