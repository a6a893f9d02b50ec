//! Breadth-first search in the room of one layer.
//!
//! A waiting state knows which of its moves lead back to expanded ones, so those can be forgotten
//! at once (Korf's used operators). It also carries a *trail*, its last few moves. The trail of the
//! goal gives the end of the path, and the search is repeated for the state at which that stops.
//! Every pass is a beginning of the first, so none needs more memory.
//!
//! ```text
//! | next layer -> ...free... | -> rest of this layer |
//! ```
//!
//! Both layers are sorted, so no memory goes to an index.

use bytemuck::{Pod, Zeroable};
use heapless::VecView;

use super::allowance::Allowance;
use super::{Extent, Outcome, Progress, Puzzle, Search, WORD_BYTES, path};

const ENTRY_WORDS: usize = 3;
/// Listing a state's moves one by one takes about as long as expanding this many in a batch.
const STATES_PER_LISTING: usize = 4;
/// This many entries are shifted in about the time of one look-up.
const SHIFTS_PER_LOOK_UP: usize = 8;

/// A set of a state's moves, which are numbered in the order of [`Puzzle::successors`].
type Moves = u16;
/// The keys that a state's moves lead to.
type Neighbours = heapless::Vec<u64, { Moves::BITS as usize }>;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, packed(4))]
struct Entry {
    key: u64,
    used: Moves,
    /// The number of the move back to the parent, in [`digit_bits`], under the parent's trail.
    trail: u16,
}

/// The search of last resort: the leanest on a narrow puzzle, and many times slower than the others.
///
/// It is out of memory too if it meets a state with more than 16 moves.
pub struct Layers<'m, P: Puzzle> {
    puzzle: P,
    start: P::State,
    extent: Extent,
    buffer: &'m mut [u32],
    /// Where the next layer ends, and where the rest of this one begins.
    free: (usize, usize),
    depth: u32,
    /// After the first pass, the key of the earliest state known of the path's end.
    target: Option<u64>,
    progress: Progress,
    outcome: Option<Outcome>,
}

impl<'m, P: Puzzle> Layers<'m, P> {
    pub fn new(puzzle: P, start: P::State, extent: Extent, buffer: &'m mut [u32]) -> Self {
        let mut search = Self {
            puzzle,
            start,
            extent,
            buffer,
            free: (0, 0),
            depth: 0,
            target: None,
            progress: Progress::default(),
            outcome: None,
        };
        search.outcome = search.begin_pass().err();
        search
    }

    pub fn release(self) -> &'m mut [u32] {
        self.buffer
    }

    fn entries(&mut self) -> &mut [Entry] {
        bytemuck::must_cast_slice_mut(self.buffer.as_chunks_mut::<ENTRY_WORDS>().0)
    }

    fn begin_pass(&mut self) -> Result<(), Outcome> {
        let root = Entry { key: self.puzzle.key(self.start), used: 0, trail: 0 };
        *self.entries().last_mut().ok_or(Outcome::OutOfMemory)? = root;
        (self.free, self.depth) = ((0, self.entries().len() - 1), 0);
        self.note_peak();
        Ok(())
    }

    /// Searches until `work` is spent. Fails with the outcome.
    #[inline(never)]
    fn run(&mut self, work: u32, path: &mut VecView<P::State>) -> Result<(), Outcome> {
        let (mut allowance, mut around) = (Allowance::new(work), Neighbours::new());
        while !allowance.is_spent() {
            let (next_len, cursor) = self.free;
            let Some(&entry) = self.entries().get(cursor) else {
                if next_len == 0 {
                    return Err(Outcome::Unsolvable);
                }
                self.entries().copy_within(..next_len, cursor - next_len);
                (self.free, self.depth) = ((0, cursor - next_len), self.depth + 1);
                self.progress.at_least = self.progress.at_least.max(self.depth);
                allowance.spend(0, next_len / SHIFTS_PER_LOOK_UP);
                continue;
            };
            let is_target = match self.target {
                Some(key) => key == { entry.key },
                None => self.puzzle.is_goal(self.puzzle.state(entry.key)),
            };
            if is_target {
                return if allowance.covers_recovery() {
                    self.retrace(entry, path)
                } else {
                    Ok(())
                };
            }
            self.free.1 += 1;
            self.progress.expanded += 1;
            allowance.spend(STATES_PER_LISTING, 0);
            list(&self.puzzle, entry.key, &mut around)?;
            for (number, &key) in around.iter().enumerate() {
                if entry.used >> number & 1 == 0 && key != { entry.key } {
                    let shifted = self.reach(key, entry)?;
                    allowance.spend(STATES_PER_LISTING, shifted / SHIFTS_PER_LOOK_UP);
                }
            }
        }
        Ok(())
    }

    /// Tells a state that `parent` has been expanded. Returns how many entries made way for it.
    #[inline(never)]
    fn reach(&mut self, key: u64, parent: Entry) -> Result<usize, Outcome> {
        let mut around = Neighbours::new();
        list(&self.puzzle, key, &mut around)?;
        let back =
            around.iter().rfold(0, |back, &to| back << 1 | Moves::from(to == { parent.key }));
        let ((next_len, cursor), entries) = (self.free, self.entries());
        let find = |layer: &[Entry]| layer.binary_search_by_key(&key, |entry| entry.key);
        match find(&entries[cursor..]).map(|at| cursor + at).or_else(|_| find(&entries[..next_len]))
        {
            Ok(at) => {
                entries[at].used |= back;
                Ok(0)
            }
            Err(_) if next_len == cursor => Err(Outcome::OutOfMemory),
            Err(at) => {
                let trail = parent.trail << digit_bits(&around) | back.trailing_zeros() as u16;
                entries.copy_within(at..next_len, at + 1);
                entries[at] = Entry { key, used: back, trail };
                self.free.0 += 1;
                self.note_peak();
                Ok(next_len - at)
            }
        }
    }

    /// Writes the path back from the target as far as its trail goes, and begins a pass to there.
    #[inline(never)]
    fn retrace(&mut self, found: Entry, path: &mut VecView<P::State>) -> Result<(), Outcome> {
        let moves = self.progress.at_least;
        if self.target.is_none() && !path::reserve(path, self.start, moves, self.extent) {
            return Err(Outcome::OutOfMemory);
        }
        let (Entry { mut key, mut trail, .. }, mut bits_left) = (found, u16::BITS);
        for depth in (1..=self.depth as usize).rev() {
            if let Some(state) = path.get_mut(depth) {
                *state = self.puzzle.state(key);
            }
            let mut around = Neighbours::new();
            list(&self.puzzle, key, &mut around)?;
            let bits = digit_bits(&around);
            let parent = around.get(usize::from(trail) & ((1 << bits) - 1));
            let (Some(&parent), Some(rest)) = (parent, bits_left.checked_sub(bits)) else {
                self.target = Some(key);
                return self.begin_pass();
            };
            (key, trail, bits_left) = (parent, trail >> bits, rest);
        }
        path::orient(&self.puzzle, self.start, path);
        Err(Outcome::Solved { moves })
    }

    fn note_peak(&mut self) {
        let taken = self.entries().len() - (self.free.1 - self.free.0);
        self.progress.peak_bytes = self.progress.peak_bytes.max(taken * ENTRY_WORDS * WORD_BYTES);
    }
}

#[inline(never)]
fn list<P: Puzzle>(puzzle: &P, key: u64, keys: &mut Neighbours) -> Result<(), Outcome> {
    let mut fits = true;
    keys.clear();
    puzzle.successors(puzzle.state(key), |next| fits &= keys.push(puzzle.key(next)).is_ok());
    fits.then_some(()).ok_or(Outcome::OutOfMemory)
}

/// How many bits tell a state's moves apart.
fn digit_bits(around: &Neighbours) -> u32 {
    around.len().next_power_of_two().ilog2()
}

impl<P: Puzzle> Search for Layers<'_, P> {
    type State = P::State;

    fn advance(&mut self, work: u32, path: &mut VecView<P::State>) -> Option<Outcome> {
        if self.outcome.is_none() {
            self.outcome = self.run(work, path).err();
        }
        path::clear_unless_solved(path, self.outcome);
        self.outcome
    }

    fn progress(&self) -> Progress {
        self.progress
    }
}
