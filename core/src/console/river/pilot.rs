//! Hints from the whole graph of a level, which is small enough to explore at once.

use fastrand::Rng;

use super::game::{Crossing, MOST_OF_A_KIND, RiverGame};
use crate::console::frame::{Advice, Advise};
use crate::river::{Distances, Party, River};

const POSITIONS: usize = 2 * (MOST_OF_A_KIND as usize + 1).pow(2);

pub type Graph = crate::river::Graph<[Distances; POSITIONS]>;

#[derive(Default)]
pub struct Pilot {
    graph: Option<Graph>,
}

impl Pilot {
    pub fn learn(&mut self, river: River, memory: &mut [u32]) {
        if self.graph().is_none_or(|graph| graph.river() != river) {
            // A table takes time in proportion to its room.
            let memory = memory.get_mut(..8 * POSITIONS).unwrap_or_default();
            self.graph = Graph::explore(river, [Distances::default(); _], memory).ok();
        }
    }

    pub fn graph(&self) -> Option<&Graph> {
        self.graph.as_ref()
    }
}

impl Advise<RiverGame> for Pilot {
    /// Picks by lot among equally good crossings.
    fn recall(&mut self, state: &Crossing, seed: u64) -> Option<Advice<Party>> {
        let Some(graph) = self.graph() else { return Some(Advice::Unknown) };
        let Some(left) = graph.distances(state.position).to_goal else {
            return Some(Advice::Unsolvable);
        };
        let crews = || graph.best_crossings(state.position).map(|(crew, _)| crew);
        let lot = Rng::with_seed(seed).u32(..crews().count().max(1) as u32);
        Some(crews().nth(lot as usize).map_or(Advice::Won, |next| Advice::Play { next, left }))
    }
}
