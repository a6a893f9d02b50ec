//! The best result of each level, whichever list it came from.

use heapless::Vec;

use super::Par;

/// As many as one record of the save holds.
const PAGE: usize = 128;
pub const RESULT_PAGES: usize = 12;

/// An entry is the level's id, then these bits, then the moves. Zero is an empty place.
const LISTED: u64 = 1 << 23;
const HELPED: u64 = 1 << 22;
const ID_SHIFT: u32 = 24;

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
    entries: Vec<u64, { RESULT_PAGES * PAGE }>,
}

impl Results {
    fn place(&self, id: u64) -> Option<usize> {
        self.entries.iter().position(|&entry| entry >> ID_SHIFT == id && entry != 0)
    }

    pub fn get(&self, id: u64) -> Option<Best> {
        let entry = self.entries[self.place(id)?];
        Some(Best { is_helped: entry & HELPED != 0, moves: (entry % HELPED) as u32 })
    }

    /// Keeps the better of this result and the one before. When the table is full, a result of a
    /// level that was in no list makes way.
    pub fn record(&mut self, id: u64, result: Best, is_listed: bool) -> Result<(), Full> {
        let best = self.get(id).map_or(result, |old| old.min(result));
        let place = self
            .place(id)
            .or_else(|| self.entries.push(0).ok().map(|()| self.entries.len() - 1))
            .or_else(|| self.entries.iter().position(|entry| entry & LISTED == 0))
            .ok_or(Full)?;
        let listed = if is_listed { LISTED } else { self.entries[place] & LISTED };
        let helped = if best.is_helped { HELPED } else { 0 };
        let moves = u64::from(best.moves).min(HELPED - 1);
        self.entries[place] = id << ID_SHIFT | listed | helped | moves;
        Ok(())
    }

    pub fn page(&self, page: usize) -> &[u64] {
        self.entries.chunks(PAGE).nth(page).unwrap_or_default()
    }

    pub fn set_page(&mut self, page: usize, entries: Vec<u64, PAGE>) -> Option<()> {
        let places = page * PAGE..page * PAGE + entries.len();
        self.entries.resize(self.entries.len().max(places.end), 0).ok()?;
        self.entries[places].copy_from_slice(&entries);
        Some(())
    }
}
