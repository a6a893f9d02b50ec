//! A node of a search tree, as it lies in a lent buffer.

use bytemuck::{Pod, Zeroable};

pub const NODE_WORDS: usize = 3;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, packed(4))]
pub struct Node {
    pub key: u64,
    pub link: Link,
}

impl Node {
    /// The first `count` nodes of a buffer. Taking a count spares the Cortex-M0+ a division.
    #[inline(always)]
    pub fn first(words: &[u32], count: usize) -> &[Self] {
        bytemuck::must_cast_slice(
            words[..count.min(Link::REACH) * NODE_WORDS].as_chunks::<NODE_WORDS>().0,
        )
    }

    #[inline(always)]
    pub fn first_mut(words: &mut [u32], count: usize) -> &mut [Self] {
        bytemuck::must_cast_slice_mut(
            words[..count.min(Link::REACH) * NODE_WORDS].as_chunks_mut::<NODE_WORDS>().0,
        )
    }

    pub fn set_parent(&mut self, parent: usize) {
        self.link = Link::new(parent, self.link.depth());
    }
}

/// The number of a node's parent, and the node's own depth modulo 256.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(transparent)]
pub struct Link(u32);

impl Link {
    /// How many nodes a link can tell apart.
    pub const REACH: usize = 1 << 24;

    #[inline(always)]
    pub fn new(parent: usize, depth: u8) -> Self {
        Self((parent as u32) << 8 | u32::from(depth))
    }

    /// The link of the children of node `index`, which has this one.
    #[inline(always)]
    pub fn below(self, index: usize) -> Self {
        Self::new(index, self.depth().wrapping_add(1))
    }

    #[inline(always)]
    pub fn parent(self) -> usize {
        (self.0 >> 8) as usize
    }

    #[inline(always)]
    pub fn depth(self) -> u8 {
        self.0 as u8
    }
}
