//! The tables in which breadth-first search can keep its states.

use core::hash::BuildHasher;

use heapless::IndexMap;

use super::WORD_BYTES;
use super::node::{Link, Node};
use super::tree::Tree;

/// A table has no room for another state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[error("the table is full")]
pub struct Full;

/// Keys, numbered from zero in the order of their first insertion, each with its parent's number.
pub trait Table {
    /// Adds a key unless the table has it.
    fn insert(&mut self, key: u64, parent: usize) -> Result<(), Full>;

    /// Completes any insertions that the table has put off, and returns the number of keys.
    fn settle(&mut self) -> usize;

    /// A key and its parent.
    fn get(&self, number: usize) -> Option<(u64, usize)>;

    /// The most memory that the table has taken at once.
    fn peak_bytes(&self) -> usize;
}

/// A table in a lent buffer: 12 bytes a state, and an index as sparse as there is room for.
pub struct LentTable<'m> {
    tree: Tree<'m>,
    staged_end: usize,
    room_end: usize,
}

impl<'m> LentTable<'m> {
    /// An empty table.
    pub fn new(buffer: &'m mut [u32]) -> Self {
        let tree = Tree::new(buffer, 0, 0);
        Self { staged_end: tree.len(), room_end: tree.len(), tree }
    }

    /// Gives the buffer back.
    pub fn release(mut self) -> &'m mut [u32] {
        self.tree.take_buffer()
    }

    #[cold]
    fn make_room(&mut self) -> Result<(), Full> {
        self.settle();
        if self.staged_end == self.room_end {
            self.tree.rebalance();
            self.settle();
        }
        if self.staged_end == self.room_end { Err(Full) } else { Ok(()) }
    }
}

impl Table for LentTable<'_> {
    #[inline(always)]
    fn insert(&mut self, key: u64, parent: usize) -> Result<(), Full> {
        if self.staged_end == self.room_end {
            self.make_room()?;
        }
        self.tree.nodes_mut()[self.staged_end] = Node { key, link: Link::new(parent, 0) };
        self.staged_end += 1;
        Ok(())
    }

    fn settle(&mut self) -> usize {
        if self.staged_end > self.tree.len() {
            self.tree.admit(self.staged_end);
        }
        self.staged_end = self.tree.len();
        self.room_end = self.staged_end + self.tree.room();
        self.tree.len() - self.tree.root()
    }

    #[inline]
    fn get(&self, number: usize) -> Option<(u64, usize)> {
        let node = self.tree.nodes().get(self.tree.root()..self.tree.len())?.get(number)?;
        Some((node.key, node.link.parent()))
    }

    fn peak_bytes(&self) -> usize {
        self.tree.peak_words() * WORD_BYTES
    }
}

/// heapless' map, which must be empty at first. Its size is fixed when the program is compiled.
impl<S: BuildHasher, const N: usize> Table for &mut IndexMap<u64, u32, S, N> {
    #[inline]
    fn insert(&mut self, key: u64, parent: usize) -> Result<(), Full> {
        self.entry(key).or_insert(parent as u32).map(drop).map_err(|_| Full)
    }

    fn settle(&mut self) -> usize {
        self.len()
    }

    #[inline]
    fn get(&self, number: usize) -> Option<(u64, usize)> {
        self.get_index(number).map(|(&key, &parent)| (key, parent as usize))
    }

    fn peak_bytes(&self) -> usize {
        size_of::<IndexMap<u64, u32, S, N>>()
    }
}
