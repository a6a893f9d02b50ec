//! One board's moves: which there are, and where each leads.

use core::hint::{cold_path, select_unpredictable};

use super::halves::{self, CODE_BITS};
use super::landing::{Redundant, SIDES};
use super::tables::{
    self, ARRIVALS, BOUNDS, FLIPS, IN_ONE_UNIT, MIRRORED_CODES, PAIRS, REDUNDANT, ROOMS,
};
use crate::klotski::geometry::Metric;
use crate::search::{BRANCHES_ARE_CHEAP, Successor};

pub struct Parent {
    /// The key with both its places.
    pub whole: u64,
    /// One less than the lower bound, modulo 4.
    pub bound: u8,
    /// The blanks, as in [`PAIRS`].
    pub holes: [usize; 2],
    /// The slots that are worth moving.
    pieces: u64,
    redundant: Redundant,
    is_mirrored: bool,
}

impl Parent {
    #[inline(always)]
    pub fn new(key: u64, metric: Metric) -> Self {
        let place = halves::place(key);
        let (holes, bounds) =
            (PAIRS[place % PAIRS.len()].each_ref().map(|&hole| usize::from(hole)), BOUNDS[place]);
        let [first, second] = holes.map(|hole| MIRRORED_CODES[hole / 8]);
        let (last_move, mut is_mirrored) = halves::note(key);
        let mut redundant = REDUNDANT[if last_move < REDUNDANT.len() { last_move } else { 0 }];
        if BRANCHES_ARE_CHEAP && is_mirrored {
            cold_path();
            (redundant, is_mirrored) = (redundant.mirrored(), false);
        }
        let mut pieces =
            halves::slots(key, ROOMS[place >> CODE_BITS]) | tables::square_slots(bounds);
        if metric == Metric::Move {
            // Wherever the piece that has just moved could go now, it could have gone at once.
            pieces = without(pieces, redundant.moved_slot(is_mirrored));
        }
        Self {
            whole: halves::restore(key, first ^ second),
            bound: tables::bound(bounds, metric).wrapping_sub(1) as u8,
            holes,
            pieces,
            redundant,
            is_mirrored,
        }
    }

    /// A hole's cell, and the slots to move onto it.
    #[inline(always)]
    pub fn movers(&self, hole: usize, metric: Metric) -> (usize, u64) {
        let blank = hole / 8;
        let is_asleep = self.redundant.is_asleep(blank, self.is_mirrored);
        if BRANCHES_ARE_CHEAP && is_asleep {
            return (blank, 0);
        }
        let arrivals = ARRIVALS.as_flattened()[hole - (8 - SIDES) * blank];
        let mut movers = select_unpredictable(is_asleep, 0, self.pieces) & arrivals;
        if metric != Metric::Move {
            movers &= IN_ONE_UNIT[metric as usize - 1][blank];
        }
        (blank, movers)
    }
}

/// Makes the move that has this number, from a [`Parent`]'s `whole` and `bound`.
#[inline(always)]
pub fn successor(whole: u64, bound: u8, number: u16, parent: usize, metric: Metric) -> Successor {
    let key = halves::fold(whole ^ FLIPS[usize::from(number)], number);
    let after = tables::bound(BOUNDS[halves::place(key)], metric);
    Successor { key, detour: after.wrapping_sub(bound.into()) % 4, parent }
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
