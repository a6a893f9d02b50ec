//! Two bits for each state, and a mark for each block of states that has work left in it.

use core::hint::select_unpredictable;

use super::BRANCHES_ARE_CHEAP;

pub const STATES_PER_WORD: usize = 16;

/// A contour's number modulo 3, plus one. Zero is for states that have not been reached.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Colour(u32);

impl Colour {
    pub fn of(contour: u32) -> Self {
        Self(contour % 3 + 1)
    }

    #[inline(always)]
    pub fn at(colours: &[u32], rank: u32) -> Self {
        let word = colours.get(rank as usize / STATES_PER_WORD).copied().unwrap_or(0);
        Self(word >> (rank % 16 * 2) & 3)
    }
}

pub struct Colours<'b> {
    pub colours: &'b mut [u32],
    /// A map for each colour, with a bit for each block.
    pub marks: &'b mut [u32],
    pub map_words: usize,
    pub block_shift: u32,
}

/// How far a pass over one colour's marks has come.
#[derive(Clone, Copy, Default)]
pub struct Scan {
    next_word: usize,
    /// The marks taken from the word before that.
    taken: u32,
    next_rank: u32,
    block_end: u32,
}

impl Colours<'_> {
    pub fn clear(&mut self) {
        self.colours.fill(0);
        self.marks.fill(0);
    }

    /// Colours a state. False if it has a colour already.
    #[inline(always)]
    pub fn paint(&mut self, rank: u32, colour: Colour) -> bool {
        let Some(word) = self.colours.get_mut(rank as usize / STATES_PER_WORD) else {
            return false;
        };
        let shift = rank % 16 * 2;
        let is_new = *word >> shift & 3 == 0;
        if BRANCHES_ARE_CHEAP && !is_new {
            return false;
        }
        *word |= select_unpredictable(is_new, colour.0 << shift, 0);
        is_new
    }

    #[inline(always)]
    fn map(&mut self, colour: Colour) -> &mut [u32] {
        &mut self.marks[(colour.0 as usize - 1) * self.map_words..][..self.map_words]
    }

    /// Marks a state's block in its colour's map.
    #[inline(always)]
    pub fn mark(&mut self, rank: u32, colour: Colour) {
        let block = rank >> self.block_shift;
        if let Some(word) = self.map(colour).get_mut(block as usize / 32) {
            *word |= 1 << (block % 32);
        }
    }

    /// Fills `ranks` with states of this colour from its marked blocks, and clears those marks.
    /// Returns how many it found: fewer than would fit only at the end of the scan.
    pub fn scan(&mut self, scan: &mut Scan, colour: Colour, ranks: &mut [u32]) -> usize {
        let mut found = 0;
        while found < ranks.len() {
            if scan.next_rank < scan.block_end {
                ranks[found] = scan.next_rank;
                found += usize::from(Colour::at(self.colours, scan.next_rank) == colour);
                scan.next_rank += 1;
            } else if scan.taken != 0 {
                let block = (scan.next_word as u32 - 1) * 32 + scan.taken.trailing_zeros();
                scan.taken &= scan.taken - 1;
                (scan.next_rank, scan.block_end) =
                    (block << self.block_shift, (block + 1) << self.block_shift);
            } else {
                let rest = &mut self.map(colour)[scan.next_word..];
                let Some(skipped) = rest.iter().position(|&word| word != 0) else {
                    scan.next_word = self.map_words;
                    break;
                };
                scan.taken = core::mem::take(&mut rest[skipped]);
                scan.next_word += skipped + 1;
            }
        }
        found
    }
}
