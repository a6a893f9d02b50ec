//! The search tree in a lent buffer, with a hash index over its newest nodes.
//!
//! ```text
//! | reserved | old nodes | live nodes | staged -> ...free... | slots |
//! ```
//!
//! Moves can be taken back, so a search meets a state again only just after it first met it, and
//! only the newest nodes, the *live* ones, need an index. A slot holds a node's number, and counts
//! as empty once that node is old: nothing is ever deleted. Along a probe sequence newer nodes
//! come first, so a slot that has expired never hides a live one. The index therefore stays small
//! enough for the cache and sparse enough that a look-up seldom needs a branch.

use core::hint::select_unpredictable;

use super::node::{Link, NODE_WORDS, Node};
use super::puzzle::hash;

/// Slots per live node while memory is plentiful.
const SPARSENESS: usize = 8;
const FIRST_SLOT_COUNT: usize = 1024;

pub struct Tree<'m> {
    words: &'m mut [u32],
    /// The bits of a key that tell states apart.
    identity: u64,
    /// The first node. It is never 0, so that a zeroed slot is an expired one.
    root: usize,
    first_live: usize,
    len: usize,
    slot_count: usize,
    peak_words: usize,
}

impl<'m> Tree<'m> {
    /// An empty tree that leaves the first `reserved` nodes of the buffer to its owner.
    pub fn new(words: &'m mut [u32], reserved: usize, identity: u64) -> Self {
        let root = reserved.max(1);
        let mut tree = Self {
            words,
            identity,
            root,
            first_live: root,
            len: root,
            slot_count: 0,
            peak_words: 0,
        };
        tree.rebalance();
        tree
    }

    /// Ends the tree's use of its buffer.
    pub fn take_buffer(&mut self) -> &'m mut [u32] {
        core::mem::take(&mut self.words)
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

    #[inline(always)]
    pub fn get(&self, index: usize) -> Node {
        Node::slice(self.words)[index]
    }

    /// Stages a node, within the [`room`](Self::room).
    #[inline(always)]
    pub fn set(&mut self, index: usize, node: Node) {
        Node::slice_mut(self.words)[index] = node;
    }

    pub fn nodes(&self) -> &[Node] {
        Node::slice(self.words)
    }

    /// The keys from a node back to the root, each with the number of moves to the next.
    pub fn ancestors(&self, index: usize) -> impl Iterator<Item = (u64, u8)> {
        let parent = |index| self.get(index).link.parent();
        let depth = |index| self.get(index).link.depth();
        core::iter::successors(Some(index), move |&at| (at != self.root).then(|| parent(at)))
            .map(move |at| (self.get(at).key, depth(at).wrapping_sub(depth(parent(at)))))
    }

    /// The reserved nodes, the tree's, and the room in which to stage more.
    #[inline(always)]
    pub fn nodes_mut(&mut self) -> &mut [Node] {
        let end = self.len + self.room();
        let nodes = Node::slice_mut(self.words);
        let end = end.min(nodes.len());
        &mut nodes[..end]
    }

    /// How many nodes can be staged.
    #[inline(always)]
    pub fn room(&self) -> usize {
        self.room_with(self.slot_count)
    }

    #[inline(always)]
    fn room_with(&self, slot_count: usize) -> usize {
        // Pruning borrows the end of the buffer, two words for every 32 nodes.
        let tail = slot_count.max(self.words.len() / 32 + 2);
        let most_nodes = (self.words.len().saturating_sub(tail) / NODE_WORDS).min(Link::REACH);
        let most_live = slot_count - slot_count.div_ceil(8);
        most_nodes.min(self.first_live + most_live).saturating_sub(self.len)
    }

    /// Makes the nodes before `index` old.
    pub fn expire(&mut self, index: usize) {
        self.first_live = index;
    }

    /// Adds those of the nodes staged before `end` whose states are not live already.
    #[inline(never)]
    pub fn admit(&mut self, end: usize) {
        let (identity, first_live, len_before) = (self.identity, self.first_live, self.len);
        let mut len = len_before;
        self.note_peak(end);
        let (nodes, slots) = self.split();
        let nodes = &mut nodes[..end];
        for staged in len_before..nodes.len() {
            let node = nodes[staged];
            let slot = &mut slots[home(slots, node.key & identity)];
            let found = *slot as usize;
            let is_live = found >= first_live;
            // An expired slot reads the staged node itself, which is in the cache and matches.
            let resident = nodes[select_unpredictable(is_live, found, staged)].key;
            nodes[len] = node;
            if (resident ^ node.key) & identity == 0 {
                *slot = select_unpredictable(is_live, found, len) as u32;
                len += usize::from(!is_live);
            } else if insert_if_absent(slots, first_live, nodes, identity, len) {
                len += 1;
            }
        }
        self.len = len;
        if (len - first_live) * SPARSENESS > self.slot_count {
            let slot_count = self.best_slot_count();
            if slot_count > self.slot_count {
                self.reindex(slot_count);
            }
        }
    }

    /// Divides the free memory anew between nodes and slots.
    pub fn rebalance(&mut self) {
        let slot_count = self.best_slot_count();
        if slot_count != self.slot_count {
            self.reindex(slot_count);
        }
    }

    /// Lets `compact` drop old nodes, given the nodes and the rest of the buffer as scratch.
    /// It returns how many it dropped.
    pub fn compact(&mut self, compact: impl FnOnce(&mut [Node], &mut [u32]) -> usize) -> usize {
        let (nodes, scratch) = self.words.split_at_mut(self.len * NODE_WORDS);
        let dropped = compact(Node::slice_mut(nodes), scratch);
        self.first_live -= dropped;
        self.len -= dropped;
        self.reindex(self.best_slot_count());
        dropped
    }

    /// The sparsest index worth having, or else the one that leaves the most room.
    fn best_slot_count(&self) -> usize {
        let live = self.len - self.first_live;
        let free = self.words.len().saturating_sub(self.len * NODE_WORDS);
        let mut count = (live * SPARSENESS).max(FIRST_SLOT_COUNT).next_power_of_two();
        while count > free || self.room_with(count / 2) > self.room_with(count) {
            count /= 2;
        }
        count
    }

    fn reindex(&mut self, slot_count: usize) {
        self.slot_count = slot_count;
        self.note_peak(self.len);
        let (identity, first_live, len) = (self.identity, self.first_live, self.len);
        let (nodes, slots) = self.split();
        slots.fill(0);
        for (at, node) in nodes.iter().enumerate().take(len).skip(first_live) {
            insert(slots, first_live, home(slots, node.key & identity), at);
        }
    }

    fn note_peak(&mut self, end: usize) {
        self.peak_words = self.peak_words.max((end - self.root) * NODE_WORDS + self.slot_count);
    }

    #[inline(always)]
    fn split(&mut self) -> (&mut [Node], &mut [u32]) {
        let (nodes, slots) = self.words.split_at_mut(self.words.len() - self.slot_count);
        (Node::slice_mut(nodes), slots)
    }
}

/// Where a key's probe sequence starts. There are a power of two slots.
#[inline(always)]
fn home(slots: &[u32], bare_key: u64) -> usize {
    hash(bare_key) >> (slots.len() | 2).leading_zeros().wrapping_add(1)
}

/// Indexes a node whose home slot has another state, unless its own comes further on.
#[cold]
#[inline(never)]
fn insert_if_absent(
    slots: &mut [u32],
    first_live: usize,
    nodes: &[Node],
    identity: u64,
    node: usize,
) -> bool {
    let key = nodes[node].key & identity;
    let home = home(slots, key);
    let mut at = home;
    loop {
        at = (at + 1) & (slots.len() - 1);
        let found = slots[at] as usize;
        if found < first_live {
            insert(slots, first_live, home, node);
            return true;
        } else if nodes[found].key & identity == key {
            return false;
        }
    }
}

/// Each node that loses its slot to a newer one takes that of the next older one.
#[inline(always)]
fn insert(slots: &mut [u32], first_live: usize, mut at: usize, node: usize) {
    let mut carried = node as u32;
    while carried as usize >= first_live {
        (slots[at], carried) = (slots[at].max(carried), slots[at].min(carried));
        at = (at + 1) & (slots.len() - 1);
    }
}
