//! The search tree in a lent buffer, with a hash index over its newest nodes.
//!
//! ```text
//! | reserved | old nodes | live nodes | staged -> ...free... | slots |
//! ```
//!
//! Moves can be taken back, so a search meets a state again only just after it first met it, and
//! only the newest nodes, the *live* ones, need an index. The index therefore stays small enough
//! for the cache, and sparse enough that a look-up seldom needs a second probe.

use core::cell::Cell;
use core::ops::Range;

use super::node::{Link, NODE_WORDS, Node};
use super::slots::Slots;

/// Slots per live node while memory is plentiful.
const SPARSENESS: usize = 8;
const FIRST_SLOT_COUNT: usize = 4096;

pub struct Tree<'m> {
    words: &'m mut [u32],
    note_bits: u32,
    /// The first node. It is never 0, so that a zeroed slot is an expired one.
    root: usize,
    first_live: usize,
    len: usize,
    /// How many nodes fit beside the slots.
    capacity: usize,
    slot_count: usize,
    slot_shift: u32,
    /// With more live nodes than this, more slots may be worth their memory.
    crowded_at: usize,
    peak_words: usize,
}

impl<'m> Tree<'m> {
    /// An empty tree that leaves the first `reserved` nodes of the buffer to its owner.
    pub fn new(words: &'m mut [u32], reserved: usize, note_bits: u32) -> Self {
        let root = reserved.max(1);
        let mut tree = Self {
            words,
            note_bits,
            root,
            first_live: root,
            len: root,
            capacity: 0,
            slot_count: 0,
            slot_shift: 0,
            crowded_at: 0,
            peak_words: 0,
        };
        tree.rebalance();
        tree
    }

    /// Ends the tree's use of its buffer.
    pub fn take_buffer(&mut self) -> &'m mut [u32] {
        self.capacity = 0;
        core::mem::take(&mut self.words)
    }

    /// Ends the tree's use of its buffer, and lends it out.
    pub fn buffer(&mut self) -> &mut [u32] {
        self.capacity = 0;
        self.words
    }

    pub fn root(&self) -> usize {
        self.root
    }

    pub fn first_live(&self) -> usize {
        self.first_live
    }

    /// One past the newest node.
    pub fn len(&self) -> usize {
        self.len
    }

    /// The most words that nodes and slots have taken at once.
    pub fn peak_words(&self) -> usize {
        self.peak_words
    }

    /// The reserved nodes, the tree's, and free ones.
    #[inline(always)]
    pub fn nodes(&self) -> &[Node] {
        Node::first(self.words, self.capacity)
    }

    /// The same. New nodes are staged from [`len`](Self::len) on, within the [`room`](Self::room).
    #[inline(always)]
    pub fn nodes_mut(&mut self) -> &mut [Node] {
        Node::first_mut(self.words, self.capacity)
    }

    /// The keys from a node back to the root, each with the number of moves to the next.
    pub fn ancestors(&self, index: usize) -> impl Iterator<Item = (u64, u8)> {
        let nodes = self.nodes();
        let line = core::iter::successors(Some(index), |&at| {
            (at != self.root).then(|| nodes[at].link.parent())
        });
        line.map(|at| {
            let Node { key, link } = nodes[at];
            (key, link.depth().wrapping_sub(nodes[link.parent()].link.depth()))
        })
    }

    /// How many nodes can be staged.
    #[inline(always)]
    pub fn room(&self) -> usize {
        self.room_with(self.capacity, self.slot_count)
    }

    #[inline(always)]
    fn room_with(&self, capacity: usize, slot_count: usize) -> usize {
        let most_live = slot_count - slot_count.div_ceil(8);
        capacity.min(self.first_live + most_live).saturating_sub(self.len)
    }

    fn capacity_with(&self, slot_count: usize) -> usize {
        // Pruning borrows the end of the buffer, two words for every 32 nodes.
        let tail = slot_count.max(self.words.len() / 32 + 2);
        (self.words.len().saturating_sub(tail) / NODE_WORDS).min(Link::REACH)
    }

    /// Makes the nodes before `index` old.
    pub fn expire(&mut self, index: usize) {
        self.first_live = index;
    }

    /// Adds those of the nodes staged before `end` whose states are not live already.
    pub fn admit(&mut self, end: usize) {
        self.admit_from(self.len..end);
    }

    /// The same for nodes that may be reserved ones. There must be [`room`](Self::room) for them.
    pub fn admit_from(&mut self, staged: Range<usize>) {
        self.note_peak(self.len + staged.len());
        let len = self.len;
        let (nodes, slots) = self.split();
        let nodes = Cell::from_mut(nodes).as_slice_of_cells();
        self.len = slots.admit(nodes, &nodes[staged], len);
        if self.len - self.first_live > self.crowded_at {
            self.grow();
        }
    }

    #[cold]
    fn grow(&mut self) {
        let slot_count = self.best_slot_count();
        if slot_count > self.slot_count {
            self.reindex(slot_count);
        } else {
            self.crowded_at += self.crowded_at / 4 + 1;
        }
    }

    /// Divides the free memory anew between nodes and slots.
    pub fn rebalance(&mut self) {
        let slot_count = self.best_slot_count();
        if slot_count != self.slot_count {
            self.reindex(slot_count);
        }
    }

    /// The nodes, and the rest of the buffer, which spoils the index until it is
    /// [rebuilt](Self::rebuild).
    pub fn nodes_and_scratch(&mut self) -> (&mut [Node], &mut [u32]) {
        let (nodes, scratch) = self.words.split_at_mut(self.len * NODE_WORDS);
        (Node::first_mut(nodes, self.len), scratch)
    }

    /// Takes note that old nodes have gone, and the others have moved down.
    pub fn shorten(&mut self, dropped: usize) {
        self.first_live -= dropped;
        self.len -= dropped;
    }

    pub fn rebuild(&mut self) {
        self.reindex(self.best_slot_count());
    }

    /// The sparsest index worth having, or else the one that leaves the most room.
    fn best_slot_count(&self) -> usize {
        let live = self.len - self.first_live;
        let free = self.words.len().saturating_sub(self.len * NODE_WORDS);
        let room = |count| self.room_with(self.capacity_with(count), count);
        // Past an eighth of the buffer, sparseness saves less than the pruning that it brings on.
        let affordable = (self.words.len() / 8).max(2 * live).max(FIRST_SLOT_COUNT / 4);
        let wanted = (live * SPARSENESS).max(FIRST_SLOT_COUNT);
        let mut count = wanted.min(affordable).next_power_of_two();
        while count > free || room(count / 2) > room(count) {
            count /= 2;
        }
        count
    }

    fn reindex(&mut self, slot_count: usize) {
        self.slot_count = slot_count;
        self.slot_shift = usize::BITS - slot_count.max(2).ilog2();
        self.capacity = self.capacity_with(slot_count);
        self.crowded_at = slot_count / SPARSENESS;
        self.note_peak(self.len);
        let live = self.first_live..self.len;
        let (nodes, mut slots) = self.split();
        slots.slots.fill(0);
        live.for_each(|at| slots.insert(nodes[at].key, at));
    }

    fn note_peak(&mut self, end: usize) {
        self.peak_words = self.peak_words.max((end - self.root) * NODE_WORDS + self.slot_count);
    }

    #[inline(always)]
    fn split(&mut self) -> (&mut [Node], Slots<'_>) {
        let (nodes, slots) = self.words.split_at_mut(self.words.len() - self.slot_count);
        let slots = Slots {
            slots,
            shift: self.slot_shift,
            first_live: self.first_live,
            note_bits: self.note_bits,
        };
        (Node::first_mut(nodes, self.capacity), slots)
    }
}
