//! The tables of the move generator, computed at compile time from the general flood fill.

use super::halves::{self, CODE_BITS, PLACES, SQUARE_SLOTS};
use super::landing::{APART, Landing, PIECES, Redundant, SIDES, with_other};
use crate::klotski::geometry::{ALL, CELLS, COLUMNS, Cells, FOLDED_SQUARES, Metric, Shape};
use crate::klotski::key::{self, table};
use crate::klotski::pattern::Pattern;
use crate::search::BRANCHES_ARE_CHEAP;

/// Number 0 is no move.
const MOVES: usize = {
    let (mut count, mut case) = (1, 0);
    while case < CELLS * PIECES {
        count += Landing::of(case / PIECES, case % PIECES).is_some() as usize;
        case += 1;
    }
    count
};

struct Tables {
    arrivals: [[u64; SIDES]; CELLS],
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
pub static ARRIVALS: [[u64; SIDES]; CELLS] = TABLES.arrivals;
/// For `slide` and `step`, by blank: the slots whose landing there is one unit.
pub static IN_ONE_UNIT: [[u64; CELLS]; 2] = TABLES.in_one_unit;
/// By blank, then by the word and [`column`] of a slot: the number of the move, from one.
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

/// A number below 32 for the lowest slot of a word. The Cortex-M0+ counts trailing zeros by a de
/// Bruijn hash and a table, and here the hash is enough.
#[inline(always)]
pub const fn column(slots: u32) -> usize {
    if BRANCHES_ARE_CHEAP {
        ((slots & slots.wrapping_neg()).wrapping_mul(0x077C_B531) >> 27) as usize
    } else {
        slots.trailing_zeros() as usize
    }
}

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
        self.moves[blank][slot / 32 * 32 + column(1 << (slot % 32))] = number as u16;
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
