//! What befalls the map by chance.

use super::{TURNS, Theatre, War};
use crate::conquest::Cities;

/// An event comes on each turn that is a multiple of this, and lasts until the next is due.
const EVERY: u8 = 3;

/// Something that no faction has ordered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Event {
    /// A city that is not the first faction's has gained defenders.
    Reinforcements(u8),
    /// This city and its neighbours give no troops.
    Shortage(u8),
    /// No road between these two cities carries supplies or support.
    RoadCut(u8, u8),
}

impl Event {
    /// Whether a turn begins with a new event.
    pub fn is_due(turn: u8) -> bool {
        turn.is_multiple_of(EVERY)
    }

    /// The last turn is left to the factions.
    pub(super) fn draw(theatre: &Theatre, war: &War, seed: u32) -> Option<Self> {
        let mut lots = fastrand::Rng::with_seed(u64::from(seed) << 8 | u64::from(war.turn()));
        let mut below = |count: usize| lots.u32(..count.max(1) as u32) as usize;
        let cities = || 0..theatre.sites().len() as u8;
        match below(3) {
            _ if war.turn() >= TURNS => None,
            0 => {
                let others: Cities = cities().filter(|&at| war.owner(at) != war.first()).collect();
                others.iter().nth(below(others.len())).map(Self::Reinforcements)
            }
            1 => cities().nth(below(cities().len())).map(Self::Shortage),
            _ => {
                let road = theatre.roads().get(below(theatre.roads().len()))?;
                Some(Self::RoadCut(road.from, road.to))
            }
        }
    }
}
