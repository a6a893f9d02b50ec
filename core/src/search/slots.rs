//! A hash index of a tree's newest nodes, from which nothing is ever deleted.
//!
//! A slot holds a node's number, and counts as empty once that node is no longer live. Along a
//! probe sequence newer nodes come first, so a slot that has expired never hides a live one.

use core::cell::Cell;
use core::hint::select_unpredictable;

use super::BRANCHES_ARE_CHEAP;
use super::node::Node;
use super::puzzle::{bare, hash};

pub struct Slots<'t> {
    /// A power of two of them, never all live.
    pub slots: &'t mut [u32],
    /// Leaves the bits of a hash that pick a slot.
    pub shift: u32,
    pub first_live: usize,
    pub note_bits: u32,
}

impl Slots<'_> {
    /// Indexes the `staged` nodes whose states are new, and puts them in a row from `len` on.
    /// Returns how many nodes there are then.
    #[inline(never)]
    pub fn admit(self, nodes: &[Cell<Node>], staged: &[Cell<Node>], mut len: usize) -> usize {
        let Self { slots, shift, first_live, note_bits } = self;
        for staged in staged {
            let node = staged.get();
            let home = hash(bare(node.key, note_bits)) >> shift;
            let slot = &mut slots[home];
            let found = *slot as usize;
            let is_live = found >= first_live;
            if BRANCHES_ARE_CHEAP && !is_live {
                *slot = len as u32;
                nodes[len].set(node);
                len += 1;
                continue;
            }
            // An expired slot reads the staged node itself, which is in the cache and matches.
            let resident = select_unpredictable(is_live, &nodes[found], staged).get().key;
            if !is_same(resident, node.key, note_bits) {
                nodes[len].set(node);
                len += usize::from(
                    Slots { slots, shift, first_live, note_bits }
                        .insert_if_absent(nodes, node.key, len, home),
                );
            } else if !BRANCHES_ARE_CHEAP {
                *slot = select_unpredictable(is_live, found, len) as u32;
                nodes[len].set(node);
                len += usize::from(!is_live);
            }
        }
        len
    }

    /// Indexes a node whose home slot has another state, unless its own comes further on.
    #[cold]
    #[inline(never)]
    fn insert_if_absent(
        &mut self,
        nodes: &[Cell<Node>],
        key: u64,
        node: usize,
        home: usize,
    ) -> bool {
        let mut at = home;
        loop {
            at = (at + 1) & (self.slots.len() - 1);
            let found = self.slots[at] as usize;
            if found < self.first_live {
                self.insert_at(home, node);
                return true;
            } else if is_same(nodes[found].get().key, key, self.note_bits) {
                return false;
            }
        }
    }

    #[inline(always)]
    pub fn insert(&mut self, key: u64, node: usize) {
        self.insert_at(hash(bare(key, self.note_bits)) >> self.shift, node);
    }

    /// Each node that loses its slot to a newer one takes that of the next older one.
    #[inline(always)]
    fn insert_at(&mut self, home: usize, node: usize) {
        let (mut at, mut carried) = (home, node as u32);
        while carried as usize >= self.first_live {
            (self.slots[at], carried) = (self.slots[at].max(carried), self.slots[at].min(carried));
            at = (at + 1) & (self.slots.len() - 1);
        }
    }
}

#[inline(always)]
fn is_same(one: u64, other: u64, note_bits: u32) -> bool {
    if BRANCHES_ARE_CHEAP {
        return one >> 32 == other >> 32 && (one as u32 ^ other as u32) & !note_bits == 0;
    }
    bare(one ^ other, note_bits) == 0
}
