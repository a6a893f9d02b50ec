//! Move generation for any board: each piece that can take a step floods the room around it.

use super::geometry::{ALL, Cells, Metric, Shape, cells_of, destinations};
use super::key::{self, table};
use crate::search::BRANCHES_ARE_CHEAP;

/// By slot: the shape and anchor.
static PIECES: [(Shape, u8); 64] = table!(|slot: 64| (Shape::Soldier, 0) => match key::piece_in(slot) {
    Some((shape, anchor)) => (shape, anchor as u8),
    None => (Shape::Soldier, 0),
});

/// Visits the old and new slot of every move by one of the soldiers and dominoes in `pieces`.
#[inline(always)]
pub fn of_small_pieces(
    pieces: u64,
    blanks: Cells,
    metric: Metric,
    mut visit: impl FnMut(usize, usize),
) {
    let can_step = |shape: Shape| key::pieces(shape, shape.can_step(blanks) & shape.fits(ALL));
    let mut movers = pieces
        & (can_step(Shape::Soldier) | can_step(Shape::Vertical) | can_step(Shape::Horizontal));
    let mut first_slot = 0;
    while movers != 0 {
        let from = if BRANCHES_ARE_CHEAP {
            // A word at a time.
            if movers as u32 == 0 {
                (movers, first_slot) = (movers >> 32, 32);
            }
            let word = movers as u32;
            movers ^= u64::from(word & word.wrapping_neg());
            (first_slot + word.trailing_zeros() as usize) % 64
        } else {
            let from = movers.trailing_zeros() as usize;
            movers &= movers - 1;
            from
        };
        let (shape, anchor) = PIECES[from];
        let anchor = usize::from(anchor) % 32;
        let reached = if BRANCHES_ARE_CHEAP && shape == Shape::Soldier {
            destinations(Shape::Soldier, anchor, blanks, metric)
        } else {
            destinations(shape, anchor, blanks, metric)
        };
        for to in cells_of(reached) {
            visit(from, (from - anchor + to) % 64);
        }
    }
}

/// Visits the key after every move of the square.
#[inline(always)]
pub fn of_square(key: u64, blanks: Cells, metric: Metric, mut visit: impl FnMut(u64)) {
    let from = key::square(key);
    if Shape::Square.can_step(blanks) >> from & 1 == 1 {
        for to in cells_of(destinations(Shape::Square, from, blanks, metric)) {
            visit(key ^ key::piece(Shape::Square, from ^ to));
        }
    }
}

/// Visits the key after every move.
#[inline(always)]
pub fn all(key: u64, metric: Metric, mut visit: impl FnMut(u64)) {
    let blanks = key::blanks(key);
    of_square(key, blanks, metric, &mut visit);
    of_small_pieces(key, blanks, metric, |from, to| visit(key ^ 1 << from ^ 1 << to));
}
