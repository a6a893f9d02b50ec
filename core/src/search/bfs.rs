//! Breadth-first search that remembers every state.

use heapless::VecView;

use super::puzzle::bare;
use super::{BATCH, Extent, Outcome, Progress, Puzzle, Search, Table, path};

/// Breadth-first search with a full [`Table`], whose order of insertion is the queue.
///
/// It uses no lower bound, so it is the search to choose for visiting every state.
pub struct Bfs<P: Puzzle, T> {
    puzzle: P,
    start: P::State,
    extent: Extent,
    table: T,
    /// The next state to expand.
    cursor: usize,
    /// The first state that is deeper than the cursor's.
    layer_end: usize,
    depth: u32,
    outcome: Option<Outcome>,
}

impl<P: Puzzle, T: Table> Bfs<P, T> {
    /// Starts a search in an empty table.
    pub fn new(mut puzzle: P, start: P::State, extent: Extent, mut table: T) -> Self {
        puzzle.prepare(start);
        let outcome = table.insert(puzzle.key(start), 0).err().map(|_| Outcome::OutOfMemory);
        table.settle();
        Self { puzzle, start, extent, table, cursor: 0, layer_end: 1, depth: 0, outcome }
    }

    /// Ends the search and gives the table back, with the states in order of depth.
    pub fn release(self) -> T {
        self.table
    }

    #[inline(never)]
    fn run(&mut self, work: u32, path: &mut VecView<P::State>) -> Option<Outcome> {
        let limit = self.cursor.saturating_add(work as usize);
        let mut keys = [0; BATCH];
        while self.cursor < limit {
            let len = self.table.settle();
            if self.cursor == len {
                return Some(Outcome::Unsolvable);
            } else if self.cursor == self.layer_end {
                (self.layer_end, self.depth) = (len, self.depth + 1);
            }
            let batch = &mut keys[..BATCH.min(self.layer_end - self.cursor)];
            for (number, key) in (self.cursor..).zip(&mut *batch) {
                *key = self.table.get(number).map_or(0, |(key, _)| key);
                if self.puzzle.is_goal(self.puzzle.state(*key)) {
                    let line = core::iter::successors(self.table.get(number), |&(_, parent)| {
                        self.table.get(parent)
                    });
                    let ancestors = line.map(|(key, _)| key).take(self.depth as usize + 1);
                    return Some(path::recover(
                        &self.puzzle,
                        self.start,
                        self.depth,
                        self.extent,
                        path,
                        ancestors,
                    ));
                }
            }
            let mut fits = true;
            self.puzzle.expand(batch, None, |successor| {
                fits = fits
                    && self
                        .table
                        .insert(
                            bare(successor.key, self.puzzle.note_bits()),
                            self.cursor + successor.parent,
                        )
                        .is_ok();
            });
            self.cursor += batch.len();
            if !fits {
                return Some(Outcome::OutOfMemory);
            }
        }
        None
    }
}

impl<P: Puzzle, T: Table> Search for Bfs<P, T> {
    type State = P::State;

    fn advance(&mut self, work: u32, path: &mut VecView<P::State>) -> Option<Outcome> {
        if self.outcome.is_none() {
            self.outcome = self.run(work, path);
        }
        path::clear_unless_solved(path, self.outcome);
        self.outcome
    }

    fn progress(&self) -> Progress {
        Progress {
            expanded: self.cursor as u64,
            peak_bytes: self.table.peak_bytes(),
            at_least: self.depth,
        }
    }
}
