//! The states after one number of sieges: a chained hash table in lent words.

use bytemuck::{Pod, Zeroable};

use super::trail::Step;
use crate::conquest::Cities;
use crate::search::Full;

const END: u32 = u32::MAX;
const NODE_WORDS: usize = size_of::<Node>() / size_of::<u32>();
/// About as much work as expanding a state.
const CLEARED_AT_ONCE: usize = 512;

/// The cheapest known way to take a set of cities.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, packed(4))]
pub struct Node {
    pub held: u64,
    /// No plan that starts this way costs less.
    pub at_least: u64,
    pub step: Step,
    next: u32,
}

pub struct Layer<'b> {
    nodes: &'b mut [Node],
    len: usize,
    /// The first `cleared` of `buckets` are ready.
    heads: &'b mut [u32],
    buckets: usize,
    cleared: usize,
}

impl<'b> Layer<'b> {
    /// How many states fit in so many words.
    pub const fn capacity(words: usize) -> usize {
        words / (NODE_WORDS + 1)
    }

    pub fn new(words: &'b mut [u32]) -> Self {
        let capacity = Self::capacity(words.len()).min(END as usize);
        let (nodes, rest) = words.split_at_mut(capacity * NODE_WORDS);
        let (nodes, heads) = (bytemuck::cast_slice_mut(nodes), &mut rest[..capacity]);
        Self { nodes, len: 0, heads, buckets: 0, cleared: 0 }
    }

    /// Empties the layer. Nothing may be offered until [`prepare`](Self::prepare) has finished.
    pub fn reset(&mut self, buckets: usize) {
        (self.len, self.buckets, self.cleared) = (0, buckets.min(self.heads.len()), 0);
    }

    /// Clears a few more buckets. False if none was left.
    pub fn prepare(&mut self) -> bool {
        let start = self.cleared;
        self.cleared = self.buckets.min(start + CLEARED_AT_ONCE);
        self.heads[start..self.cleared].fill(END);
        start < self.cleared
    }

    /// Adds a state, or improves the way to it.
    pub fn offer(&mut self, Cities(held): Cities, at_least: u64, step: Step) -> Result<(), Full> {
        let hash = (held ^ held >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;
        let head = self.heads.get_mut(((hash * self.buckets as u64) >> 32) as usize).ok_or(Full)?;
        let mut place = *head;
        while let Some(node) = self.nodes.get_mut(place as usize) {
            if node.held == held {
                if at_least < node.at_least {
                    (node.at_least, node.step) = (at_least, step);
                }
                return Ok(());
            }
            place = node.next;
        }
        *self.nodes.get_mut(self.len).ok_or(Full)? = Node { held, at_least, step, next: *head };
        *head = self.len as u32;
        self.len += 1;
        Ok(())
    }

    /// Keeps the `width` most promising states, and says whether there were more. Ends the offers.
    pub fn narrow(&mut self, width: usize) -> bool {
        let is_wider = self.len > width;
        if is_wider {
            self.nodes[..self.len].select_nth_unstable_by_key(width, |node| node.at_least);
            self.len = width;
        }
        is_wider
    }

    pub fn nodes(&self) -> &[Node] {
        &self.nodes[..self.len]
    }

    pub fn words_in_use(&self) -> usize {
        self.len * NODE_WORDS + self.buckets
    }
}
