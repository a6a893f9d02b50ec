//! One move with two blanks, as the tables are compiled from it.
//!
//! A piece and the blank on which its leading corner lands are enough to name a move.

use super::halves::{self, NO_SLOT, SQUARE_SLOTS};
use crate::klotski::geometry::{
    ALL, CELLS, COLUMNS, Cells, Metric, Shape, destinations, neighbours,
};
use crate::klotski::key;

/// The ways from a blank to the other if they touch, and from a square's anchor to its next.
const STEPS: [isize; 4] = [-1, 1, -(COLUMNS as isize), COLUMNS as isize];
/// The side of a blank that does not touch the other.
pub const APART: usize = STEPS.len();
pub const SIDES: usize = APART + 1;

/// By shape and anchor, every piece that might move; the square once for each direction.
pub const PIECES: usize = (3 + STEPS.len()) * CELLS;

pub const fn with_other(blank: usize, side: usize) -> Cells {
    let other = if side < APART { blank.wrapping_add_signed(STEPS[side]) } else { blank };
    1 << blank | if other < CELLS { 1 << other } else { 0 }
}

/// An order of the cells that a mirror does not change.
const fn turn(cell: usize) -> usize {
    cell / COLUMNS * 2 + matches!(cell % COLUMNS, 1 | 2) as usize
}

#[derive(Clone, Copy)]
pub struct Landing {
    pub shape: Shape,
    pub from: usize,
    to: usize,
    pub slot: usize,
}

impl Landing {
    /// `None` unless the other blank can stand somewhere that allows it.
    pub const fn of(blank: usize, piece: usize) -> Option<Self> {
        let (kind, from) = (piece / CELLS, piece % CELLS);
        let shape = if kind < 3 { Shape::ALL[kind] } else { Shape::Square };
        let corner = if blank > from { shape.cover(1).ilog2() as usize } else { 0 };
        let (Some(to), 1) = (blank.checked_sub(corner), shape.fits(ALL) >> from & 1) else {
            return None;
        };
        // A tall piece that goes left has its leading corner on top, not on the lower blank.
        if (to > from) != (blank > from) {
            return None;
        }
        let (mut landing, mut side) = (Self { shape, from, to, slot: 0 }, 0);
        while !landing.is_legal(with_other(blank, side), Metric::Move) {
            side += 1;
            if side == SIDES {
                return None;
            }
        }
        landing.slot = match kind.checked_sub(3) {
            None => halves::slot(shape, from),
            Some(way) if from % COLUMNS < 2 && from.wrapping_add_signed(STEPS[way]) == to => {
                SQUARE_SLOTS[way]
            }
            Some(_) => return None,
        };
        Some(landing)
    }

    pub const fn is_legal(self, blanks: Cells, metric: Metric) -> bool {
        self.shape.cover(1 << self.from) & blanks == 0
            && destinations(self.shape, self.from, blanks, metric) >> self.to & 1 == 1
    }

    /// Moves onto two blanks that have nothing to do with each other can be made in either order,
    /// so only one order need be tried: the blank that comes first in [`turn`] goes first. No
    /// state is lost. Of the moves that end a shortest path to it, the one whose blank comes last
    /// is never skipped, since the move that excused it would end such a path too.
    pub const fn redundant(self, blank: usize) -> Redundant {
        let Self { shape, from, to, .. } = self;
        if matches!(shape, Shape::Square) {
            return Redundant::NOTHING;
        }
        let freed = shape.cover(1 << from) & !shape.cover(1 << to);
        let (mut sleeping, mut other) = (0, 0);
        while other < CELLS && self.is_legal(1 << blank, Metric::Step) {
            sleeping |= ((turn(other) < turn(blank)) as Cells) << other;
            other += 1;
        }
        let slots = [halves::slot(shape, to), halves::slot(shape, key::opposite(shape, to))];
        // A blank next to the piece or to the cell it left does have something to do with it.
        Redundant::new(sleeping & !freed & !neighbours(freed | 1 << blank), slots)
    }

    /// The piece's own cells stand in for the blanks, whose code changes by just as much.
    pub const fn flips(self) -> u64 {
        let Self { shape, from, to, .. } = self;
        halves::split(key::piece(shape, from), shape.cover(1 << from))
            ^ halves::split(key::piece(shape, to), shape.cover(1 << to))
    }
}

/// The moves that need not be tried after a move: 20 bits of *sleeping* blanks, then the moved
/// piece's slot as it is and as it is in the mirror.
#[derive(Clone, Copy)]
pub struct Redundant(u32);

impl Redundant {
    pub const NOTHING: Self = Self::new(0, [NO_SLOT; 2]);

    const fn new(sleeping: Cells, slots: [usize; 2]) -> Self {
        Self(sleeping | (slots[0] << CELLS | slots[1] << (CELLS + 6)) as u32)
    }

    /// The same, seen in the mirror.
    #[inline(always)]
    pub const fn mirrored(self) -> Self {
        let slots = [self.moved_slot(true) as usize, self.moved_slot(false) as usize];
        Self::new(key::mirrored_cells(self.0 & ALL), slots)
    }

    /// Whether every move onto this blank could have come first, and is tried in that order.
    #[inline(always)]
    pub const fn is_asleep(self, blank: usize, is_mirrored: bool) -> bool {
        self.0 >> (blank ^ (is_mirrored as usize * (COLUMNS - 1))) & 1 == 1
    }

    #[inline(always)]
    pub const fn moved_slot(self, is_mirrored: bool) -> u32 {
        self.0 >> (CELLS + 6 * is_mirrored as usize) & 63
    }
}
