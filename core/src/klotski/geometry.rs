//! The 4x5 grid as a bitboard, and where a piece can slide on it.
//!
//! The build script compiles this file too, so it depends on nothing else in the crate.

/// A set of cells. Cell `4 * row + column` is the bit of that number.
pub type Cells = u32;

/// The width of the board.
pub const COLUMNS: usize = 4;
/// The height of the board.
pub const ROWS: usize = 5;
/// The number of cells on the board.
pub const CELLS: usize = COLUMNS * ROWS;

pub const ALL: Cells = (1 << CELLS) - 1;
const LEFT_COLUMN: Cells = 0x11111;
const RIGHT_COLUMN: Cells = 0x88888;

/// The square's anchor on a solved board.
pub const EXIT: usize = 13;

/// The square's anchors on the left and in the middle, but for the exit: its *folded* places.
pub const FOLDED_SQUARES: [usize; 7] = [0, 1, 4, 5, 8, 9, 12];

/// A square's place in [`FOLDED_SQUARES`], which the exit would continue.
#[inline(always)]
pub const fn folded_index(square: usize) -> usize {
    square / 2 + square % 2
}

/// The outline of a piece. A piece's *anchor* is its top-left cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// One cell.
    Soldier,
    /// A domino standing up.
    Vertical,
    /// A domino lying down.
    Horizontal,
    /// The 2x2 that has to get out.
    Square,
}

impl Shape {
    /// Every shape.
    pub const ALL: [Self; 4] = [Self::Soldier, Self::Vertical, Self::Horizontal, Self::Square];

    /// The cells under pieces of this shape that do not overlap.
    #[inline(always)]
    pub(crate) const fn cover(self, anchors: Cells) -> Cells {
        // A byte for each shape: its cells when it stands at cell 0.
        anchors.wrapping_mul(0x3303_1101 >> (8 * self as u32) & 0xFF)
    }

    /// The anchors at which this shape lies wholly on `free`.
    #[inline(always)]
    pub(crate) const fn fits(self, free: Cells) -> Cells {
        let (below, beside) = (self.height() - 1, self.width() - 1);
        let tall = free & free >> (COLUMNS * below);
        tall & tall >> beside & !(RIGHT_COLUMN * beside as Cells)
    }

    /// The anchors from which this shape can take one step into `blanks`.
    #[inline(always)]
    pub(crate) const fn can_step(self, blanks: Cells) -> Cells {
        let (tall, wide) = (self.height(), self.width());
        let beside = if tall == 2 { Self::Vertical.fits(blanks) } else { blanks };
        let across = if wide == 2 { Self::Horizontal.fits(blanks) } else { blanks };
        let left_columns = LEFT_COLUMN * ((1 << wide) - 1);
        (beside & !RIGHT_COLUMN) << 1
            | (beside & !left_columns) >> wide
            | across << COLUMNS
            | across >> (COLUMNS * tall)
    }

    /// The shape after a quarter turn.
    pub(crate) const fn turned(self) -> Self {
        match self {
            Self::Vertical => Self::Horizontal,
            Self::Horizontal => Self::Vertical,
            square => square,
        }
    }

    /// How many columns the shape spans.
    pub const fn width(self) -> usize {
        1 + self as usize / 2
    }

    /// How many rows the shape spans.
    pub const fn height(self) -> usize {
        1 + self as usize % 2
    }
}

/// What counts as one move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Metric {
    /// One piece, any route: the traditional count.
    #[default]
    Move,
    /// One piece, one straight line.
    Slide,
    /// One piece, one cell.
    Step,
}

impl Metric {
    /// Every metric.
    pub const ALL: [Self; 3] = [Self::Move, Self::Slide, Self::Step];

    /// The metric's name, which is also the name of its unit.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Move => "move",
            Self::Slide => "slide",
            Self::Step => "step",
        }
    }
}

/// The cells that share an edge with one of `cells`, and some bits below the board.
#[inline(always)]
pub const fn neighbours(cells: Cells) -> Cells {
    Shape::Soldier.can_step(cells)
}

/// The other anchors that the piece at `anchor` reaches in one unit of `metric`.
#[inline(always)]
pub const fn destinations(shape: Shape, anchor: usize, blanks: Cells, metric: Metric) -> Cells {
    let start = 1 << anchor;
    let mut room = shape.fits(blanks | shape.cover(start)) & !start;
    let mut reached = neighbours(start) & room;
    match metric {
        Metric::Move => {}
        Metric::Slide => room &= LEFT_COLUMN << (anchor % COLUMNS) | 0xF << (anchor & !3),
        Metric::Step => return reached,
    }
    loop {
        let further = reached | neighbours(reached) & room;
        if further == reached {
            return reached;
        }
        reached = further;
    }
}

/// Closes up the four cells of the square at `anchor`, which leaves a 16-bit set.
#[inline(always)]
pub const fn around_square(cells: Cells, anchor: usize) -> u16 {
    let square: Cells = 1 << anchor;
    (cells & (square - 1) | cells >> 2 & (3 * square) | cells >> 4 & !(4 * square - 1)) as u16
}

/// The members of `cells` in reading order.
#[inline(always)]
pub fn cells_of(mut cells: Cells) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let first = core::num::NonZero::new(cells)?.trailing_zeros();
        cells &= cells - 1;
        Some(first as usize)
    })
}
