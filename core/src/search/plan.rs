//! How a two-bit search divides its buffer.
//!
//! ```text
//! | ranking's index | colours | three maps of marks | staged | queue |
//! ```

use bytemuck::{Pod, Zeroable};

use super::Ranking;
use super::colours::{Colours, STATES_PER_WORD};

/// Larger blocks would save under 2% of the memory, and expand too many states again.
const LARGEST_BLOCK_SHIFT: u32 = 6;
pub const STAGED: usize = 32;
const SHORTEST_QUEUE: usize = 64;

/// A key that asks for no more alignment than the buffer has.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, packed(4))]
pub struct Key(pub u64);

const KEY_WORDS: usize = 2;

#[derive(Clone, Copy)]
pub struct Plan {
    index_words: usize,
    colour_words: usize,
    map_words: usize,
    queue_keys: usize,
    block_shift: u32,
}

pub struct Parts<'b> {
    pub index: &'b [u32],
    pub colours: Colours<'b>,
    pub queue: &'b mut [Key],
}

impl Plan {
    /// `None` if the colours, the coarsest marks and the shortest queue do not fit. Of what they
    /// leave, the queue takes up to `queue_wanted` keys and `queue_eighths` eighths; the marks get
    /// the rest.
    pub fn new(
        words: usize,
        index_words: usize,
        states: u32,
        queue_wanted: usize,
        queue_eighths: usize,
    ) -> Option<Self> {
        let map_words = |block_shift: u32| (states as usize).div_ceil(32 << block_shift);
        let mut plan = Self {
            index_words,
            colour_words: (states as usize).div_ceil(STATES_PER_WORD),
            map_words: map_words(LARGEST_BLOCK_SHIFT),
            queue_keys: SHORTEST_QUEUE,
            block_shift: LARGEST_BLOCK_SHIFT,
        };
        let spare = words.checked_sub(plan.words())?;
        let for_marks =
            3 * plan.map_words + spare - (spare / 8 * queue_eighths).min(queue_wanted * KEY_WORDS);
        plan.block_shift = (0..LARGEST_BLOCK_SHIFT)
            .find(|&shift| 3 * map_words(shift) <= for_marks)
            .unwrap_or(plan.block_shift);
        plan.map_words = map_words(plan.block_shift);
        plan.queue_keys += queue_wanted.min((words - plan.words()) / KEY_WORDS);
        Some(plan)
    }

    pub fn fits(words: usize, ranking: &impl Ranking) -> bool {
        Self::new(words, ranking.index_words(), ranking.count(), 0, 0).is_some()
    }

    pub fn words(&self) -> usize {
        self.index_words
            + self.colour_words
            + 3 * self.map_words
            + (STAGED + self.queue_keys) * KEY_WORDS
    }

    /// The parts, and the room in which to stage successors.
    #[inline(always)]
    pub fn split<'b>(&self, buffer: &'b mut [u32]) -> (Parts<'b>, &'b mut [Key]) {
        let (index, rest) = buffer[..self.words()].split_at_mut(self.index_words);
        let (colours, rest) = rest.split_at_mut(self.colour_words);
        let (marks, rest) = rest.split_at_mut(3 * self.map_words);
        let keys = bytemuck::must_cast_slice_mut(rest.as_chunks_mut::<KEY_WORDS>().0);
        let (staged, queue) = keys.split_at_mut(STAGED);
        let colours =
            Colours { colours, marks, map_words: self.map_words, block_shift: self.block_shift };
        (Parts { index, colours, queue }, staged)
    }
}
