//! A*, and the frontier search that grows out of it when the buffer fills.

use heapless::VecView;

use super::batch::Target;
use super::contours::{Contours, End};
use super::prune::Pruner;
use super::{Extent, Outcome, Progress, Puzzle, Search, WORD_BYTES, path};

/// A* in a lent buffer, at 12 bytes a state.
///
/// [`AStar::new`] keeps every state that it expands, and is out of memory when they fill the
/// buffer. [`AStar::frontier`] then carries on with the frontier alone.
pub struct AStar<'m, P: Puzzle> {
    puzzle: P,
    start: P::State,
    extent: Extent,
    pass: Contours<'m>,
    /// The places in the path that the pass joins, once the first pass has found a goal.
    gap: Option<(usize, usize)>,
    /// The figures of the passes that have ended.
    earlier: Progress,
    outcome: Option<Outcome>,
}

impl<'m, P: Puzzle> AStar<'m, P> {
    /// Starts a search that keeps the whole tree.
    pub fn new(puzzle: P, start: P::State, extent: Extent, buffer: &'m mut [u32]) -> Self {
        Self::with_pruner(puzzle, start, extent, None, buffer)
    }

    /// Starts a frontier search, which is out of memory only when three contours do not fit.
    ///
    /// Whenever the buffer is full it drops the interior of the search but for a few relay states
    /// on the way to each frontier state. It then recovers the path by divide and conquer,
    /// searching from each relay to the next (Korf's frontier search, in the sparse-memory form of
    /// Zhou and Hansen). Until the buffer is full it is the same as [`AStar::new`].
    pub fn frontier(puzzle: P, start: P::State, extent: Extent, buffer: &'m mut [u32]) -> Self {
        let pruner = match extent {
            Extent::WholePath => Pruner::FOR_PATH,
            Extent::FirstMove => Pruner::FOR_FIRST_MOVE,
        };
        Self::with_pruner(puzzle, start, extent, Some(pruner), buffer)
    }

    fn with_pruner(
        mut puzzle: P,
        start: P::State,
        extent: Extent,
        pruner: Option<Pruner>,
        buffer: &'m mut [u32],
    ) -> Self {
        puzzle.prepare(start);
        let pass = Contours::new(&puzzle, start, Target::Goal, pruner, buffer);
        Self { puzzle, start, extent, pass, gap: None, earlier: Progress::default(), outcome: None }
    }

    /// Ends the search and gives the buffer back.
    pub fn release(mut self) -> &'m mut [u32] {
        self.take_buffer()
    }

    /// Whether the search has had to drop any state.
    pub fn has_pruned(&self) -> bool {
        self.gap.is_some() || self.pass.has_pruned
    }

    /// Lends out the buffer of a search that has ended.
    pub(super) fn buffer(&mut self) -> &mut [u32] {
        self.pass.tree.buffer()
    }

    pub(super) fn take_buffer(&mut self) -> &'m mut [u32] {
        self.pass.tree.take_buffer()
    }

    /// Writes what the pass found into the path. Starts a pass over the first gap, if one is left.
    #[inline(never)]
    fn record(&mut self, found: usize, path: &mut VecView<P::State>) -> Option<Outcome> {
        let progress = self.progress();
        let moves = progress.at_least;
        let (first, last) = match self.gap {
            Some(gap) => gap,
            None if path::reserve(path, self.start, moves, self.extent) => (0, moves as usize),
            None => return Some(Outcome::OutOfMemory),
        };
        let rest = path.get_mut(first..).unwrap_or_default();
        path::write(&self.puzzle, rest, last - first, self.pass.tree.ancestors(found));

        let key_at = |place: usize| self.puzzle.key(path[place]);
        let gap = (first + 1..path.len())
            .find(|&place| key_at(place) == key_at(place - 1))
            .and_then(|repeat| {
                let end = (repeat..path.len()).find(|&place| key_at(place) != key_at(repeat))?;
                Some((repeat - 1, end))
            });
        let Some((first, last)) = gap else {
            path::orient(&self.puzzle, self.start, path);
            return Some(Outcome::Solved { moves });
        };
        let depth = (last - first) as u8;
        let target = Target::State { key: key_at(last), depth };
        let buffer = self.take_buffer();
        self.pass =
            Contours::new(&self.puzzle, path[first], target, Some(Pruner::for_gap(depth)), buffer);
        (self.gap, self.earlier) = (gap, progress);
        None
    }
}

impl<P: Puzzle> Search for AStar<'_, P> {
    type State = P::State;

    fn advance(&mut self, work: u32, path: &mut VecView<P::State>) -> Option<Outcome> {
        if self.outcome.is_none() {
            self.outcome = match self.pass.advance(&self.puzzle, work)? {
                End::Found(node) => self.record(node, path),
                End::Exhausted => Some(Outcome::Unsolvable),
                End::Full => Some(Outcome::OutOfMemory),
            };
            path::clear_unless_solved(path, self.outcome);
        }
        self.outcome
    }

    fn progress(&self) -> Progress {
        self.earlier.followed_by(Progress {
            expanded: self.pass.expanded,
            peak_bytes: self.pass.peak_words() * WORD_BYTES,
            at_least: self.pass.estimate,
        })
    }
}
