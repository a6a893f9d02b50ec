//! One step of the dynamic programme behind a best run.
//!
//! More energy, more coins and no streak are never worse. So a column keeps only its front: the
//! states that no other in the same lane matches in all three.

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

/// Writes the front after `front` to `next`, and returns its size, which is 0 if nothing survives.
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
    let coins_before = |link| State(front[Link(link).parent()]).coins();
    let mut size = 0;
    for (lane, tile) in column.into_iter().enumerate() {
        // By energy and streak. All enter the same cell, so the richest parent is the one to keep.
        let mut richest = [[Link::NONE; 2]; FULL_ENERGY as usize + 1];
        let (mut lowest, mut highest) = (richest.len(), 0);
        for (index, &parent) in front.iter().enumerate() {
            let parent = State(parent);
            let Some((action, after)) = parent.stance().reach(lane, tile, streak_cost) else {
                continue;
            };
            let energy = after.energy() as usize;
            (lowest, highest) = (lowest.min(energy), highest.max(energy));
            let link = &mut richest[energy][usize::from(after.is_streaking() && streak_cost > 0)];
            if *link == Link::NONE || parent.coins() > coins_before(*link) {
                *link = (index as u16) << 3 | action as u16;
            }
        }
        // The coins that it takes to join the front, without a streak and with one.
        let mut needed = [0; 2];
        for energy in (lowest..highest + 1).rev() {
            for (streak, &link) in richest[energy].iter().enumerate() {
                if link == Link::NONE || coins_before(link) < needed[streak] {
                    continue;
                }
                let coins = coins_before(link);
                needed[streak] = coins + 1;
                needed[1] = needed[1].max(coins + 1);
                let stance = Stance::new(lane, energy as u32, Link(link).action() != Action::Stay);
                next[size] = State::new(coins + u32::from(tile == Tile::Coin), stance).0;
                *trail.get_mut(size).ok_or(Full)? = link;
                size += 1;
            }
        }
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
