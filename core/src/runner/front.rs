//! One step of the dynamic programme behind a best run.
//!
//! More energy, more coins and no streak are never worse. So a column keeps only its front: the
//! states that no other in the same lane matches in all three.

use core::ops::Range;

use super::stance::Stance;
use super::{Action, Column, FULL_ENERGY, LANES, Tile};
use crate::search::Full;

/// The most columns that a best run looks ahead. Their coins fit in a word beside a stance.
pub const MAX_COLUMNS: usize = 4_000_000;
/// The most states in a front: one for each stance.
pub const WIDEST: usize = LANES * 2 * FULL_ENERGY as usize;

/// Coins above a stance, so that the greatest has most coins, and then most energy.
#[derive(Clone, Copy)]
pub struct State(pub u32);

impl State {
    pub fn new(coins: u32, stance: Stance) -> Self {
        Self(coins << Stance::BITS | stance.0)
    }

    pub fn coins(self) -> u32 {
        self.0 >> Stance::BITS
    }

    pub fn stance(self) -> Stance {
        Stance(self.0 & ((1 << Stance::BITS) - 1))
    }
}

/// The index of a front's best state.
pub fn best(front: &[u32]) -> usize {
    (0..front.len()).max_by_key(|&index| front[index]).unwrap_or(0)
}

/// How a state was reached: the index of its parent in the front before, above the action.
#[derive(Clone, Copy)]
struct Link(u16);

impl Link {
    const NONE: u16 = u16::MAX;

    fn parent(self) -> usize {
        usize::from(self.0 >> 3)
    }

    fn action(self) -> Action {
        Action::ALL.get(usize::from(self.0 & 7)).copied().unwrap_or(Action::Stay)
    }
}

/// The best way found into one cell, for each energy and streak.
///
/// All of them collect the same tile, so the parent with most coins is the one to keep.
struct Arrivals {
    /// Indexed by twice the energy, plus 1 for no streak: the greater index is never worse off.
    links: [u16; 2 * (FULL_ENERGY as usize + 1)],
    lowest: usize,
    highest: usize,
}

impl Arrivals {
    /// Tries one action from some states of one lane. Inlined, it would run out of registers.
    #[inline(never)]
    fn add(&mut self, front: &[u32], parents: Range<usize>, action: Action, tile: Tile, cost: u8) {
        let is_rested = usize::from(action == Action::Stay || cost == 0);
        for index in parents {
            let parent = State(front[index]);
            let Some(after) = parent.stance().enter(action, 0, tile, cost) else { continue };
            let slot = 2 * after.energy() as usize + is_rested;
            (self.lowest, self.highest) = (self.lowest.min(slot), self.highest.max(slot));
            let link = &mut self.links[slot];
            // An empty slot's link points past the end of any front.
            let rival = front.get(Link(*link).parent());
            if rival.is_none_or(|&rival| parent.coins() > State(rival).coins()) {
                *link = (index as u16) << 3 | action as u16;
            }
        }
    }

    /// Gives `keep` each link that nothing dominates, with its energy and its parent's coins.
    #[inline(never)]
    fn prune(
        &self,
        front: &[u32],
        mut keep: impl FnMut(Link, u32, u32) -> Option<()>,
    ) -> Option<()> {
        // The coins that it takes to join the front, with a streak and without.
        let mut needed = [0; 2];
        let links = self.links.get(self.lowest..self.highest + 1).unwrap_or_default();
        for (offset, &link) in links.iter().enumerate().rev() {
            let Some(&parent) = front.get(Link(link).parent()) else { continue };
            let (slot, coins) = (self.lowest + offset, State(parent).coins());
            if coins >= needed[slot & 1] {
                needed[slot & 1] = coins + 1;
                needed[0] = needed[0].max(coins + 1);
                keep(Link(link), slot as u32 / 2, coins)?;
            }
        }
        Some(())
    }
}

/// Writes the front after `front` to `next`, and returns its size, which is 0 if nothing survives.
/// A front's states are in order of lane.
///
/// A front that is not empty also writes one more than that many entries to the start of `trail`:
/// a link for each state, and then the size.
pub fn extend(
    front: &[u32],
    column: Column,
    streak_cost: u8,
    next: &mut [u32],
    trail: &mut [u16],
) -> Result<usize, Full> {
    let start_of = |lane| front.partition_point(|&state| State(state).stance().lane() < lane);
    let starts = [0, start_of(1), start_of(2), front.len()];
    let mut size = 0;
    for (lane, &tile) in column.iter().enumerate() {
        let mut arrivals = Arrivals { links: [Link::NONE; _], lowest: usize::MAX, highest: 0 };
        for from in 0..LANES {
            if let Some(action) = Stance::new(from, 0, false).way_into(lane, tile) {
                arrivals.add(front, starts[from]..starts[from + 1], action, tile, streak_cost);
            }
        }
        let keep = |link: Link, energy, coins| {
            let stance = Stance::new(lane, energy, link.action() != Action::Stay);
            next[size] = State::new(coins + u32::from(tile == Tile::Coin), stance).0;
            *trail.get_mut(size)? = link.0;
            size += 1;
            Some(())
        };
        arrivals.prune(front, keep).ok_or(Full)?;
    }
    if size > 0 {
        *trail.get_mut(size).ok_or(Full)? = size as u16;
    }
    Ok(size)
}

/// The actions that led to a state of the last front of a trail, last first.
pub struct Retrace<'t> {
    pub trail: &'t [u16],
    /// The state's index, in the front that has been reached.
    pub index: usize,
}

impl Iterator for Retrace<'_> {
    type Item = Action;

    fn next(&mut self) -> Option<Action> {
        let (&size, rest) = self.trail.split_last()?;
        let (earlier, links) = rest.split_at(rest.len().checked_sub(size.into())?);
        let link = Link(*links.get(self.index)?);
        (self.trail, self.index) = (earlier, link.parent());
        Some(link.action())
    }
}
