//! The tables of the move generator, computed at compile time from the general flood fill.

use super::halves::{self, CODES, NOTE_SHIFT, NOTES, PLACES, SQUARE_SLOTS};
use super::landing::{APART, Landing, PIECES, Redundant, SIDES, with_other};
use crate::klotski::geometry::{CELLS, COLUMNS, Cells, FOLDED_SQUARES, Metric, Shape};
use crate::klotski::key;
use crate::klotski::pattern::Pattern;
use crate::search::BRANCHES_ARE_CHEAP;

/// A move's number is a byte, so that none can be out of bounds. There are more moves than that:
/// those of the high word's slots count from here, and fill the table from its end.
pub const HIGH_MOVES: usize = 64;
const MOVES: usize = HIGH_MOVES + 256;
/// How many pairs of masks a blank has room for.
pub const MASKS: usize = 8;

struct Tables {
    arrivals: [[[u64; 2]; MASKS]; CELLS],
    moves: [[u8; 64]; CELLS],
    flips: [u64; MOVES],
    /// The places in `flips` that are still free.
    free: (usize, usize),
    redundant: [Redundant; NOTES],
    notes: usize,
    pairs: [[u8; 2]; CODES],
    bounds: [u8; PLACES],
}

/// By blank and side: the slots that can land there, and those that need both blanks for it.
/// After the sides: the slots whose landing there is one unit, of `slide` and of `step`.
pub static ARRIVALS: [[[u64; 2]; MASKS]; CELLS] = TABLES.arrivals;
/// By blank, then by the word and [`column`] of a slot: the number of the move.
pub static MOVE_NUMBERS: [[u8; 64]; CELLS] = TABLES.moves;
/// By move: what it flips in a key, with its note.
pub static FLIPS: [u64; MOVES] = TABLES.flips;
/// By note.
pub static REDUNDANT: [Redundant; NOTES] = TABLES.redundant;
/// By code, for each blank: the place in [`ARRIVALS`] of the side on which it has the other.
pub static PAIRS: [[u8; 2]; CODES] = TABLES.pairs;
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
    ((bounds as u32 & 0xC0) * (1 | 1 << (SQUARE_SLOTS[2] - SQUARE_SLOTS[0]))) as u64
}

const TABLES: Tables = {
    let mut tables = Tables {
        redundant: [Redundant::NOTHING; _],
        arrivals: [[[0; _]; _]; _],
        notes: 2,
        free: (0, MOVES),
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
    case = 0;
    while case < CELLS * PIECES {
        if let Some(landing) = Landing::of(case / PIECES, case % PIECES) {
            tables.add_move(case / PIECES, landing);
        }
        case += 1;
    }
    assert!(tables.free.0 <= tables.free.1, "the moves fit");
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
        self.pairs[halves::code(blanks)] =
            [(first * MASKS + sides[0]) as u8, (second * MASKS + sides[1]) as u8];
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

    /// Notes come in pairs of mirror images, and moves share them.
    const fn note(&mut self, [redundant, mirrored]: [Redundant; 2]) -> usize {
        let mut note = 0;
        while note < self.notes && !self.redundant[note].equals(redundant) {
            note += 1;
        }
        if note == self.notes {
            (self.redundant[note], self.redundant[note + 1]) = (redundant, mirrored);
            self.notes += 2;
        }
        note
    }

    const fn add_move(&mut self, blank: usize, landing: Landing) {
        let (slot, word) = (landing.slot, landing.slot / 32);
        let number = if word == 0 { self.free.0 } else { self.free.1 - 1 };
        self.free = (self.free.0 + 1 - word, self.free.1 - word);
        assert!(number - word * HIGH_MOVES < 256, "a move's number is a byte");
        self.moves[blank][word * 32 + column(1 << (slot % 32))] =
            (number - word * HIGH_MOVES) as u8;
        self.flips[number] =
            landing.flips() | (self.note(landing.redundant(blank)) as u64) << NOTE_SHIFT;
        let mut side = 0;
        while side < SIDES {
            let blanks = with_other(blank, side);
            if landing.is_legal(blanks, Metric::Move) {
                let needs_both = !landing.is_legal(1 << blank, Metric::Step);
                self.arrivals[blank][side][0] |= 1 << slot;
                self.arrivals[blank][side][1] |= (needs_both as u64) << slot;
            }
            self.arrivals[blank][SIDES][0] |=
                (landing.is_legal(blanks, Metric::Slide) as u64) << slot;
            self.arrivals[blank][SIDES][1] |=
                (landing.is_legal(blanks, Metric::Step) as u64) << slot;
            if matches!(landing.shape, Shape::Square) && landing.is_legal(blanks, Metric::Move) {
                self.bounds[place(landing.from, blanks)] |= 1 << (6 + slot % 2);
            }
            side += 1;
        }
    }
}
