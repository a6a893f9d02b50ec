//! Successors and their detours on boards with three blanks or more.
//!
//! The search key is the board's own, folded. Its note names the piece that has just moved.

use super::corridor::Corridors;
use super::geometry::{Cells, Metric};
use super::key::{self, NOTE, table};
use super::moves;
use super::pattern::Pattern;
use crate::search::{BRANCHES_ARE_CHEAP, Successor, detour};

/// By slot: its bit and that of its mirror image, each with the note that names the piece.
static NOTED: [[u64; 2]; 64] = table!(|slot: 64| [0; 2] => match key::piece_in(slot) {
    Some((shape, anchor)) => {
        let opposite = key::opposite(shape, anchor);
        [
            key::piece(shape, anchor) | (anchor as u64 + 1),
            key::piece(shape, opposite) | (opposite as u64 + 1),
        ]
    }
    None => [0; 2],
});

/// By note: every slot but those at the anchor that it names.
static OTHERS: [u64; 21] = table!(|note: 21| 0 => {
    let (mut slots, mut slot) = (key::SLOTS, 0);
    while slot < 64 {
        if NOTED[slot][0] & NOTE == note as u64 {
            slots &= !(1 << slot);
        }
        slot += 1;
    }
    slots
});

/// The lower bound of a folded key with any number of blanks.
pub fn lower_bound(key: u64, blank_count: u32, metric: Metric) -> u32 {
    Pattern::of(key::square(key), key::blanks(key), blank_count, metric)
        .map(|pattern| pattern.bound())
        .or_else(|| Some(Corridors::of(key, blank_count, metric)?.bound()))
        .unwrap_or(0)
}

/// [`Puzzle::expand`](crate::search::Puzzle::expand) with the best lower bound for these blanks.
#[inline(never)]
pub fn expand(
    metric: Metric,
    blank_count: u32,
    parents: &[u64],
    wanted: Option<u32>,
    mut visit: impl FnMut(Successor),
) {
    for (parent, &noted) in parents.iter().enumerate() {
        let mut from = Parent::new(noted, parent, metric, wanted);
        let change = |bound| move |key| detour(bound, lower_bound(key, blank_count, metric));
        if let Some(pattern) = Pattern::of(key::square(noted), from.blanks, blank_count, metric) {
            from.expand(|from, to| pattern.detour(from, to), change(pattern.bound()), &mut visit);
        } else if let Some(corridors) = Corridors::of(from.key, blank_count, metric) {
            from.pieces &= corridors.candidates(wanted);
            from.expand(
                |from, to| corridors.detour(from, to),
                change(corridors.bound()),
                &mut visit,
            );
        }
    }
}

/// [`Puzzle::expand`](crate::search::Puzzle::expand) with no lower bound, solved parents included.
#[inline(never)]
pub fn expand_unguided(metric: Metric, parents: &[u64], mut visit: impl FnMut(Successor)) {
    for (parent, &noted) in parents.iter().enumerate() {
        Parent::new(noted, parent, metric, None).expand(|_, _| 1, |_| 1, &mut visit);
    }
}

struct Parent {
    key: u64,
    /// The soldiers and dominoes that are worth moving.
    pieces: u64,
    blanks: Cells,
    place_in_batch: usize,
    metric: Metric,
    /// Bit `n` is set if a detour of `n` is wanted.
    wanted: u32,
}

impl Parent {
    #[inline(always)]
    fn new(noted: u64, place_in_batch: usize, metric: Metric, wanted: Option<u32>) -> Self {
        // Wherever the piece that has just moved could go now, it could have gone at once.
        let others = OTHERS.get((noted & NOTE) as usize).filter(|_| metric == Metric::Move);
        let pieces = noted & others.unwrap_or(&key::SLOTS);
        let wanted = wanted.map_or(!0, |detour| 1 << (detour % 32));
        Self {
            key: noted & !NOTE,
            pieces,
            blanks: key::blanks(noted),
            place_in_batch,
            metric,
            wanted,
        }
    }

    /// The detours come from a small piece's two slots, and from the key after the square's move.
    #[inline(always)]
    fn expand(
        &self,
        small_detour: impl Fn(usize, usize) -> u32,
        square_detour: impl Fn(u64) -> u32,
        visit: &mut impl FnMut(Successor),
    ) {
        let Self { key, pieces, blanks, place_in_batch: parent, metric, wanted } = *self;
        let mirrored = key::mirrored(key);
        moves::of_small_pieces(pieces, blanks, metric, |from, to| {
            let detour = small_detour(from, to);
            if BRANCHES_ARE_CHEAP && wanted >> (detour % 32) & 1 == 0 {
                return;
            }
            let after = |key: u64, side: usize| (key ^ NOTED[from][side]) & !NOTE | NOTED[to][side];
            visit(Successor { key: after(key, 0).min(after(mirrored, 1)), detour, parent });
        });
        moves::of_square(key, blanks, metric, |key| {
            let key = key::folded(key);
            visit(Successor { key, detour: square_detour(key), parent });
        });
    }
}
