//! One move with two blanks, as the tables are compiled from it.
//!
//! A piece and the blank on which its leading corner lands are enough to name a move.

use super::halves::{self, NO_SLOT, SQUARE_SLOTS};
use crate::klotski::geometry::{ALL, CELLS, COLUMNS, Cells, Metric, Shape, destinations};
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
    /// For the square, its place in [`STEPS`].
    way: usize,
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
        let (mut landing, mut side) =
            (Self { shape, from, to, way: kind.saturating_sub(3), slot: 0 }, 0);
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

    /// Two pieces that each need only a blank of their own can move in either order, so only one
    /// order need be tried: the blank that comes first in [`turn`] goes first. No state is lost.
    /// Of the moves that end a shortest path to it, the one whose blank comes last is never
    /// skipped, since the move that excused it would end such a path too.
    ///
    /// Returns what follows for the board after the move, and for its mirror image.
    pub const fn redundant(self, blank: usize) -> [Redundant; 2] {
        let Self { shape, from, to, .. } = self;
        if matches!(shape, Shape::Square) {
            // With two blanks, it can only go back.
            let back = self.way ^ 1;
            let mirrored = if back < 2 { self.way } else { back };
            return [
                Redundant::new(0, SQUARE_SLOTS[back]),
                Redundant::new(0, SQUARE_SLOTS[mirrored]),
            ];
        }
        let (mut sleeping, mut other) = (0, 0);
        while other < CELLS && self.is_legal(1 << blank, Metric::Step) {
            sleeping |= ((turn(other) < turn(blank)) as Cells) << other;
            other += 1;
        }
        sleeping &= !shape.cover(1 << from);
        let slots = [halves::slot(shape, to), halves::slot(shape, key::opposite(shape, to))];
        [
            Redundant::new(sleeping, slots[0]),
            Redundant::new(key::mirrored_cells(sleeping), slots[1]),
        ]
    }

    /// The piece's own cells stand in for the blanks, whose code changes by just as much.
    pub const fn flips(self) -> u64 {
        let Self { shape, from, to, .. } = self;
        halves::split(key::piece(shape, from), shape.cover(1 << from))
            ^ halves::split(key::piece(shape, to), shape.cover(1 << to))
    }
}

/// The moves that need not be tried after a move: a bit for each *sleeping* blank, and on top the
/// moved piece's slot.
#[derive(Clone, Copy)]
pub struct Redundant(u32);

impl Redundant {
    const SLOT_SHIFT: u32 = 26;
    pub const NOTHING: Self = Self::new(0, NO_SLOT);

    const fn new(sleeping: Cells, slot: usize) -> Self {
        Self(sleeping | (slot as u32) << Self::SLOT_SHIFT)
    }

    pub const fn equals(self, other: Self) -> bool {
        self.0 == other.0
    }

    /// Whether the moves that need only this blank could have come first, and are tried that way.
    #[inline(always)]
    pub const fn is_asleep(self, blank: usize) -> bool {
        self.0 >> blank & 1 == 1
    }

    #[inline(always)]
    pub const fn moved_slot(self) -> u32 {
        self.0 >> Self::SLOT_SHIFT
    }
}
