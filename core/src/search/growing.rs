//! A table on the heap, for searches with no budget and no known bound.

use alloc::vec::Vec;

use hashbrown::HashTable;

use super::puzzle::hash;
use super::{Full, Table};

/// A [`Table`] on hashbrown that grows until the allocator refuses, or up to a limit.
#[derive(Clone, Debug)]
pub struct GrowingTable {
    keys: Vec<u64>,
    parents: Vec<u32>,
    numbers: HashTable<u32>,
    limit: usize,
}

impl GrowingTable {
    /// An empty table with no limit of its own.
    pub fn new() -> Self {
        Self::with_limit(usize::MAX)
    }

    /// An empty table that is full when doubling would take it past `bytes`.
    pub fn with_limit(bytes: usize) -> Self {
        Self { keys: Vec::new(), parents: Vec::new(), numbers: HashTable::new(), limit: bytes }
    }

    #[cold]
    fn grow(&mut self) -> Result<(), Full> {
        // hashbrown fills seven eighths of its buckets, so this capacity wastes none.
        const FIRST: (usize, usize) = (14, 320);
        let (more, bytes) =
            if self.keys.is_empty() { FIRST } else { (self.keys.len(), 2 * self.peak_bytes()) };
        let fits = bytes <= self.limit
            && u32::try_from(self.keys.len() + more).is_ok()
            && self.keys.try_reserve_exact(more).is_ok()
            && self.parents.try_reserve_exact(more).is_ok()
            && self.numbers.try_reserve(more, |&number| spread(self.keys[number as usize])).is_ok();
        if fits { Ok(()) } else { Err(Full) }
    }
}

impl Default for GrowingTable {
    fn default() -> Self {
        Self::new()
    }
}

/// hashbrown reads both ends of a hash, and ours is good at the top.
#[inline(always)]
fn spread(key: u64) -> u64 {
    let hash = hash(key);
    (hash ^ hash >> (usize::BITS / 2)) as u64
}

impl Table for GrowingTable {
    #[inline]
    fn insert(&mut self, key: u64, parent: usize) -> Result<(), Full> {
        if self.numbers.find(spread(key), |&number| self.keys[number as usize] == key).is_some() {
            return Ok(());
        }
        if self.numbers.len() == self.numbers.capacity() {
            self.grow()?;
        }
        let number = self.keys.len() as u32;
        self.numbers
            .insert_unique(spread(key), number, |&number| spread(self.keys[number as usize]));
        self.keys.push(key);
        self.parents.push(parent as u32);
        Ok(())
    }

    fn settle(&mut self) -> usize {
        self.keys.len()
    }

    #[inline]
    fn get(&self, number: usize) -> Option<(u64, usize)> {
        Some((*self.keys.get(number)?, *self.parents.get(number)? as usize))
    }

    fn peak_bytes(&self) -> usize {
        self.numbers.allocation_size()
            + self.keys.capacity() * size_of::<u64>()
            + self.parents.capacity() * size_of::<u32>()
    }
}
