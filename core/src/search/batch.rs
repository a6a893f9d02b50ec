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
    /// Takes those of at most [`BATCH`] nodes that may lead to the target. Fails with the number
    /// of the one that is the target.
    #[inline(never)]
    pub fn load<P: Puzzle>(
        &mut self,
        puzzle: &P,
        target: Target,
        nodes: &[Node],
        range: Range<usize>,
    ) -> Result<(), usize> {
        let nodes = range.clone().zip(&nodes[range]);
        match target {
            Target::Goal => {
                self.len = nodes.len();
                for (((index, &node), key), link) in nodes.zip(&mut self.keys).zip(&mut self.links)
                {
                    (*key, *link) = (node.key, node.link.below(index));
                    if puzzle.is_goal(puzzle.state(*key)) {
                        return Err(index);
                    }
                }
            }
            Target::State { key, depth } => {
                self.len = 0;
                for (index, &node) in nodes {
                    if bare(node.key, puzzle.note_bits()) == key {
                        return Err(index);
                    }
                    (self.keys[self.len], self.links[self.len]) =
                        (node.key, node.link.below(index));
                    let is_dead_end =
                        node.link.depth() == depth || puzzle.is_goal(puzzle.state(node.key));
                    self.len += usize::from(!is_dead_end);
                }
            }
        }
        Ok(())
    }

    /// Visits each successor as a node, with its detour. Returns how many parents there were.
    #[inline(always)]
    pub fn expand(&mut self, puzzle: &impl Puzzle, mut visit: impl FnMut(Node, u32)) -> u64 {
        let links = &self.links;
        puzzle.expand(&mut self.keys[..self.len], move |Successor { key, detour, parent }| {
            visit(Node { key, link: links[parent % BATCH] }, detour);
        });
        self.len as u64
    }
}
