//! One board's moves: which there are, and where each leads.

use super::halves::{self, NOTE};
use super::landing::{Redundant, SIDES};
use super::tables::{self, ARRIVALS, BOUNDS, FLIPS, HIGH_MOVES, MASKS, PAIRS, REDUNDANT};
use crate::klotski::geometry::Metric;
use crate::search::Successor;

pub struct Parent {
    /// The key without its note.
    pub key: u64,
    /// One less than the lower bound, modulo 4.
    pub bound: u8,
    /// The blanks, as in [`PAIRS`].
    pub holes: [usize; 2],
    /// The slots that are worth moving.
    pieces: u64,
    redundant: Redundant,
}

impl Parent {
    #[inline(always)]
    pub fn new(key: u64, metric: Metric) -> Self {
        let (bounds, redundant) = (BOUNDS[halves::place(key)], REDUNDANT[halves::note(key)]);
        let mut pieces = halves::slots(key) | tables::square_slots(bounds);
        if metric == Metric::Move {
            // Wherever the piece that has just moved could go now, it could have gone at once.
            pieces = without(pieces, redundant.moved_slot());
        }
        Self {
            key: key & !NOTE,
            bound: tables::bound(bounds, metric).wrapping_sub(1) as u8,
            holes: PAIRS[halves::blanks_code(key)].each_ref().map(|&hole| usize::from(hole)),
            pieces,
            redundant,
        }
    }

    /// A hole's cell, and the slots to move onto it.
    #[inline(always)]
    pub fn movers(&self, hole: usize, metric: Metric) -> (usize, u64) {
        let (arrivals, blank) = (&ARRIVALS.as_flattened()[hole], hole / MASKS);
        let mut worth = arrivals[usize::from(self.redundant.is_asleep(blank))];
        if metric != Metric::Move {
            // The piece that has just moved could not have come here before.
            worth |= arrivals[0] & !without(!0, self.redundant.moved_slot());
            worth &= ARRIVALS[blank][SIDES][metric as usize - 1];
        }
        (blank, self.pieces & worth)
    }
}

/// Makes a move from a [`Parent`]'s `key` and `bound`, given its slot's word and its number.
#[inline(always)]
pub fn successor(
    key: u64,
    bound: u8,
    (word, number): (usize, u8),
    parent: usize,
    metric: Metric,
) -> Successor {
    let key = halves::fold(key ^ FLIPS[word * HIGH_MOVES + usize::from(number)]);
    let after = tables::bound(BOUNDS[halves::place(key)], metric);
    Successor { key, detour: after.wrapping_sub(bound.into()) % 4, parent }
}

/// Clears a slot, without the 64-bit shift for which a microcontroller would call a function.
#[inline(always)]
fn without(slots: u64, slot: u32) -> u64 {
    if usize::BITS == 64 {
        return slots & !(1 << slot);
    }
    let (bit, is_high) = (1_u32.rotate_left(slot), slot / 32);
    slots & !(u64::from(bit * is_high) << 32 | u64::from(bit ^ (bit * is_high)))
}
