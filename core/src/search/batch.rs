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
                    if bare::<P>(node.key) == key {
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

    pub fn keys(&self) -> &[u64] {
        &self.keys[..self.len]
    }

    #[inline(always)]
    pub fn child(&self, successor: Successor) -> Node {
        Node { key: successor.key, link: self.links[successor.parent % BATCH] }
    }
}
