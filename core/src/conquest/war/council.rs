//! One decision of one general, which can pause.

use super::tree::{self, Node, Tree};
use super::{Order, Outlook, Theatre, War};
use crate::effort::Cycles;
use crate::search::Full;

/// What the strongest general may spend, which leaves a device at 125 MHz time to draw within a
/// second.
const MOST_CYCLES: u32 = 100_000_000;
/// Fitted to the emulator on the built-in maps.
const CYCLES_PER_ROLLOUT: u32 = 9500;
const CYCLES_PER_POSITION: u32 = 2850;
const CYCLES_PER_CITY_OR_ROAD: u32 = 152;

/// A way to choose orders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum General {
    /// Takes the city with the most resources for its price that it can afford, or else musters.
    Greedy,
    /// Monte Carlo tree search, with 3 rollouts.
    Captain,
    /// With 40.
    Marshal,
    /// With as many as the handheld has time for in a second.
    Sage,
}

impl General {
    /// Every general.
    pub const ALL: [Self; 4] = [Self::Greedy, Self::Captain, Self::Marshal, Self::Sage];

    /// The name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Greedy => "greedy",
            Self::Captain => "captain",
            Self::Marshal => "marshal",
            Self::Sage => "sage",
        }
    }

    fn rollouts(self) -> u16 {
        match self {
            Self::Greedy => 0,
            Self::Captain => 3,
            Self::Marshal => 40,
            Self::Sage => u16::MAX,
        }
    }
}

/// The choice of the mover's order.
///
/// It holds no borrow: pass the same position and the same buffer, left alone in between, each
/// time. The buffer need not be cleared. The order depends on the seed, but not on how the work is
/// divided, nor on events that have yet to come.
pub struct Council {
    tree: Tree,
    rollouts_left: u16,
    cycles_left: u32,
}

impl Council {
    /// Has not begun to think.
    pub fn new(general: General, seed: u64) -> Self {
        Self { tree: Tree::new(seed), rollouts_left: general.rollouts(), cycles_left: MOST_CYCLES }
    }

    /// Thinks for about `work` thousand Cortex-M0+ cycles, and gives the order once it is known.
    ///
    /// Fails if the buffer is shorter than [`POOL_WORDS`](super::POOL_WORDS).
    pub fn advance(
        &mut self,
        work: u32,
        theatre: &Theatre,
        war: &War,
        buffer: &mut [u32],
    ) -> Result<Option<Order>, Full> {
        let (nodes, mut allowance) = (tree::pool(buffer).ok_or(Full)?, Cycles::new(work));
        let size = (theatre.sites().len() + theatre.roads().len()) as u32;
        let per_position = CYCLES_PER_POSITION + size * CYCLES_PER_CITY_OR_ROAD;
        while self.rollouts_left > 0 && self.cycles_left > 0 && !self.tree.is_forced(nodes) {
            let cycles = CYCLES_PER_ROLLOUT + self.tree.grow(nodes, theatre, war) * per_position;
            self.rollouts_left -= 1;
            self.cycles_left = self.cycles_left.saturating_sub(cycles);
            if allowance.is_spent_after(cycles) {
                return Ok(None);
            }
        }
        Ok(Some(self.conclude(nodes, theatre, war)))
    }

    /// Thinks to the end without a pause.
    pub fn finish(
        mut self,
        theatre: &Theatre,
        war: &War,
        buffer: &mut [u32],
    ) -> Result<Order, Full> {
        loop {
            if let Some(order) = self.advance(u32::MAX, theatre, war, buffer)? {
                return Ok(order);
            }
        }
    }

    /// A muster is for the next siege on the best line, or else for the best bargain.
    fn conclude(&self, nodes: &[Node], theatre: &Theatre, war: &War) -> Order {
        let outlook = Outlook::new(theatre, war, war.mover());
        let line = || self.tree.best_line(nodes);
        let order = line().next().unwrap_or_else(|| outlook.greedy().0);
        let Order::Muster(_) = order else { return order };
        let is_in_reach =
            |&own: &Order| outlook.offer(own.city()).is_some_and(|offer| offer.0 == own);
        let mut own_orders = line().step_by(war.factions().count().max(1)).filter(is_in_reach);
        let planned = own_orders.find(|own| matches!(own, Order::Besiege(_))).map(Order::city);
        let target = planned.or(outlook.best_bargain(u32::MAX).map(|(city, _)| city));
        Order::Muster(target.or(war.capital(war.mover())).unwrap_or(0))
    }
}
