//! Move generation with exactly two blanks, which is nearly every level that people play.
//!
//! The blanks alone decide which slots could move, so one mask per blank finds every move, and a
//! move is then one number to XOR into the key. The key carries its own place in the table of
//! lower bounds, and is mirrored by swapping its words.
//!
//! A board has about three moves, and no processor can predict how many. So the moves of a whole
//! batch of boards are listed first, and one loop with no branch in it then makes them all.

mod halves;
mod landing;
mod tables;

use core::hint::select_unpredictable;

use super::geometry::{COLUMNS, Metric};
use super::key;
use crate::search::{BATCH, BRANCHES_ARE_CHEAP, Successor};
use halves::CODE_BITS;
use landing::{Redundant, SIDES};
use tables::{
    ARRIVALS, BOUNDS, FLIPS, IN_ONE_UNIT, MIRRORED_CODES, MOVE_NUMBERS, PAIRS, REDUNDANT, ROOMS,
};

pub use halves::NOTE;

/// Six soldiers round two blanks, each with two places to go.
const MOST_MOVES: usize = 12;
/// A microcontroller would take longer to clear a long list than to fill a short one twice.
const LISTED: usize = if BRANCHES_ARE_CHEAP { 64 } else { 128 };

/// The search key of a board's key.
#[inline]
pub fn pack(board: u64) -> u64 {
    halves::fold(halves::split(board, key::blanks(board)), 0) & !NOTE
}

/// The board's key of a search key.
#[inline(always)]
pub fn unpack(folded: u64) -> u64 {
    let [first, second] = PAIRS[halves::place(folded) % PAIRS.len()];
    halves::join(folded, 1 << (first / 8) | 1 << (second / 8))
}

/// The same, [folded](key::folded).
#[inline(always)]
pub fn unpack_folded(folded: u64) -> u64 {
    let board = unpack(folded);
    // With the square on the left, there is no need to look in the mirror.
    if BRANCHES_ARE_CHEAP && key::square(board).is_multiple_of(COLUMNS) {
        return board;
    }
    key::folded(board)
}

/// Clears a slot, without the 64-bit shift for which a microcontroller would call a function.
#[inline(always)]
fn without(slots: u64, slot: u32) -> u64 {
    if !BRANCHES_ARE_CHEAP {
        slots & !(1 << slot)
    } else if slot < 32 {
        slots & !u64::from(1_u32 << slot)
    } else {
        slots & !(u64::from(1_u32 << (slot % 32)) << 32)
    }
}

/// The moves of some parents. Indices are taken modulo the lengths, which changes none of them
/// and spares the bounds checks.
struct List {
    /// The parent times 2048, plus the blank times 64, plus the slot.
    moves: [u16; LISTED + 1],
    /// By parent: one less than its lower bound, modulo 4.
    bounds: [u8; BATCH],
}

/// [`Puzzle::expand`](crate::search::Puzzle::expand) for boards with two blanks.
#[inline(always)]
pub fn expand(metric: Metric, parents: &mut [u64], mut visit: impl FnMut(Successor)) {
    let mut list = List { moves: [0; _], bounds: [0; _] };
    match metric {
        Metric::Move => list.expand::<{ Metric::Move as usize }>(parents, &mut visit),
        Metric::Slide => list.expand::<{ Metric::Slide as usize }>(parents, &mut visit),
        Metric::Step => list.expand::<{ Metric::Step as usize }>(parents, &mut visit),
    }
}

impl List {
    #[inline(always)]
    fn expand<const METRIC: usize>(
        &mut self,
        parents: &mut [u64],
        visit: &mut impl FnMut(Successor),
    ) {
        let mut done = 0;
        while done < parents.len().min(BATCH) {
            let count = self.fill::<METRIC>(parents, &mut done);
            self.make::<METRIC>(count, parents, visit);
        }
    }

    /// Lists the moves of the parents from `done` on, as many as fit, and makes their keys whole.
    /// Returns how many moves.
    #[inline(never)]
    fn fill<const METRIC: usize>(&mut self, parents: &mut [u64], done: &mut usize) -> usize {
        let metric = Metric::ALL[METRIC];
        let (mut parent, mut count) = (*done, 0);
        while parent < parents.len() && count < LISTED - MOST_MOVES {
            let key = parents[parent];
            let place = halves::place(key);
            let (pair, bounds) = (PAIRS[place % PAIRS.len()], BOUNDS[place]);
            let [first, second] = pair.map(|hole| MIRRORED_CODES[usize::from(hole / 8)]);
            parents[parent] = halves::restore(key, first ^ second);
            self.bounds[parent % BATCH] = tables::bound(bounds, metric).wrapping_sub(1) as u8;

            let (last_move, is_mirrored) = halves::note(key);
            let redundant = REDUNDANT[if last_move < REDUNDANT.len() { last_move } else { 0 }];
            let mut pieces =
                halves::slots(key, ROOMS[place >> CODE_BITS]) | tables::square_slots(bounds);
            if metric == Metric::Move {
                // Wherever the piece that has just moved could go now, it could have gone at once.
                pieces = without(pieces, redundant.moved_slot(is_mirrored));
            }
            let sleeping = (redundant, is_mirrored);
            count = self.land::<METRIC>(count, parent, pair[0], pieces, sleeping);
            count = self.land::<METRIC>(count, parent, pair[1], pieces, sleeping);
            parent += 1;
        }
        *done = parent;
        count
    }

    /// Lists the moves of `pieces` onto one blank, and returns the new count.
    #[inline(always)]
    fn land<const METRIC: usize>(
        &mut self,
        count: usize,
        parent: usize,
        hole: u8,
        pieces: u64,
        (redundant, is_mirrored): (Redundant, bool),
    ) -> usize {
        let blank = usize::from(hole / 8);
        let is_asleep = redundant.is_asleep(blank, is_mirrored);
        if BRANCHES_ARE_CHEAP && is_asleep {
            return count;
        }
        let arrivals = ARRIVALS.as_flattened()[usize::from(hole) - (8 - SIDES) * blank];
        let mut movers = select_unpredictable(is_asleep, 0, pieces) & arrivals;
        if Metric::ALL[METRIC] != Metric::Move {
            movers &= IN_ONE_UNIT[METRIC - 1][blank];
        }
        self.add(count, (parent << 11 | blank << 6) as u16, movers)
    }

    /// Lists `base` plus each slot in `movers`, and returns the new count.
    #[inline(always)]
    fn add(&mut self, mut count: usize, base: u16, mut movers: u64) -> usize {
        if BRANCHES_ARE_CHEAP {
            for (mut half, base) in [(movers as u32, base), ((movers >> 32) as u32, base + 32)] {
                while half != 0 {
                    self.moves[count % LISTED] = base + tables::column(half) as u16;
                    (count, half) = (count + 1, half & (half - 1));
                }
            }
            return count;
        }
        // There are seldom more than two, and writing two in any case costs less than guessing.
        for place in [count % LISTED, count % LISTED + 1] {
            self.moves[place] = base | movers.trailing_zeros() as u16;
            count += usize::from(movers != 0);
            movers &= movers.wrapping_sub(1);
        }
        while movers != 0 {
            self.moves[count % LISTED] = base | movers.trailing_zeros() as u16;
            (count, movers) = (count + 1, movers & (movers - 1));
        }
        count
    }

    #[inline(never)]
    fn make<const METRIC: usize>(
        &self,
        count: usize,
        parents: &[u64],
        visit: &mut impl FnMut(Successor),
    ) {
        for &listed in &self.moves[..count.min(LISTED)] {
            let parent = usize::from(listed >> 11) % BATCH;
            let number = MOVE_NUMBERS.as_flattened()[usize::from(listed) % 2048];
            let key = halves::fold(parents[parent] ^ FLIPS[usize::from(number)], number);
            let bound = tables::bound(BOUNDS[halves::place(key)], Metric::ALL[METRIC]);
            visit(Successor {
                key,
                detour: bound.wrapping_sub(self.bounds[parent].into()) % 4,
                parent,
            });
        }
    }
}
