//! Move generation with exactly two blanks, which is nearly every level that people play.
//!
//! The blanks alone decide which slots could move, so one mask per blank finds every move, and a
//! move is then one number to XOR into the key. The key carries its own place in the table of
//! lower bounds, and is mirrored by swapping its words.
//!
//! A board has about three moves, and no processor can predict how many. So the masks of a whole
//! batch of boards are listed first, and one loop with no branch in it then makes all their moves.
//! A microcontroller predicts nothing, and makes each move as it finds it.

mod halves;
mod landing;
mod parent;
mod tables;

use core::hint::select_unpredictable;

use super::geometry::{COLUMNS, Metric};
use super::key;
use crate::search::{BATCH, BRANCHES_ARE_CHEAP, Successor};
use parent::{Parent, successor};
use tables::MOVE_NUMBERS;

pub use halves::NOTE;

/// Each blank of a batch may take an entry in a [`List`].
const LISTED: usize = 2 * BATCH;

/// The search key of a board's key.
#[inline]
pub fn pack(board: u64) -> u64 {
    halves::fold(halves::split(board, key::blanks(board))) & !NOTE
}

/// The board's key of a search key.
#[inline(always)]
pub fn unpack(folded: u64) -> u64 {
    halves::join(folded)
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
pub fn expand(metric: Metric, parents: &[u64], mut visit: impl FnMut(Successor)) {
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
    for (mut slots, word) in [(low, 0), (high, 1)] {
        while slots != 0 {
            let number = MOVE_NUMBERS[blank][word * 32 + tables::column(slots) % 32];
            visit(successor(parent.key, parent.bound, (word, number), index, metric));
            slots &= slots - 1;
        }
    }
}

/// The blanks of a batch onto which something can move. Indices are taken modulo the lengths, which
/// changes none of them and spares the bounds checks.
struct List {
    /// By entry: the slots that move.
    movers: [u64; LISTED + 1],
    /// By entry: the parent, and the blank.
    parents: [u8; LISTED],
    blanks: [u8; LISTED],
    /// By parent.
    keys: [u64; BATCH],
    bounds: [u8; BATCH],
}

impl List {
    #[inline(always)]
    fn expand<const METRIC: usize>(parents: &[u64], visit: &mut impl FnMut(Successor)) {
        let mut list =
            Self { movers: [0; _], parents: [0; _], blanks: [0; _], keys: [0; _], bounds: [0; _] };
        let count = list.fill::<METRIC>(parents);
        list.make::<METRIC>(count, visit);
    }

    /// Returns how many entries there are.
    #[inline(never)]
    fn fill<const METRIC: usize>(&mut self, parents: &[u64]) -> usize {
        let (metric, mut count) = (Metric::ALL[METRIC], 0);
        for (index, &key) in parents[..parents.len().min(BATCH)].iter().enumerate() {
            let parent = Parent::new(key, metric);
            (self.keys[index], self.bounds[index]) = (parent.key, parent.bound);
            for hole in parent.holes {
                let ((blank, movers), at) = (parent.movers(hole, metric), count % LISTED);
                (self.movers[at], self.parents[at], self.blanks[at]) =
                    (movers, index as u8, blank as u8);
                count += usize::from(movers != 0);
            }
        }
        count
    }

    /// Makes one move a turn, and steps to the next entry without a branch.
    #[inline(never)]
    fn make<const METRIC: usize>(&self, count: usize, visit: &mut impl FnMut(Successor)) {
        let (mut at, mut movers) = (0, self.movers[0]);
        while at < count.min(LISTED) {
            let (parent, slot) =
                (usize::from(self.parents[at]) % BATCH, movers.trailing_zeros() as usize % 64);
            let number = MOVE_NUMBERS[usize::from(self.blanks[at])][slot];
            visit(successor(
                self.keys[parent],
                self.bounds[parent],
                (slot / 32, number),
                parent,
                Metric::ALL[METRIC],
            ));
            let rest = movers & movers.wrapping_sub(1);
            movers = select_unpredictable(rest == 0, self.movers[at + 1], rest);
            at += usize::from(rest == 0);
        }
    }
}
