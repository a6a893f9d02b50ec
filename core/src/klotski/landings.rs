//! The tables behind `two_blanks`, computed at compile time from the general flood fill.
//!
//! With two blanks, a slot and the blank on which the piece's leading corner ends name one move:
//! a *landing*. The square has no slot, so four bits of the note stand in for its directions.

use super::geometry::{
    ALL, CELLS, COLUMNS, Cells, FOLDED_SQUARES, Metric, Shape, destinations, folded_index,
};
use super::key::{self, table};
use super::pattern::Pattern;

/// Where the other blank is, or where the square comes from.
#[derive(Clone, Copy)]
pub enum Side {
    Right,
    Left,
    Below,
    Above,
    Apart,
}

/// By [`Side`]: the step to get there.
const STEPS: [isize; 4] = [1, -1, COLUMNS as isize, -(COLUMNS as isize)];
const SIDES: usize = Side::Apart as usize + 1;

const CODE_BITS: usize = 9;
pub const PLACES: usize = (FOLDED_SQUARES.len() + 1) << CODE_BITS;
const MOVES: usize = {
    let (mut count, mut index) = (0, 0);
    while index < CELLS * 64 {
        count += Landing::of(index / 64, index % 64).is_some() as usize;
        index += 1;
    }
    count
};

/// One static, so that one register reaches it all.
pub struct Tables {
    /// By the distance between the blanks: where each has the other.
    pub sides: [[Side; 2]; 32],
    /// By blank and side of the other: the slots that can land there.
    pub arrivals: [[u64; SIDES]; CELLS],
    /// For `slide` and `step`, by blank: the slots whose landing there is one unit.
    pub in_one_unit: [[u64; CELLS]; 2],
    /// By blank and slot: the move.
    pub moves: [[u16; 64]; CELLS],
    /// By move: what it flips in the key and in its mirror image, note included.
    pub flips: [[u64; 2]; MOVES],
    /// By move: what it flips in the [`place`].
    pub shifts: [u16; MOVES],
    /// By place: two bits for each metric's [`bound`], then two for the [`square_slots`].
    pub bounds: [u8; PLACES],
}

/// The lower bound, correct modulo 4.
#[inline(always)]
pub const fn bound(bounds: u8, metric: Metric) -> u8 {
    bounds >> (2 * metric as u8)
}

/// The square's stand-in slots: the even ones if it can go up or left, else the odd ones.
#[inline(always)]
pub const fn square_slots(bounds: u8) -> u64 {
    ((bounds >> 6) * 0b101) as u64
}

/// A code for each cell, such that no two pairs of cells XOR to the same number.
const CODES: [u16; CELLS] = {
    let (mut codes, mut taken) = ([0; CELLS], [false; 1 << CODE_BITS]);
    let (mut cell, mut code) = (0, 0);
    while cell < CELLS {
        let mut other = 0;
        while other < cell && !taken[(code ^ codes[other]) as usize] {
            other += 1;
        }
        if other == cell {
            codes[cell] = code;
            while other > 0 {
                other -= 1;
                taken[(code ^ codes[other]) as usize] = true;
            }
            cell += 1;
        }
        code += 1;
    }
    codes
};

/// Numbers a square on the left or in the middle together with the blanks, in either order.
#[inline(always)]
pub const fn place(square: usize, blank: usize, other: usize) -> usize {
    folded_index(square) << CODE_BITS | (CODES[blank] ^ CODES[other]) as usize
}

const fn folded_place(square: usize, blanks: Cells) -> usize {
    let (blank, other) = (blanks.trailing_zeros() as usize, blanks.ilog2() as usize);
    if square % COLUMNS < 2 {
        place(square, blank, other)
    } else {
        place(
            square - 2,
            key::opposite(Shape::Soldier, blank),
            key::opposite(Shape::Soldier, other),
        )
    }
}

const fn with_other(blank: usize, side: usize) -> Cells {
    let other = if side < STEPS.len() { blank.wrapping_add_signed(STEPS[side]) } else { blank };
    1 << blank | if other < CELLS { 1 << other } else { 0 }
}

#[derive(Clone, Copy)]
struct Landing {
    shape: Shape,
    from: usize,
    to: usize,
}

impl Landing {
    /// `None` unless the other blank can stand somewhere that allows it.
    const fn of(blank: usize, slot: usize) -> Option<Self> {
        let (shape, from) = match key::piece_in(slot) {
            Some(piece) => piece,
            None if slot < STEPS.len() => {
                let corner = if STEPS[slot] < 0 { COLUMNS + 1 } else { 0 };
                let from = blank.wrapping_add_signed(STEPS[slot]).wrapping_sub(corner);
                if from >= CELLS || Shape::Square.fits(ALL) >> from & 1 == 0 || from % COLUMNS == 2
                {
                    return None;
                }
                (Shape::Square, from)
            }
            None => return None,
        };
        let corner = if blank > from { shape.cover(1).ilog2() as usize } else { 0 };
        let Some(to) = blank.checked_sub(corner) else {
            return None;
        };
        let (landing, mut side) = (Self { shape, from, to }, 0);
        while side < SIDES {
            if landing.is_legal(with_other(blank, side), Metric::Move) {
                return Some(landing);
            }
            side += 1;
        }
        None
    }

    const fn is_legal(self, blanks: Cells, metric: Metric) -> bool {
        self.shape.cover(1 << self.from) & blanks == 0
            && destinations(self.shape, self.from, blanks, metric) >> self.to & 1 == 1
    }

    const fn is_square(self) -> bool {
        matches!(self.shape, Shape::Square)
    }

    const fn mirrored(self) -> Self {
        let Self { shape, from, to } = self;
        Self { shape, from: key::opposite(shape, from), to: key::opposite(shape, to) }
    }

    const fn flips(self) -> u64 {
        let note = if self.is_square() { 0 } else { key::note(self.to) };
        key::piece(self.shape, self.from) ^ key::piece(self.shape, self.to) | note
    }

    const fn shift(self) -> u16 {
        let (before, after) = (self.shape.cover(1 << self.from), self.shape.cover(1 << self.to));
        let (filled, freed) = (after & !before, before & !after);
        if filled.count_ones() == 1 {
            return CODES[filled.ilog2() as usize] ^ CODES[freed.ilog2() as usize];
        }
        let (from, to) = if self.is_square() { (self.from, self.to) } else { (0, 0) };
        (folded_place(from, filled) ^ folded_place(to, freed)) as u16
    }
}

pub static TABLES: Tables = {
    let mut tables = Tables {
        sides: table!(|gap: 32| [Side::Apart; 2] => match gap {
            1 => [Side::Right, Side::Left],
            COLUMNS => [Side::Below, Side::Above],
            _ => [Side::Apart; 2],
        }),
        arrivals: [[0; _]; _],
        in_one_unit: [[0; _]; _],
        moves: [[0; _]; _],
        flips: [[0; _]; _],
        shifts: [0; _],
        bounds: [0; _],
    };
    tables.add_bounds();
    let (mut count, mut index) = (0, 0);
    while index < CELLS * 64 {
        if let Some(landing) = Landing::of(index / 64, index % 64) {
            tables.add_move(count, index / 64, index % 64, landing);
            count += 1;
        }
        index += 1;
    }
    tables
};

impl Tables {
    const fn add_bounds(&mut self) {
        let mut case = 0;
        while case < FOLDED_SQUARES.len() * CELLS * CELLS * 3 {
            let (square, metric) = (FOLDED_SQUARES[case / 3 / CELLS / CELLS], case % 3);
            let (blank, other) = (case / 3 / CELLS % CELLS, case / 3 % CELLS);
            let blanks = 1 << blank | 1 << other;
            if blank < other
                && Shape::Square.cover(1 << square) & blanks == 0
                && let Some(pattern) = Pattern::of(square, blanks, 2, Metric::ALL[metric])
            {
                self.bounds[place(square, blank, other)] |=
                    (pattern.bound() as u8 % 4) << (2 * metric);
            }
            case += 1;
        }
    }

    const fn add_move(&mut self, number: usize, blank: usize, slot: usize, landing: Landing) {
        self.moves[blank][slot] = number as u16;
        self.flips[number] = [landing.flips(), landing.mirrored().flips()];
        self.shifts[number] = landing.shift();
        let mut side = 0;
        while side < SIDES {
            let blanks = with_other(blank, side);
            self.arrivals[blank][side] |= (landing.is_legal(blanks, Metric::Move) as u64) << slot;
            self.in_one_unit[0][blank] |= (landing.is_legal(blanks, Metric::Slide) as u64) << slot;
            self.in_one_unit[1][blank] |= (landing.is_legal(blanks, Metric::Step) as u64) << slot;
            if landing.is_square() && landing.is_legal(blanks, Metric::Move) {
                self.bounds[folded_place(landing.from, blanks)] |= 1 << (6 + slot % 2);
            }
            side += 1;
        }
    }
}
