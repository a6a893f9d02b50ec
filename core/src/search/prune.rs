//! Frees the interior of a search tree.
//!
//! An old node matters only as an ancestor of a live one, and lines of descent merge quickly, so
//! most can simply go. When that is not enough, only the ancestors at every second, fourth, ...
//! depth stay, as *relays* between which the path is searched for again.

use super::node::Node;
use super::tree::Tree;

#[derive(Clone, Copy)]
pub struct Pruner {
    /// Relays stand at the depths that this power of two divides.
    stride: u8,
    widest: u8,
}

impl Pruner {
    /// Depths are kept modulo 256, so a longer gap could not be measured.
    const WIDEST: u8 = 128;

    /// Leaves as few gaps in the path as memory allows.
    pub const FOR_PATH: Self = Self { stride: 1, widest: Self::WIDEST };

    /// Frees as much as it can. The first move is always kept.
    pub const FOR_FIRST_MOVE: Self = Self { stride: Self::WIDEST, widest: Self::WIDEST };

    /// Splits a gap of `length` moves into gaps of half that at most.
    pub fn for_gap(length: u8) -> Self {
        Self { stride: 1, widest: 1 << (length / 2).max(1).ilog2() }
    }

    /// Returns how many nodes were dropped: none, if too few are old to pay for the work.
    pub fn prune(&mut self, tree: &mut Tree) -> usize {
        let root = tree.root();
        if (tree.first_live() - root) * 16 <= tree.len() - root {
            return 0;
        }
        let mut dropped = 0;
        loop {
            let (first_live, stride) = (tree.first_live(), self.stride);
            dropped += tree
                .compact(|nodes, scratch| keep_relays(nodes, root, first_live, stride, scratch));
            if tree.first_live() - root <= dropped || stride == self.widest {
                tree.rebuild();
                return dropped;
            }
            self.stride *= 2;
        }
    }
}

/// Drops every node before `first_live` but the root, its children and the relays, and those too
/// if no live node descends from them.
fn keep_relays(
    nodes: &mut [Node],
    root: usize,
    first_live: usize,
    stride: u8,
    scratch: &mut [u32],
) -> usize {
    // A parent comes before its children, so it already points at a node that may stay.
    for index in root..nodes.len() {
        let parent = nodes[index].link.parent();
        let link = nodes[parent].link;
        if parent < first_live
            && link.depth() & (stride - 1) != 0
            && !(link.parent() == root && link.depth() == 1)
        {
            nodes[index].set_parent(link.parent());
        }
    }

    // For every 32 nodes: which of them stay, and the new number of the first that does.
    let groups = &mut scratch.as_chunks_mut::<2>().0[..nodes.len().div_ceil(32)];
    groups.fill([0; 2]);
    for index in (root..nodes.len()).rev() {
        if index >= first_live || groups[index / 32][0] >> (index % 32) & 1 == 1 {
            for kept in [index, nodes[index].link.parent()] {
                groups[kept / 32][0] |= 1 << (kept % 32);
            }
        }
    }

    let mut len = root;
    for group in root / 32..groups.len() {
        groups[group][1] = len as u32;
        let mut staying = groups[group][0];
        while staying != 0 {
            let mut node = nodes[group * 32 + staying.trailing_zeros() as usize];
            let parent = node.link.parent();
            let [kept, first] = groups[parent / 32];
            node.set_parent((first + (kept & !(!0 << (parent % 32))).count_ones()) as usize);
            nodes[len] = node;
            len += 1;
            staying &= staying - 1;
        }
    }
    nodes.len() - len
}
