//! Successors and their detours on boards with three blanks or more.

use super::corridor::Corridors;
use super::geometry::Metric;
use super::key::{self, table};
use super::moves;
use super::pattern::Pattern;
use crate::search::{Successor, detour};

/// By slot: its bit and that of its mirror image, each with the note that names the piece.
pub static NOTED: [[u64; 2]; 64] = table!(|slot: 64| [0; 2] => match key::piece_in(slot) {
    Some((shape, anchor)) => {
        let opposite = key::opposite(shape, anchor);
        [
            key::piece(shape, anchor) | key::note(anchor),
            key::piece(shape, opposite) | key::note(opposite),
        ]
    }
    None => [0; 2],
});

/// The lower bound of a folded key with any number of blanks.
pub fn lower_bound(key: u64, blank_count: u32, metric: Metric) -> u32 {
    Pattern::of(key::square(key), key::blanks(key), blank_count, metric)
        .map(|pattern| pattern.bound())
        .or_else(|| Some(Corridors::of(key, blank_count, metric)?.bound()))
        .unwrap_or(0)
}

/// [`Puzzle::expand`](crate::search::Puzzle::expand) for any number of blanks.
#[inline(never)]
pub fn expand(metric: Metric, blank_count: u32, parents: &[u64], mut visit: impl FnMut(Successor)) {
    for (parent, &noted) in parents.iter().enumerate() {
        let (key, mirrored) = (noted & !key::NOTE, key::mirrored(noted));
        let (pieces, blanks) = (key::pieces_to_move(noted, metric), key::blanks(key));
        let mut small_move = |from: usize, to: usize, detour| {
            let after =
                |key: u64, side: usize| (key ^ NOTED[from][side]) & !key::NOTE | NOTED[to][side];
            visit(Successor { key: after(key, 0).min(after(mirrored, 1)), detour, parent });
        };
        let bound =
            if let Some(pattern) = Pattern::of(key::square(key), blanks, blank_count, metric) {
                moves::of_small_pieces(pieces, blanks, metric, |from, to| {
                    small_move(from, to, pattern.detour(from, to));
                });
                pattern.bound()
            } else if let Some(corridors) = Corridors::of(key, blank_count, metric) {
                moves::of_small_pieces(pieces, blanks, metric, |from, to| {
                    small_move(from, to, corridors.detour(from, to));
                });
                corridors.bound()
            } else {
                continue;
            };
        moves::of_square(key, blanks, metric, |key| {
            let key = key::folded(key);
            visit(Successor {
                key,
                detour: detour(bound, lower_bound(key, blank_count, metric)),
                parent,
            });
        });
    }
}
