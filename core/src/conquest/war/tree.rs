//! Monte Carlo tree search for any number of factions, each of which seeks its own gain.
//!
//! Pricing the orders is nearly all the work. So a node keeps the troops that its order leaves, and
//! the way down the tree prices nothing.

use bytemuck::{Pod, Zeroable};
use fixed::types::{I2F30, I16F16, U16F16};
use heapless::Vec;

use super::{MAX_FACTIONS, NOBODY, Order, Outlook, TURNS, Theatre, War};
use crate::conquest::MAX_CITIES;
use crate::effort::{Dice, inverse_root};

const NODES: usize = 8192;
/// The buffer that a [`Council`](super::Council) needs: 96 KiB.
pub const POOL_WORDS: usize = NODES * size_of::<Node>() / size_of::<u32>();

const DEEPEST: usize = 24;
/// A rollout plays to the end of this many turns after the one in which it starts.
const ROLLOUT_TURNS: u8 = 2;
const EXPLORATION: U16F16 = U16F16::lit("0.07");
/// As many troops are worth one unit of resources, while there is time to use them.
const TROOPS_PER_RESOURCE: i32 = 8;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Node {
    /// The bits of the mean reward, from 0 to 1, for the faction whose order leads here.
    mean: i32,
    /// The children are next to each other.
    first_child: u16,
    visits: u16,
    troops: u16,
    children: u8,
    order: u8,
}

impl Node {
    fn children(&self) -> core::ops::Range<usize> {
        self.first_child.into()..usize::from(self.first_child) + usize::from(self.children)
    }

    fn record(&mut self, reward: I2F30) {
        self.visits = self.visits.saturating_add(1);
        let mean = I2F30::from_bits(self.mean);
        self.mean = (mean + (reward - mean) / i32::from(self.visits)).to_bits();
    }

    /// The upper confidence bound.
    fn promise(&self, curiosity: U16F16) -> U16F16 {
        let bonus = U16F16::from(inverse_root(self.visits)).to_bits() * curiosity.to_bits();
        U16F16::saturating_from_num(I2F30::from_bits(self.mean)) + U16F16::from_bits(bonus >> 16)
    }
}

/// The state of a search, apart from its nodes.
pub struct Tree {
    dice: Dice,
    used: usize,
}

pub fn pool(buffer: &mut [u32]) -> Option<&mut [Node]> {
    bytemuck::try_cast_slice_mut(buffer.get_mut(..POOL_WORDS)?).ok()
}

impl Tree {
    pub fn new(seed: u64) -> Self {
        Self { dice: Dice::new(seed), used: 0 }
    }

    /// Whether the root has been found to have no order but a muster.
    pub fn is_forced(&self, nodes: &[Node]) -> bool {
        self.used > 0 && nodes[0].children <= 1
    }

    /// The orders along the most visited line.
    pub fn best_line(&self, nodes: &[Node]) -> impl Iterator<Item = Order> {
        let next = |&index: &usize| {
            let tried = nodes[index].children().filter(|&child| nodes[child].visits > 0);
            tried.max_by_key(|&child| (nodes[child].visits, nodes[child].mean))
        };
        let first = (self.used > 0).then(|| next(&0)).flatten();
        core::iter::successors(first, next).map(|index| nodes[index].order.into())
    }

    /// One way down, one rollout, and the way back. Gives the number of positions priced.
    pub fn grow(&mut self, nodes: &mut [Node], theatre: &Theatre, root: &War) -> u32 {
        let (mut war, mut index, mut priced) = (root.unforeseen(), 0, 0);
        if self.used == 0 {
            (nodes[0], self.used) = (Node { visits: 1, ..Node::zeroed() }, 1);
        }
        let mut way = Vec::<(u16, u8), DEEPEST>::new();
        while war.winner().is_none() && nodes[index].visits > 0 && !way.is_full() {
            if nodes[index].children == 0 {
                if self.used + MAX_CITIES > NODES {
                    break;
                }
                self.expand(nodes, index, theatre, &war);
                priced += 1;
            }
            index = select(nodes, index);
            let _ = way.push((index as u16, war.mover()));
            war.carry_out(theatre, nodes[index].order.into(), nodes[index].troops);
        }
        let horizon = war.turn() + ROLLOUT_TURNS;
        while war.winner().is_none() && war.turn() <= horizon {
            self.play_at_random(theatre, &mut war);
            priced += 1;
        }
        let rewards = rewards(theatre, &war);
        nodes[0].record(I2F30::ZERO);
        for (index, faction) in way {
            nodes[usize::from(index)].record(rewards[usize::from(faction) % MAX_FACTIONS]);
        }
        priced
    }

    #[inline(never)]
    fn expand(&mut self, nodes: &mut [Node], index: usize, theatre: &Theatre, war: &War) {
        let outlook = Outlook::new(theatre, war, war.mover());
        let is_sensible = |&(order, _): &(Order, u32)| match order {
            Order::Guard(city) => outlook.is_on_the_front(city),
            _ => true,
        };
        let offers = outlook.lines().reached().iter().filter_map(|&city| outlook.offer(city));
        let paid = offers
            .filter(is_sensible)
            .filter_map(|(order, price)| Some((order, outlook.troops_after_paying(price)?)));
        let first = self.used;
        for (order, troops) in paid.chain([(Order::Muster(0), outlook.troops_after_muster())]) {
            nodes[self.used] = Node { order: order.into(), troops, ..Node::zeroed() };
            self.used += 1;
            // Shuffled, so that a general with few rollouts has no favourite kind of order.
            nodes.swap(self.used - 1, first + self.dice.below(self.used - first));
        }
        (nodes[index].first_child, nodes[index].children) =
            (first as u16, (self.used - first) as u8);
    }

    /// Mostly by the greedy rule, and now and then at any city in reach.
    #[inline(never)]
    fn play_at_random(&mut self, theatre: &Theatre, war: &mut War) {
        let outlook = Outlook::new(theatre, war, war.mover());
        let (reached, has_whim) = (outlook.lines().reached(), self.dice.below(4) == 0);
        let whim = has_whim.then(|| outlook.order_at(reached[self.dice.below(reached.len())]));
        let (order, troops) = whim
            .and_then(|order| Some((order, outlook.troops_after(order)?)))
            .unwrap_or_else(|| outlook.greedy());
        war.carry_out(theatre, order, troops);
    }
}

/// The first child that has not been tried, or else the most promising.
fn select(nodes: &[Node], parent: usize) -> usize {
    // The square root of a logarithm, which hardly has to be exact.
    let bits = u16::BITS - nodes[parent].visits.leading_zeros();
    let curiosity = EXPLORATION * bits * 2 / (2 + bits / 2);
    let mut best = (U16F16::ZERO, nodes[parent].first_child.into());
    for child in nodes[parent].children() {
        if nodes[child].visits == 0 {
            return child;
        }
        best = best.max((nodes[child].promise(curiosity), child));
    }
    best.1
}

/// For each faction, a half plus its lead over the best of the others, and more for a win.
fn rewards(theatre: &Theatre, war: &War) -> [I2F30; MAX_FACTIONS] {
    let time_left = if war.winner().is_some() { 0 } else { (TURNS + 1 - war.turn()).min(4) };
    let (mut worths, mut top, mut second) = ([0; MAX_FACTIONS], 0, 0);
    for (worth, faction) in worths.iter_mut().zip(0..NOBODY) {
        if war.capital(faction).is_some() {
            let troops = i32::from(war.troops(faction).min(400)) * i32::from(time_left) / 4;
            *worth = i32::from(war.resources(faction)) + troops / TROOPS_PER_RESOURCE;
            (top, second) = (top.max(*worth), second.max(top.min(*worth)));
        }
    }
    let unit = I16F16::ONE / i32::from(theatre.all_resources.clamp(1, 400));
    core::array::from_fn(|faction| {
        let worth = worths[faction];
        let lead = unit * (worth - if worth == top { second } else { top });
        let reward = match war.winner() {
            Some(winner) if usize::from(winner) == faction => (I16F16::ONE * 7 + lead) / 8,
            Some(_) => (I16F16::ONE + lead) / 8,
            None => (I16F16::ONE + lead) / 2,
        };
        I2F30::from_num(reward.clamp(I16F16::ZERO, I16F16::ONE))
    })
}
