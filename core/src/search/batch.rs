//! Carries tree nodes to [`Puzzle::expand`], and its successors back.

use core::ops::Range;

use super::node::{Link, Node};
use super::puzzle::bare;
use super::{BATCH, Puzzle, Successor};

/// Where a search ends.
#[derive(Clone, Copy)]
pub enum Target {
    Goal,
    /// A state known to lie at this depth.
    State {
        key: u64,
        depth: u8,
    },
}

#[derive(Default)]
pub struct Batch {
    keys: [u64; BATCH],
    /// The link that each parent's children get.
    links: [Link; BATCH],
    len: usize,
}

impl Batch {
    /// Takes those of at most [`BATCH`] nodes, none of an estimate over `estimate`, that may lead
    /// to the target. Fails with the number of the one that is the target.
    #[inline(never)]
    pub fn load<P: Puzzle>(
        &mut self,
        puzzle: &P,
        (target, estimate): (Target, u32),
        nodes: &[Node],
        range: Range<usize>,
    ) -> Result<(), usize> {
        // A goal's lower bound is zero, so its depth is its estimate.
        let last_depth =
            if let Target::State { depth, .. } = target { depth } else { estimate as u8 };
        let nodes = &nodes[range.clone()];
        let is_target = |key| match target {
            Target::Goal => puzzle.is_goal(puzzle.state(key)),
            Target::State { key: wanted, .. } => bare(key, puzzle.note_bits()) == wanted,
        };
        if !self.copy(nodes, range.start, last_depth) {
            self.len = nodes.len().min(BATCH);
            return Ok(());
        }
        let mut len = 0;
        for (place, node) in nodes.iter().take(BATCH).enumerate() {
            if node.link.depth() == last_depth {
                if is_target(node.key) {
                    return Err(range.start + place);
                } else if matches!(target, Target::State { .. }) {
                    continue;
                }
            }
            (self.keys[len % BATCH], self.links[len % BATCH]) =
                (self.keys[place], self.links[place]);
            len += 1;
        }
        self.len = len;
        Ok(())
    }

    /// Takes all the nodes, which are numbered from `first`. Returns whether any is at this depth.
    #[inline(never)]
    fn copy(&mut self, nodes: &[Node], first: usize, depth: u8) -> bool {
        let mut is_reached = false;
        let places = self.keys.iter_mut().zip(&mut self.links);
        for (index, ((key, link), node)) in places.zip(nodes).enumerate() {
            (*key, *link) = (node.key, node.link.below(first + index));
            if node.link.depth() == depth {
                core::hint::cold_path();
                is_reached = true;
            }
        }
        is_reached
    }

    /// Visits each successor as a node, with its detour. Returns how many parents there were.
    #[inline(always)]
    pub fn expand(
        &mut self,
        puzzle: &impl Puzzle,
        wanted: Option<u32>,
        mut visit: impl FnMut(Node, u32),
    ) -> usize {
        let links = &self.links;
        puzzle.expand(
            &mut self.keys[..self.len],
            wanted,
            move |Successor { key, detour, parent }| {
                visit(Node { key, link: links[parent % BATCH] }, detour);
            },
        );
        self.len
    }
}
