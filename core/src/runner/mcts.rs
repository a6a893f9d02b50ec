//! The `mcts` agent: Monte Carlo tree search over the columns in sight.
//!
//! The track holds no chance and no opponent, so a node is worth its best rollout, not their mean.

use bytemuck::{Pod, Zeroable};
use fixed::types::U16F16;

use super::stance::Stance;
use super::{Action, Column, LANES, SIGHT, Situation, Tile};
use crate::effort::{Cycles, Dice, inverse_root};
use crate::search::Full;

const NODES: usize = 1000;
/// In a reward, where a coin is 1.
const PER_ENERGY: u32 = 4;
/// Lifts every survival above every death, whose reward grows with the ticks that it lasted.
const FOR_SURVIVING: u32 = PER_ENERGY * SIGHT as u32;
/// The bonus of a node with one visit, in the same unit.
const EXPLORATION: u32 = 40 * PER_ENERGY;
const CYCLES_PER_LEVEL: u32 = 300;
const CYCLES_PER_ROLLOUT_TICK: u32 = 130;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Node {
    stance: u16,
    coins: u16,
    parent: u16,
    /// The children are next to each other.
    first_child: u16,
    children: u8,
    /// How many of them have more to explore; 1 for a leaf that can grow.
    open: u8,
    visits: u16,
    best_reward: u16,
    action: u16,
}

impl Node {
    fn children(&self) -> core::ops::Range<usize> {
        self.first_child.into()..usize::from(self.first_child) + usize::from(self.children)
    }

    fn promise(&self) -> u32 {
        let bonus = U16F16::from(inverse_root(self.visits)).wrapping_mul_int(EXPLORATION);
        u32::from(self.best_reward) + bonus.to_num::<u32>()
    }
}

pub struct Mcts {
    dice: Dice,
    used: usize,
}

impl Mcts {
    pub fn new(seed: u64) -> Self {
        Self { dice: Dice::new(seed), used: 0 }
    }

    pub fn advance(
        &mut self,
        work: u32,
        situation: &Situation,
        buffer: &mut [u32],
    ) -> Result<Option<Action>, Full> {
        let words = buffer.get_mut(..NODES * size_of::<Node>() / size_of::<u32>()).ok_or(Full)?;
        let nodes: &mut [Node] = bytemuck::try_cast_slice_mut(words).map_err(|_| Full)?;
        let sight = &situation.ahead[..situation.ahead.len().min(SIGHT)];
        if self.used == 0 {
            let stance = Stance::of(situation.runner).0 as u16;
            (nodes[0], self.used) = (Node { stance, open: 1, ..Node::zeroed() }, 1);
        }
        let mut allowance = Cycles::new(work);
        while nodes[0].open > 0 && self.used + LANES <= NODES {
            let (leaf, depth) = select(nodes);
            let rest = sight.get(depth..).unwrap_or_default();
            self.expand(nodes, leaf, rest, situation.streak_cost);
            back_up(nodes, leaf);
            let ticks = rest.len() as u32 * u32::from(nodes[leaf].children);
            let cycles = (depth as u32 + 2) * CYCLES_PER_LEVEL + ticks * CYCLES_PER_ROLLOUT_TICK;
            if allowance.is_spent_after(cycles) {
                return Ok(None);
            }
        }
        let best = nodes[nodes[0].children()].iter().max_by_key(|child| child.best_reward);
        Ok(Some(best.map_or(Action::Stay, |child| Action::ALL[usize::from(child.action)])))
    }

    /// Gives a leaf a child in each lane that it can reach, with a rollout from each.
    fn expand(&mut self, nodes: &mut [Node], leaf: usize, sight: &[Column], streak_cost: u8) {
        let mut node = Node { first_child: self.used as u16, open: 0, ..nodes[leaf] };
        if let Some((next, rest)) = sight.split_first() {
            for (lane, &tile) in next.iter().enumerate() {
                let reached = Stance(node.stance.into()).reach(lane, tile, streak_cost);
                let Some((action, after)) = reached else { continue };
                let coins = node.coins + u16::from(tile == Tile::Coin);
                let child = Node {
                    stance: after.0 as u16,
                    coins,
                    parent: leaf as u16,
                    open: (!rest.is_empty()).into(),
                    visits: 1,
                    best_reward: self.roll_out(after, coins.into(), rest, streak_cost) as u16,
                    action: action as u16,
                    ..Node::zeroed()
                };
                node.children += 1;
                node.open += child.open;
                node.best_reward = node.best_reward.max(child.best_reward);
                nodes[self.used] = child;
                self.used += 1;
            }
        }
        nodes[leaf] = node;
    }

    /// Takes any power-up in reach, and otherwise the cheapest action, with a rare swerve.
    fn roll_out(&mut self, mut stance: Stance, mut coins: u32, sight: &[Column], cost: u8) -> u32 {
        for (tick, column) in sight.iter().enumerate() {
            let random = self.dice.roll();
            let own = stance.lane();
            let mut sides = [own.wrapping_sub(1), own + 1];
            if random >> 31 == 1 {
                sides = [sides[1], sides[0]];
            }
            let is_swerving = random >> 27 & 15 == 0;
            let is_tempting = |&lane: &usize| match column.get(lane) {
                Some(Tile::PowerUp) => true,
                Some(Tile::Empty | Tile::Coin) => is_swerving,
                _ => false,
            };
            let lane = match column[own] {
                Tile::PowerUp => own,
                _ => sides.into_iter().find(is_tempting).unwrap_or(own),
            };
            let Some((_, after)) = stance.reach(lane, column[lane], cost) else {
                return FOR_SURVIVING - PER_ENERGY * (sight.len() - tick) as u32;
            };
            (stance, coins) = (after, coins + u32::from(column[lane] == Tile::Coin));
        }
        FOR_SURVIVING + PER_ENERGY * stance.energy() + coins
    }
}

/// Follows the most promising open children down to a leaf. Gives its index and depth.
fn select(nodes: &[Node]) -> (usize, usize) {
    let (mut index, mut depth) = (0, 0);
    loop {
        let mut best = (0, index);
        for child in nodes[index].children().filter(|&child| nodes[child].open > 0) {
            let promise = nodes[child].promise();
            if promise >= best.0 {
                best = (promise, child);
            }
        }
        if best.1 <= index {
            return (index, depth);
        }
        (index, depth) = (best.1, depth + 1);
    }
}

/// Tells a leaf's ancestors its reward, and closes those that have nothing left to explore.
fn back_up(nodes: &mut [Node], mut index: usize) {
    while index != 0 {
        nodes[index].visits += 1;
        let child = nodes[index];
        index = child.parent.into();
        let parent = &mut nodes[index];
        parent.best_reward = parent.best_reward.max(child.best_reward);
        parent.open -= u8::from(child.open == 0);
    }
}
