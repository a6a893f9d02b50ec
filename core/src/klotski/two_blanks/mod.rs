//! Move generation with exactly two blanks, which is nearly every level that people play.
//!
//! The blanks alone decide which slots could move, so one mask per blank finds every move, and a
//! move is then one number to XOR into the key. The key carries its own place in the table of
//! lower bounds, and is mirrored by swapping its words.
//!
//! A board has about three moves, and no processor can predict how many. So the moves of a whole
//! batch of boards are listed first, and one loop with no branch in it then makes them all. A
//! microcontroller predicts nothing, and makes each move as it finds it.

mod halves;
mod landing;
mod parent;
mod tables;

use super::geometry::{COLUMNS, Metric};
use super::key;
use crate::search::{BATCH, BRANCHES_ARE_CHEAP, Successor};
use parent::{Parent, successor};
use tables::{MOVE_NUMBERS, PAIRS};

pub use halves::NOTE;

/// Six soldiers round two blanks, each with two places to go.
const MOST_MOVES: usize = 12;
const LISTED: usize = 128;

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

/// [`Puzzle::expand`](crate::search::Puzzle::expand) for boards with two blanks.
#[inline(always)]
pub fn expand(metric: Metric, parents: &mut [u64], mut visit: impl FnMut(Successor)) {
    match metric {
        Metric::Move if BRANCHES_ARE_CHEAP => expand_moves(parents, &mut visit),
        _ if BRANCHES_ARE_CHEAP => expand_finer(metric, parents, &mut visit),
        Metric::Move => List::expand::<{ Metric::Move as usize }>(parents, &mut visit),
        Metric::Slide => List::expand::<{ Metric::Slide as usize }>(parents, &mut visit),
        Metric::Step => List::expand::<{ Metric::Step as usize }>(parents, &mut visit),
    }
}

/// It has a name of its own so that a linker script can put this metric's code in RAM.
#[inline(never)]
fn expand_moves(parents: &[u64], visit: &mut impl FnMut(Successor)) {
    expand_unlisted(Metric::Move, parents, visit);
}

#[inline(never)]
fn expand_finer(metric: Metric, parents: &[u64], visit: &mut impl FnMut(Successor)) {
    expand_unlisted(metric, parents, visit);
}

#[inline(always)]
fn expand_unlisted(metric: Metric, parents: &[u64], visit: &mut impl FnMut(Successor)) {
    for (index, &key) in parents.iter().take(BATCH).enumerate() {
        let parent = Parent::new(key, metric);
        expand_onto(&parent, index, parent.holes[0], metric, visit);
        expand_onto(&parent, index, parent.holes[1], metric, visit);
    }
}

/// Makes the moves onto one blank. A loop over the two would run out of registers.
#[inline(always)]
fn expand_onto(
    parent: &Parent,
    index: usize,
    hole: usize,
    metric: Metric,
    visit: &mut impl FnMut(Successor),
) {
    let (blank, movers) = parent.movers(hole, metric);
    let [low, high] = [movers as u32, (movers >> 32) as u32];
    for (mut slots, first_column) in [(low, 0), (high, 32)] {
        while slots != 0 {
            let number = MOVE_NUMBERS[blank][first_column + tables::column(slots) % 32];
            visit(successor(parent.whole, parent.bound, number, index, metric));
            slots &= slots - 1;
        }
    }
}

/// The moves of some parents. Indices are taken modulo the lengths, which changes none of them
/// and spares the bounds checks.
struct List {
    /// The parent times 2048, plus the blank times 64, plus the slot.
    moves: [u16; LISTED + 1],
    /// By parent.
    bounds: [u8; BATCH],
}

impl List {
    #[inline(always)]
    fn expand<const METRIC: usize>(parents: &mut [u64], visit: &mut impl FnMut(Successor)) {
        let (mut list, mut done) = (Self { moves: [0; _], bounds: [0; _] }, 0);
        while done < parents.len().min(BATCH) {
            let count = list.fill::<METRIC>(parents, &mut done);
            list.make::<METRIC>(count, parents, visit);
        }
    }

    /// Lists the moves of the parents from `done` on, as many as fit, and makes their keys whole.
    /// Returns how many moves.
    #[inline(never)]
    fn fill<const METRIC: usize>(&mut self, parents: &mut [u64], done: &mut usize) -> usize {
        let metric = Metric::ALL[METRIC];
        let (mut index, mut count) = (*done, 0);
        while index < parents.len() && count < LISTED - MOST_MOVES {
            let parent = Parent::new(parents[index], metric);
            (parents[index], self.bounds[index % BATCH]) = (parent.whole, parent.bound);
            for hole in parent.holes {
                let (blank, movers) = parent.movers(hole, metric);
                count = self.add(count, (index << 11 | blank << 6) as u16, movers);
            }
            index += 1;
        }
        *done = index;
        count
    }

    /// Lists `base` plus each slot in `movers`, and returns the new count.
    #[inline(always)]
    fn add(&mut self, mut count: usize, base: u16, mut movers: u64) -> usize {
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
            visit(successor(
                parents[parent],
                self.bounds[parent],
                number,
                parent,
                Metric::ALL[METRIC],
            ));
        }
    }
}
