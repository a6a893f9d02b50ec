//! What the rest of a campaign costs depends on which cities are held, not on the order in which
//! they fell. So the search goes over sets of cities, a layer for each number of sieges, and drops
//! each set whose lower bound is no better than the best plan known.
//!
//! Narrow passes, which keep only the most promising sets of each layer, find a good plan first.
//! The first pass that has kept them all proves the best plan optimal.

mod layer;
mod schedule;
mod trail;

use layer::{Layer, Node};
use schedule::Schedule;
use trail::{Step, Trail};

use super::{Cities, Map, Plan, Roads};
use crate::search::{Full, WORD_BYTES};

/// The buffer in which every map of up to 14 cities fits.
pub const FOURTEEN_CITIES_BYTES: usize = 128 * 1024;

// Even if nothing is ever dropped: 13 enemy cities make 2^13 sets, at most 1,716 of one size.
const _: () = {
    let (trail, layer) = shares(FOURTEEN_CITIES_BYTES / WORD_BYTES);
    assert!(trail >= 1 << 13 && Layer::capacity(layer) >= 1716);
};

/// The words of a buffer for the trail, and for each of the two layers.
const fn shares(words: usize) -> (usize, usize) {
    (words / 4, words / 8 * 3)
}

/// How many sets of a layer each pass keeps, before the one that keeps all.
const WIDTHS: [usize; 2] = [8, 128];

/// What the planner has done so far. No field ever falls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Effort {
    /// How many times the sieges from a set of cities were generated, repeats included.
    pub expanded: u64,
    /// The most of the buffer in use at once.
    pub peak_bytes: usize,
}

/// The search for a plan of least cost, in a buffer that need not be cleared.
///
/// If the buffer is too small it ends with [`Full`], and never with a worse plan.
///
/// ```
/// use huarong_core::conquest::{Optimal, THREE_KINGDOMS};
///
/// let mut buffer = [0; 1024];
/// let plan = Optimal::new(&THREE_KINGDOMS, &mut buffer).solve()?;
/// assert_eq!(plan.cost(), 4_543_775);
/// # Ok::<(), huarong_core::search::Full>(())
/// ```
pub struct Optimal<'m, 'b> {
    best: Plan<'m>,
    roads: Roads,
    schedule: Schedule,
    trail: Trail<'b>,
    parents: Layer<'b>,
    children: Layer<'b>,
    next_parent: usize,
    /// The sieges that each parent has behind it.
    depth: usize,
    passes_begun: usize,
    /// Whether the last pass begun has missed no set that could lead to a better plan.
    is_exhaustive: bool,
    effort: Effort,
    ending: Option<Result<(), Full>>,
}

impl<'m, 'b> Optimal<'m, 'b> {
    /// Starts from the greedy plan.
    pub fn new(map: &Map<'m>, buffer: &'b mut [u32]) -> Self {
        let (trail_words, layer_words) = shares(buffer.len());
        let (trail, layers) = buffer.split_at_mut(trail_words);
        let (parents, children) = layers.split_at_mut(layer_words);
        Self {
            best: Plan::greedy(map),
            schedule: Schedule::new(map),
            roads: map.graph(),
            trail: Trail::new(trail),
            parents: Layer::new(parents),
            children: Layer::new(&mut children[..layer_words]),
            next_parent: 0,
            depth: 0,
            passes_begun: 0,
            is_exhaustive: false,
            effort: Effort::default(),
            ending: None,
        }
    }

    /// Does about `work` sets' worth of work, and expands no more. `None` until the search has ended.
    ///
    /// How the work is divided changes neither the plan nor the figures.
    pub fn advance(&mut self, work: u32) -> Option<Result<Plan<'m>, Full>> {
        for _ in 0..work {
            if self.ending.is_some() {
                break;
            }
            if let Err(full) = self.step() {
                self.ending = Some(Err(full));
            }
            let layers = self.parents.words_in_use() + self.children.words_in_use();
            let bytes = (self.trail.words_in_use() + layers) * WORD_BYTES;
            self.effort.peak_bytes = self.effort.peak_bytes.max(bytes);
        }
        Some(self.ending?.map(|()| self.best.clone()))
    }

    /// Advances to the end.
    pub fn solve(&mut self) -> Result<Plan<'m>, Full> {
        loop {
            if let Some(ending) = self.advance(u32::MAX) {
                return ending;
            }
        }
    }

    /// What the search has done so far.
    pub fn progress(&self) -> Effort {
        self.effort
    }

    fn step(&mut self) -> Result<(), Full> {
        if self.children.prepare() {
            return Ok(());
        }
        match self.parents.nodes().get(self.next_parent) {
            Some(&parent) => {
                self.next_parent += 1;
                return self.expand(parent);
            }
            None if !self.children.nodes().is_empty() => self.descend(),
            None if self.is_exhaustive => self.ending = Some(Ok(())),
            None => return self.begin_pass(),
        }
        Ok(())
    }

    fn begin_pass(&mut self) -> Result<(), Full> {
        (self.passes_begun, self.is_exhaustive) = (self.passes_begun + 1, true);
        let (map, at_least) = (self.best.map, self.schedule.cost());
        if at_least < self.best.cost {
            self.trail.clear();
            self.parents.reset(1);
            self.parents.prepare();
            self.parents.offer(map.cities_of(map.attacker()), at_least, Step::START)?;
            self.begin_layer(0);
        }
        Ok(())
    }

    fn descend(&mut self) {
        core::mem::swap(&mut self.parents, &mut self.children);
        if let Some(&width) = WIDTHS.get(self.passes_begun - 1) {
            self.is_exhaustive &= !self.parents.narrow(width);
        }
        self.begin_layer(self.depth + 1);
    }

    fn begin_layer(&mut self, depth: usize) {
        (self.depth, self.next_parent) = (depth, 0);
        self.children.reset(4 * self.parents.nodes().len());
    }

    fn expand(&mut self, parent: Node) -> Result<(), Full> {
        if self.depth == self.best.order.len() {
            // With no city left the bound is the cost, and only a better one was let in.
            (self.best.order, self.best.cost) = (self.trail.order(parent.step), parent.at_least);
            return Ok(());
        }
        self.effort.expanded += 1;
        let (held, before) = (Cities(parent.held), self.trail.push(parent.step)?);
        let lines = self.roads.lines(self.best.map.capital, |from, _| held.has(from));
        let mut room = Ok(());
        self.schedule.sieges(held, &lines, |city, rise| {
            let (held, at_least) = (held | Cities::only(city), parent.at_least + rise);
            if at_least < self.best.cost {
                room = room.and(self.children.offer(held, at_least, Step::new(before, city)));
            }
        });
        room
    }
}
