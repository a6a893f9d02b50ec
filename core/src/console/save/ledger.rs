//! What is in the flash, so that a record is written only when it has to be.

use hash32::{FnvHasher, Hasher as _};
use heapless::LinearMap;

use super::records::{EMPTY, KEY_COUNT};
use super::{SAVE_BYTES, SECTOR_BYTES};

/// The map's header and key, and the padding.
const OVERHEAD_BYTES: u32 = 12;

/// The map would move an old record out of a sector before erasing it, but a cut during that erase
/// can make it discard the copy. So a record is written again well before the ring comes round.
const OLDEST_BYTES: u32 = (SAVE_BYTES - 8 * SECTOR_BYTES) as u32;

pub fn checksum(bytes: &[u8]) -> u32 {
    let mut hasher = FnvHasher::default();
    core::hash::Hasher::write(&mut hasher, bytes);
    hasher.finish32()
}

#[derive(Default)]
pub struct Ledger {
    /// No less than the flash that has been used up.
    used_bytes: u32,
    /// For each key, its record's checksum and `used_bytes` when it was written.
    entries: LinearMap<u8, (u32, u32), KEY_COUNT>,
}

impl Ledger {
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// A record that does not fit in the rest of a sector wastes that rest, so it counts twice.
    pub fn note(&mut self, key: u8, sum: u32, length: usize) {
        let _ = self.entries.insert(key, (sum, self.used_bytes));
        self.used_bytes = self.used_bytes.wrapping_add(2 * (length as u32 + OVERHEAD_BYTES));
    }

    pub fn needs_writing(&self, key: u8, sum: u32) -> bool {
        match self.entries.get(&key) {
            Some(&(old, at)) => old != sum || self.used_bytes.wrapping_sub(at) > OLDEST_BYTES,
            None => sum != checksum(EMPTY),
        }
    }
}
