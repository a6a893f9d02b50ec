//! Iterative-deepening A*, the classical way to search in little memory.

use core::ops::ControlFlow::{self, Break, Continue};

use bytemuck::{Pod, Zeroable};
use heapless::VecView;

use super::puzzle::{bare, hash};
use super::{Extent, Outcome, Progress, Puzzle, Search, WORD_BYTES, path};

/// The most states that [`Ida`] expands before it gives up.
pub const IDA_WORK_LIMIT: u64 = 5_000_000;

const LONGEST_STACK: usize = 1 << 14;
const FIRST_TABLE: usize = 1 << 10;

/// A state on the stack or in the table.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, packed(4))]
struct Entry {
    key: u64,
    depth: u16,
    /// In the table, the round that stored it, from one. On the stack, its estimate's distance
    /// below the round's, or [`EXPANDED`].
    tag: u16,
}

const EXPANDED: u16 = u16::MAX;
const ENTRY_WORDS: usize = size_of::<Entry>() / WORD_BYTES;

/// IDA* with a transposition table of whatever size the buffer leaves, even none.
///
/// Each round searches depth first, one estimate further than the last. That suits puzzles with a
/// strong lower bound and few cycles. Elsewhere, once the table is too small to catch the cycles,
/// the work grows exponentially, so the search gives up after [`IDA_WORK_LIMIT`] expansions.
pub struct Ida<'m, P: Puzzle> {
    puzzle: P,
    start: P::State,
    extent: Extent,
    /// The stack, then the table.
    buffer: &'m mut [u32],
    stack_size: usize,
    table_size: usize,
    /// The stack holds the line being explored, and each of its states' unexplored siblings.
    stacked: usize,
    most_stacked: usize,
    round: u16,
    round_start: u64,
    was_cut_off: bool,
    expanded: u64,
    outcome: Option<Outcome>,
}

impl<'m, P: Puzzle> Ida<'m, P> {
    /// Starts a search. The stack gets up to half of the buffer.
    pub fn new(mut puzzle: P, start: P::State, extent: Extent, buffer: &'m mut [u32]) -> Self {
        puzzle.prepare(start);
        Self {
            puzzle,
            start,
            extent,
            stack_size: (buffer.len() / ENTRY_WORDS).div_ceil(2).min(LONGEST_STACK),
            buffer,
            table_size: 0,
            stacked: 0,
            most_stacked: 0,
            round: 0,
            round_start: 0,
            was_cut_off: true,
            expanded: 0,
            outcome: None,
        }
    }

    /// Ends the search and gives the buffer back.
    pub fn release(self) -> &'m mut [u32] {
        self.buffer
    }

    fn start_round(&mut self) -> ControlFlow<Outcome> {
        if !core::mem::take(&mut self.was_cut_off) {
            return Break(Outcome::Unsolvable);
        } else if self.round == EXPANDED - 1 {
            return Break(Outcome::GaveUp);
        }
        let (stack, table) = entries(self.buffer).split_at_mut(self.stack_size);
        // The table grows with the rounds, so that an easy search does not pay to clear it all.
        let last_round = (self.expanded - self.round_start) as usize;
        let size = (4 * last_round).next_power_of_two().max(FIRST_TABLE).min(table.len());
        if size > self.table_size {
            self.table_size = size;
            table[..size].fill(Entry::zeroed());
        }
        let Some(root) = stack.first_mut() else {
            return Break(Outcome::OutOfMemory);
        };
        *root = Entry { key: self.puzzle.key(self.start), depth: 0, tag: self.round };
        (self.stacked, self.round, self.round_start) = (1, self.round + 1, self.expanded);
        Continue(())
    }

    /// Expands the state on top of the stack, or drops it if that has been done.
    #[inline(never)]
    fn step(&mut self, path: &mut VecView<P::State>) -> ControlFlow<Outcome> {
        let (stack, table) = entries(self.buffer).split_at_mut(self.stack_size);
        let table = &mut table[..self.table_size];
        let Entry { key, depth, tag: slack } = stack[self.stacked - 1];
        if slack == EXPANDED {
            self.stacked -= 1;
            return Continue(());
        }
        stack[self.stacked - 1].tag = EXPANDED;
        if self.puzzle.is_goal(self.puzzle.state(key)) {
            let line = stack[..self.stacked].iter().rev().filter(|entry| entry.tag == EXPANDED);
            let ancestors = line.map(|entry| entry.key);
            return Break(path::recover(
                &self.puzzle,
                self.start,
                depth.into(),
                self.extent,
                path,
                ancestors,
            ));
        } else if self.expanded == IDA_WORK_LIMIT {
            return Break(Outcome::GaveUp);
        }
        self.expanded += 1;
        self.puzzle.expand(&mut [key], None, |successor| {
            let seen = Entry {
                key: bare(successor.key, self.puzzle.note_bits()),
                depth: depth + 1,
                tag: self.round,
            };
            let place = ((hash(seen.key) >> (usize::BITS - 32)) as u64 * table.len() as u64) >> 32;
            let slot = table.get_mut(place as usize);
            if slot.as_ref().is_some_and(|old| old.makes_redundant(seen)) {
                return;
            }
            let Some(slack) = slack.checked_sub(successor.detour as u16) else {
                self.was_cut_off = true;
                return;
            };
            slot.into_iter().for_each(|slot| *slot = seen);
            if let Some(free) = stack.get_mut(self.stacked) {
                *free = Entry { key: successor.key, depth: seen.depth, tag: slack };
            }
            self.stacked += 1;
        });
        self.most_stacked = self.most_stacked.max(self.stacked).min(stack.len());
        if self.stacked > stack.len() { Break(Outcome::OutOfMemory) } else { Continue(()) }
    }
}

fn entries(buffer: &mut [u32]) -> &mut [Entry] {
    bytemuck::must_cast_slice_mut(buffer.as_chunks_mut::<ENTRY_WORDS>().0)
}

impl Entry {
    /// A shorter way to a state is taken again in every round; one as short, only in its own.
    fn makes_redundant(self, later: Self) -> bool {
        let is_same = self.tag != 0 && self.key == later.key;
        is_same && (self.depth < later.depth || self.depth == later.depth && self.tag == later.tag)
    }
}

impl<P: Puzzle> Search for Ida<'_, P> {
    type State = P::State;

    fn advance(&mut self, work: u32, path: &mut VecView<P::State>) -> Option<Outcome> {
        let limit = self.expanded + u64::from(work);
        while self.outcome.is_none() && self.expanded < limit {
            self.outcome =
                if self.stacked == 0 { self.start_round() } else { self.step(path) }.break_value();
        }
        path::clear_unless_solved(path, self.outcome);
        self.outcome
    }

    fn progress(&self) -> Progress {
        Progress {
            expanded: self.expanded,
            peak_bytes: (self.most_stacked + self.table_size) * size_of::<Entry>(),
            at_least: self.puzzle.lower_bound(self.start) + u32::from(self.round.saturating_sub(1)),
        }
    }
}
