//! The best result of each level, whichever list it came from.

use heapless::Vec;

use super::Par;

/// As many as one record of the save holds.
const PAGE: usize = 128;
pub const RESULT_PAGES: usize = 12;

/// An entry is the level's id, these two bits, its page of the save, and the moves. The page is
/// zero in the save itself.
const ID_SHIFT: u32 = 24;
const LISTED: u64 = 1 << 23;
const HELPED: u64 = 1 << 22;
const PAGE_SHIFT: u32 = 18;
const PAGE_BITS: u64 = 0xF << PAGE_SHIFT;
const MOST_MOVES: u64 = (1 << PAGE_SHIFT) - 1;

fn page_of(entry: u64) -> usize {
    ((entry & PAGE_BITS) >> PAGE_SHIFT) as usize
}

/// Of two, the lesser is the better: any win without help beats any win with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Best {
    pub is_helped: bool,
    pub moves: u32,
}

impl Best {
    /// Three for par, two for half as much again, and one for any other win.
    pub fn stars(self, par: Par) -> i32 {
        match par {
            Par::Moves(par) if self.moves <= u32::from(par) => 3,
            Par::Moves(par) if self.moves <= u32::from(par) * 3 / 2 => 2,
            _ => 1,
        }
    }
}

pub struct Full;

#[derive(Default)]
pub struct Results {
    /// By id. Each stays on one page for good, so that a win changes a single record.
    entries: Vec<u64, { RESULT_PAGES * PAGE }>,
}

impl Results {
    fn place(&self, id: u64) -> Result<usize, usize> {
        self.entries.binary_search_by_key(&id, |entry| entry >> ID_SHIFT)
    }

    pub fn get(&self, id: u64) -> Option<Best> {
        let entry = self.entries[self.place(id).ok()?];
        Some(Best { is_helped: entry & HELPED != 0, moves: (entry & MOST_MOVES) as u32 })
    }

    /// Keeps the better of this result and the one before. When the table is full, a result of a
    /// level that was in no list makes way.
    pub fn record(&mut self, id: u64, result: Best, is_listed: bool) -> Result<(), Full> {
        let best = self.get(id).map_or(result, |old| old.min(result));
        let kept_bits = match self.place(id) {
            Ok(place) => self.entries.remove(place) & (LISTED | PAGE_BITS),
            Err(_) => (self.page_with_room()? as u64) << PAGE_SHIFT,
        };
        let listed = if is_listed { LISTED } else { 0 };
        let helped = if best.is_helped { HELPED } else { 0 };
        let moves = u64::from(best.moves).min(MOST_MOVES);
        let (Ok(place) | Err(place)) = self.place(id);
        let entry = id << ID_SHIFT | kept_bits | listed | helped | moves;
        self.entries.insert(place, entry).map_err(|_| Full)
    }

    fn page_with_room(&mut self) -> Result<usize, Full> {
        let mut counts = [0; 1 << 4];
        self.entries.iter().for_each(|&entry| counts[page_of(entry)] += 1);
        if let Some(page) = counts[..RESULT_PAGES].iter().position(|&count| count < PAGE) {
            return Ok(page);
        }
        let unlisted = self.entries.iter().position(|entry| entry & LISTED == 0).ok_or(Full)?;
        Ok(page_of(self.entries.remove(unlisted)))
    }

    pub fn page(&self, page: usize) -> Vec<u64, PAGE> {
        let entries = self.entries.iter().filter(|&&entry| page_of(entry) == page);
        entries.map(|entry| entry & !PAGE_BITS).take(PAGE).collect()
    }

    /// Call [`sort`](Self::sort) after the last.
    pub fn set_page(&mut self, page: usize, entries: Vec<u64, PAGE>) -> Option<()> {
        let bits = (page < RESULT_PAGES).then_some((page as u64) << PAGE_SHIFT)?;
        self.entries.retain(|&entry| page_of(entry) != page);
        self.entries.extend(entries.into_iter().map(|entry| entry & !PAGE_BITS | bits));
        Some(())
    }

    pub fn sort(&mut self) {
        self.entries.sort_unstable();
    }
}
