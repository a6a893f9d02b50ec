//! Cells, and pieces in their places.

use core::fmt;

use super::geometry::{ALL, CELLS, COLUMNS, Cells, ROWS, Shape, cells_of};

/// One cell of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Cell(u8);

impl Cell {
    /// The top left cell.
    pub const FIRST: Self = Self(0);

    /// The cell in this row and column, counted from zero at the top left, if the board has one.
    pub fn new(row: usize, column: usize) -> Option<Self> {
        (row < ROWS && column < COLUMNS).then(|| Self::at(row * COLUMNS + column))
    }

    /// The cell at this place in reading order, from zero, if the board has one.
    pub fn from_index(index: usize) -> Option<Self> {
        (index < CELLS).then(|| Self::at(index))
    }

    pub(super) const fn at(index: usize) -> Self {
        Self(index as u8)
    }

    /// Every cell, in reading order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..CELLS).map(Self::at)
    }

    /// The cell's place in reading order, from zero.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The row, from zero at the top.
    pub fn row(self) -> usize {
        self.index() / COLUMNS
    }

    /// The column, from zero at the left.
    pub fn column(self) -> usize {
        self.index() % COLUMNS
    }
}

/// Counts from one, as people do.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "row {}, column {}", self.row() + 1, self.column() + 1)
    }
}

/// A piece in its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Piece {
    /// Its outline.
    pub shape: Shape,
    /// Its top-left cell.
    pub anchor: Cell,
}

impl Piece {
    pub(super) fn cover(self) -> Cells {
        self.shape.cover(1 << self.anchor.0) & ALL
    }

    /// The cells under the piece, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        cells_of(self.cover()).map(Cell::at)
    }
}

impl Shape {
    fn name(self) -> &'static str {
        match self {
            Self::Soldier => "soldier",
            Self::Vertical => "vertical domino",
            Self::Horizontal => "horizontal domino",
            Self::Square => "2x2 piece",
        }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

// These two cannot be derived, because the build script compiles their file without defmt.
#[cfg(feature = "defmt")]
impl defmt::Format for Shape {
    fn format(&self, f: defmt::Formatter) {
        self.name().format(f);
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for super::Metric {
    fn format(&self, f: defmt::Formatter) {
        self.name().format(f);
    }
}
