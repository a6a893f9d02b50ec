//! Move generation with exactly two blanks, which is nearly every level that people play.
//!
//! The blanks alone decide which slots could move, so one mask per blank finds every move, and a
//! move is then three numbers to XOR: into the key, into its mirror image, and into the board's
//! place in the table of lower bounds.
//!
//! A board has about three moves, and no processor can predict how many. So the masks of a whole
//! batch of boards are gathered first, and one loop with no branch in it then empties them all.

use core::hint::select_unpredictable;

use super::geometry::{CELLS, Metric};
use super::key;
use super::landings::{self, PLACES, TABLES};
use crate::search::{BATCH, Successor};

const HOLES: usize = 2 * BATCH;

/// The blanks of a batch onto which some piece can move. Indices are taken modulo the lengths,
/// which changes none of them and spares the bounds checks.
struct Holes {
    /// The slots that can land on each; the first empty set ends the list.
    movers: [u64; HOLES + 1],
    blank: [u8; HOLES],
    parent: [u8; HOLES],
    /// By parent: its mirror image, its place, and one less than its lower bound, modulo 4.
    mirrored: [u64; BATCH],
    place: [u16; BATCH],
    bound: [u8; BATCH],
}

/// [`Puzzle::expand`](crate::search::Puzzle::expand) for boards with two blanks.
#[inline(never)]
pub fn expand(metric: Metric, parents: &[u64], mut visit: impl FnMut(Successor)) {
    let mut holes = Holes {
        movers: [0; _],
        blank: [0; _],
        parent: [0; _],
        mirrored: [0; _],
        place: [0; _],
        bound: [0; _],
    };
    match metric {
        Metric::Move => holes.gather::<{ Metric::Move as usize }>(parents),
        Metric::Slide => holes.gather::<{ Metric::Slide as usize }>(parents),
        Metric::Step => holes.gather::<{ Metric::Step as usize }>(parents),
    }

    let (mut hole, mut movers) = (0, holes.movers[0]);
    while movers != 0 && hole < HOLES {
        let parent = usize::from(holes.parent[hole]) % BATCH;
        let blank = usize::from(holes.blank[hole]);
        let chosen = usize::from(TABLES.moves[blank][movers.trailing_zeros() as usize]);
        let [flips, mirrored_flips] = TABLES.flips[chosen];
        let bounds =
            TABLES.bounds[usize::from(holes.place[parent] ^ TABLES.shifts[chosen]) % PLACES];
        visit(Successor {
            key: (parents[parent] & !key::NOTE ^ flips)
                .min(holes.mirrored[parent] ^ mirrored_flips),
            detour: u32::from(
                landings::bound(bounds, metric).wrapping_sub(holes.bound[parent]) % 4,
            ),
            parent,
        });
        movers &= movers - 1;
        let next = holes.movers[hole + 1];
        hole += usize::from(movers == 0);
        movers = select_unpredictable(movers == 0, next, movers);
    }
}

impl Holes {
    #[inline(never)]
    fn gather<const METRIC: usize>(&mut self, parents: &[u64]) {
        let metric = Metric::ALL[METRIC];
        // A loop of its own, so that it vectorises.
        for (mirrored, &key) in self.mirrored.iter_mut().zip(parents) {
            *mirrored = key::mirrored(key);
        }
        let mut count = 0;
        for (parent, &key) in parents[..parents.len().min(BATCH)].iter().enumerate() {
            let blanks = key::blanks(key);
            let first = (blanks | 1 << (CELLS - 1)).trailing_zeros() as usize;
            let second = (blanks | 1).ilog2() as usize;
            let place = landings::place(key::square(key), first, second);
            let bounds = TABLES.bounds[place % PLACES];
            self.place[parent] = place as u16;
            self.bound[parent] = landings::bound(bounds, metric).wrapping_sub(1);

            let pieces = key::pieces_to_move(key, metric) | landings::square_slots(bounds);
            let sides = TABLES.sides[second.wrapping_sub(first) % TABLES.sides.len()];
            for (blank, side) in [(first, sides[0]), (second, sides[1])] {
                let mut movers = pieces & TABLES.arrivals[blank][side as usize];
                if metric != Metric::Move {
                    movers &= TABLES.in_one_unit[METRIC - 1][blank];
                }
                let hole = count % HOLES;
                (self.movers[hole], self.blank[hole], self.parent[hole]) =
                    (movers, blank as u8, parent as u8);
                count += usize::from(movers != 0);
            }
        }
    }
}
