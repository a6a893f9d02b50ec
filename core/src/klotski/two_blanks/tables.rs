//! The tables of the move generator, computed at compile time from the general flood fill.
//!
//! With two blanks, a slot and the blank on which the piece's leading corner ends name one move.

use super::halves::{self, CODE_BITS, NO_SLOT, PLACES, SQUARE_SLOTS};
use crate::klotski::geometry::{
    ALL, CELLS, COLUMNS, Cells, FOLDED_SQUARES, Metric, Shape, destinations, neighbours,
};
use crate::klotski::key::{self, table};
use crate::klotski::pattern::Pattern;

/// The ways from a blank to the other if they touch, and from a square's anchor to its next.
const STEPS: [isize; 4] = [-1, 1, -(COLUMNS as isize), COLUMNS as isize];
/// The side of a blank that does not touch the other.
const APART: usize = STEPS.len();
const SIDES: usize = APART + 1;

/// By shape and anchor, every piece that might move; the square once for each direction.
const PIECES: usize = (3 + STEPS.len()) * CELLS;
const MOVES: usize = {
    let (mut count, mut case) = (1, 0);
    while case < CELLS * PIECES {
        count += Landing::of(case / PIECES, case % PIECES).is_some() as usize;
        case += 1;
    }
    count
};

/// The moves that need not be tried after a move: 20 bits of *sleeping* blanks, then the moved
/// piece's slot as it is and as it is in the mirror.
#[derive(Clone, Copy)]
pub struct Redundant(u32);

impl Redundant {
    const NOTHING: Self = Self::new(0, [NO_SLOT; 2]);

    const fn new(sleeping: Cells, slots: [usize; 2]) -> Self {
        Self(sleeping | (slots[0] << CELLS | slots[1] << (CELLS + 6)) as u32)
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

struct Tables {
    arrivals: [[u64; 8]; CELLS],
    in_one_unit: [[u64; CELLS]; 2],
    moves: [[u16; 64]; CELLS],
    flips: [u64; MOVES],
    redundant: [Redundant; MOVES],
    pairs: [[u8; 2]; 1 << CODE_BITS],
    bounds: [u8; PLACES],
}

/// By the square's part of the place: the cells that it does not cover.
pub static ROOMS: [u64; 8] = table!(|square: 8| 0 => {
    halves::in_halves(ALL ^ Shape::Square.cover(1 << halves::square(square << CODE_BITS)))
});
/// By blank and side: the slots that can land there.
pub static ARRIVALS: [[u64; 8]; CELLS] = TABLES.arrivals;
/// For `slide` and `step`, by blank: the slots whose landing there is one unit.
pub static IN_ONE_UNIT: [[u64; CELLS]; 2] = TABLES.in_one_unit;
/// By blank and slot: the number of the move, from one.
pub static MOVE_NUMBERS: [[u16; 64]; CELLS] = TABLES.moves;
/// By move: what it flips in a whole key.
pub static FLIPS: [u64; MOVES] = TABLES.flips;
/// By move.
pub static REDUNDANT: [Redundant; MOVES] = TABLES.redundant;
/// By code, for each blank: its cell times eight, plus the side on which it has the other.
pub static PAIRS: [[u8; 2]; 1 << CODE_BITS] = TABLES.pairs;
/// By cell: the code of its mirror image.
pub static MIRRORED_CODES: [u16; 32] =
    table!(|cell: 32| 0 => halves::codes(1 << cell & ALL)[1] as u16);
/// By place: two bits for each metric's [`bound`], then two for the [`square_slots`].
pub static BOUNDS: [u8; PLACES] = TABLES.bounds;

/// The lower bound, correct modulo 4.
#[inline(always)]
pub const fn bound(bounds: u8, metric: Metric) -> u32 {
    bounds as u32 >> (2 * metric as u32)
}

/// The square's slots: those for left and up if it can go either way, and so for right and down.
#[inline(always)]
pub const fn square_slots(bounds: u8) -> u64 {
    ((bounds as u32 >> 6) * (1 << SQUARE_SLOTS[0] | 1 << SQUARE_SLOTS[2])) as u64
}

const fn with_other(blank: usize, side: usize) -> Cells {
    let other = if side < APART { blank.wrapping_add_signed(STEPS[side]) } else { blank };
    1 << blank | if other < CELLS { 1 << other } else { 0 }
}

/// An order of the cells that a mirror does not change.
const fn turn(cell: usize) -> usize {
    cell / COLUMNS * 2 + matches!(cell % COLUMNS, 1 | 2) as usize
}

#[derive(Clone, Copy)]
struct Landing {
    shape: Shape,
    from: usize,
    to: usize,
    slot: usize,
}

impl Landing {
    /// `None` unless the other blank can stand somewhere that allows it.
    const fn of(blank: usize, piece: usize) -> Option<Self> {
        let (kind, from) = (piece / CELLS, piece % CELLS);
        let shape = if kind < 3 { Shape::ALL[kind] } else { Shape::Square };
        let corner = if blank > from { shape.cover(1).ilog2() as usize } else { 0 };
        let (Some(to), 1) = (blank.checked_sub(corner), shape.fits(ALL) >> from & 1) else {
            return None;
        };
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

    const fn is_legal(self, blanks: Cells, metric: Metric) -> bool {
        self.shape.cover(1 << self.from) & blanks == 0
            && destinations(self.shape, self.from, blanks, metric) >> self.to & 1 == 1
    }

    /// Moves onto two blanks that have nothing to do with each other can be made in either order,
    /// so only one order need be tried: the blank that comes first in [`turn`] goes first. No
    /// state is lost. Of the moves that end a shortest path to it, the one whose blank comes last
    /// is never skipped, since the move that excused it would end such a path too.
    const fn redundant(self, blank: usize) -> Redundant {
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
    const fn flips(self) -> u64 {
        let Self { shape, from, to, .. } = self;
        halves::split(key::piece(shape, from), shape.cover(1 << from))
            ^ halves::split(key::piece(shape, to), shape.cover(1 << to))
    }
}

const TABLES: Tables = {
    let mut tables = Tables {
        redundant: [Redundant::NOTHING; _],
        arrivals: [[0; _]; _],
        in_one_unit: [[0; _]; _],
        flips: [0; _],
        moves: [[0; _]; _],
        pairs: [[0; _]; _],
        bounds: [0; _],
    };
    let mut case = 0;
    while case < CELLS * CELLS {
        if case / CELLS < case % CELLS {
            tables.add_pair(case / CELLS, case % CELLS);
        }
        case += 1;
    }
    let (mut count, mut case) = (1, 0);
    while case < CELLS * PIECES {
        if let Some(landing) = Landing::of(case / PIECES, case % PIECES) {
            tables.add_move(count, case / PIECES, landing);
            count += 1;
        }
        case += 1;
    }
    tables
};

const fn place(square: usize, blanks: Cells) -> usize {
    halves::place(halves::split(key::piece(Shape::Square, square), blanks))
}

impl Tables {
    const fn add_pair(&mut self, first: usize, second: usize) {
        let blanks = 1 << first | 1 << second;
        let sides = match second - first {
            1 => [1, 0],
            COLUMNS => [3, 2],
            _ => [APART; 2],
        };
        self.pairs[halves::codes(blanks)[0]] =
            [(first * 8 + sides[0]) as u8, (second * 8 + sides[1]) as u8];
        let mut case = 0;
        while case < FOLDED_SQUARES.len() * 3 {
            let (square, metric) = (FOLDED_SQUARES[case / 3], case % 3);
            if Shape::Square.cover(1 << square) & blanks == 0
                && let Some(pattern) = Pattern::of(square, blanks, 2, Metric::ALL[metric])
            {
                self.bounds[place(square, blanks)] |= (pattern.bound() as u8 % 4) << (2 * metric);
            }
            case += 1;
        }
    }

    const fn add_move(&mut self, number: usize, blank: usize, landing: Landing) {
        let slot = landing.slot;
        self.moves[blank][slot] = number as u16;
        self.redundant[number] = landing.redundant(blank);
        self.flips[number] = landing.flips();
        let mut side = 0;
        while side < SIDES {
            let blanks = with_other(blank, side);
            self.arrivals[blank][side] |= (landing.is_legal(blanks, Metric::Move) as u64) << slot;
            self.in_one_unit[0][blank] |= (landing.is_legal(blanks, Metric::Slide) as u64) << slot;
            self.in_one_unit[1][blank] |= (landing.is_legal(blanks, Metric::Step) as u64) << slot;
            if matches!(landing.shape, Shape::Square) && landing.is_legal(blanks, Metric::Move) {
                self.bounds[place(landing.from, blanks)] |= 1 << (6 + slot % 2);
            }
            side += 1;
        }
    }
}
