//! A legal position, and the one way to build one.

use core::fmt;

use super::geometry::{ALL, Cells, EXIT, Metric, Shape, cells_of, destinations};
use super::{Cell, Piece, key, moves};

/// Why some pieces do not make a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum BoardError {
    /// A piece does not lie within the board.
    #[error("the {} at {} runs off the edge of the board", .0.shape, .0.anchor)]
    OffTheEdge(Piece),
    /// A piece lies on an earlier one.
    #[error("the {} at {} overlaps another piece", .0.shape, .0.anchor)]
    Overlap(Piece),
    /// There is no 2x2.
    #[error("there is no 2x2 piece (曹操); a layout has exactly one")]
    NoSquare,
    /// There is a second 2x2, with this anchor.
    #[error("there are two 2x2 pieces, the second at {0}; a layout has exactly one")]
    TwoSquares(Cell),
    /// There are only this many blanks.
    #[error("a layout needs at least two blanks, and this one has {0}")]
    TooFewBlanks(u8),
}

/// A legal position: one 2x2, any dominoes and soldiers, and at least two blanks.
///
/// Pieces of one shape are interchangeable; a [`Layout`](super::Layout) adds who is who. A board
/// parses from every form that a layout does, and displays as a shape grid.
///
/// ```
/// use huarong_core::klotski::Board;
///
/// let board: Board = "SCCV/SCCV/HHSS/VHHV/V..V".parse()?;
/// assert_eq!(board.mirrored().to_string(), "VCCS/VCCS/SSHH/VHHV/V..V");
/// # Ok::<(), huarong_core::klotski::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Board(u64);

impl Board {
    /// Places the pieces, in any order. Fails at the first one that breaks a rule.
    pub fn new(pieces: impl IntoIterator<Item = Piece>) -> Result<Self, BoardError> {
        let mut builder = Builder::default();
        pieces.into_iter().try_for_each(|piece| builder.place(piece))?;
        builder.finish()
    }

    #[inline(always)]
    pub(super) const fn from_key(key: u64) -> Self {
        Self(key & !key::NOTE)
    }

    #[inline(always)]
    pub(super) const fn key(self) -> u64 {
        self.0
    }

    /// Whether the 2x2 stands at the exit.
    #[inline]
    pub fn is_solved(self) -> bool {
        key::square(self.0) == EXIT
    }

    /// The board with left and right swapped.
    #[must_use]
    pub fn mirrored(self) -> Self {
        Self(key::mirrored(self.0))
    }

    /// Visits every board that is one unit of `metric` away.
    #[inline]
    pub fn moves(self, metric: Metric, mut visit: impl FnMut(Self)) {
        moves::all(self.0, metric, |key| visit(Self(key)));
    }

    /// The other anchors that one of the board's pieces reaches in one unit of `metric`.
    pub fn destinations(self, piece: Piece, metric: Metric) -> impl Iterator<Item = Cell> {
        let blanks = key::blanks(self.0);
        cells_of(destinations(piece.shape, piece.anchor.index(), blanks, metric)).map(Cell::at)
    }

    pub(super) fn slid(self, from: Cell, to: Cell) -> Option<Self> {
        let (from, to) = (from.index(), to.index());
        let shape =
            Shape::ALL.into_iter().find(|&shape| key::anchors(self.0, shape) >> from & 1 == 1)?;
        (destinations(shape, from, key::blanks(self.0), Metric::Move) >> to & 1 == 1)
            .then(|| Self(self.0 ^ key::piece(shape, from) ^ key::piece(shape, to)))
    }

    /// The pieces, in the reading order of their anchors.
    pub fn pieces(self) -> impl Iterator<Item = Piece> {
        let anchors = Shape::ALL.map(|shape| key::anchors(self.0, shape));
        let [soldiers, verticals, horizontals, square] = anchors;
        cells_of(soldiers | verticals | horizontals | square).map(move |anchor| {
            let is_wide = (horizontals | square) >> anchor & 1;
            let is_tall = (verticals | square) >> anchor & 1;
            Piece { shape: Shape::ALL[(2 * is_wide + is_tall) as usize], anchor: Cell::at(anchor) }
        })
    }

    /// The pieces of one shape, in reading order.
    pub fn pieces_of(self, shape: Shape) -> impl Iterator<Item = Piece> {
        cells_of(key::anchors(self.0, shape))
            .map(move |anchor| Piece { shape, anchor: Cell::at(anchor) })
    }

    /// The piece that covers a cell, or `None` for a blank.
    pub fn piece_at(self, cell: Cell) -> Option<Piece> {
        self.pieces().find(|piece| piece.cover() >> cell.index() & 1 == 1)
    }

    /// The blank cells, in reading order.
    pub fn blanks(self) -> impl Iterator<Item = Cell> {
        cells_of(key::blanks(self.0)).map(Cell::at)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A board under construction.
#[derive(Default)]
pub(super) struct Builder {
    key: u64,
    covered: Cells,
    has_square: bool,
}

impl Builder {
    pub fn is_covered(&self, cell: Cell) -> bool {
        self.covered >> cell.index() & 1 == 1
    }

    pub fn place(&mut self, piece: Piece) -> Result<(), BoardError> {
        let is_square = piece.shape == Shape::Square;
        if piece.shape.fits(ALL) >> piece.anchor.index() & 1 == 0 {
            Err(BoardError::OffTheEdge(piece))
        } else if is_square && self.has_square {
            Err(BoardError::TwoSquares(piece.anchor))
        } else if piece.cover() & self.covered != 0 {
            Err(BoardError::Overlap(piece))
        } else {
            self.key |= key::piece(piece.shape, piece.anchor.index());
            self.covered |= piece.cover();
            self.has_square |= is_square;
            Ok(())
        }
    }

    pub fn finish(self) -> Result<Board, BoardError> {
        match (ALL ^ self.covered).count_ones() {
            _ if !self.has_square => Err(BoardError::NoSquare),
            blanks @ ..2 => Err(BoardError::TooFewBlanks(blanks as u8)),
            _ => Ok(Board(self.key)),
        }
    }
}
