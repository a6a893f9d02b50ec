//! One type for all the algorithms, and the choice between them.

use core::ops::ControlFlow;

use heapless::VecView;

use super::layers::Layers;
use super::plan::Plan;
use super::{AStar, Bfs, Extent, Ida, LentTable, Outcome, Progress, Ranked, Search, TwoBit};

/// A way to search in a lent buffer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Algorithm {
    /// [`Frontier`](Self::Frontier), which is the fastest wherever it fits, and then
    /// [`TwoBit`](Self::TwoBit) if it does not. If neither fits, a slow frontier search that keeps
    /// a single layer of states, and counts as `Frontier` too.
    #[default]
    Auto,
    /// [`Bfs`] in a [`LentTable`].
    Bfs,
    /// [`AStar::new`].
    AStar,
    /// [`AStar::frontier`].
    Frontier,
    /// [`TwoBit`].
    TwoBit,
    /// [`Ida`].
    Ida,
}

impl Algorithm {
    /// Every algorithm.
    pub const ALL: [Self; 6] =
        [Self::Auto, Self::Bfs, Self::AStar, Self::Frontier, Self::TwoBit, Self::Ida];

    /// The algorithm's name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Bfs => "bfs",
            Self::AStar => "astar",
            Self::Frontier => "frontier",
            Self::TwoBit => "two-bit",
            Self::Ida => "ida",
        }
    }
}

/// A search by any [`Algorithm`].
///
/// The puzzle must be `Clone`, as a reference is. Wrap one that has no ranking in
/// [`Unranked`](super::Unranked).
pub struct Solver<'m, P: Ranked> {
    running: Running<'m, P>,
    /// What to start another search with, should the frontier not fit.
    fallback: Option<(P, P::State, Extent)>,
    /// The two-bit search's ranking, while it is being built.
    ranking: Option<P::Ranking>,
    /// The work of a search that did not fit.
    abandoned: Progress,
}

#[allow(clippy::large_enum_variant, reason = "there is no heap to box one in")]
enum Running<'m, P: Ranked> {
    Bfs(Bfs<P, LentTable<'m>>),
    AStar(AStar<'m, P>),
    TwoBit(TwoBit<'m, P>),
    Layers(Layers<'m, P>),
    Ida(Ida<'m, P>),
}

impl<'m, P: Ranked + Clone> Solver<'m, P> {
    /// Starts a search for the whole path by [`Algorithm::Auto`].
    pub fn new(puzzle: P, start: P::State, buffer: &'m mut [u32]) -> Self {
        Self::with(Algorithm::Auto, puzzle, start, Extent::WholePath, buffer)
    }

    /// Starts a search for the next move and the distance by [`Algorithm::Auto`].
    pub fn hint(puzzle: P, start: P::State, buffer: &'m mut [u32]) -> Self {
        Self::with(Algorithm::Auto, puzzle, start, Extent::FirstMove, buffer)
    }

    /// Starts a search by a chosen algorithm.
    #[inline(never)]
    pub fn with(
        algorithm: Algorithm,
        mut puzzle: P,
        start: P::State,
        extent: Extent,
        buffer: &'m mut [u32],
    ) -> Self {
        puzzle.prepare(start);
        let fallback = (algorithm == Algorithm::Auto).then(|| (puzzle.clone(), start, extent));
        let running = match algorithm {
            Algorithm::Auto | Algorithm::Frontier => {
                Running::AStar(AStar::frontier(puzzle, start, extent, buffer))
            }
            Algorithm::AStar => Running::AStar(AStar::new(puzzle, start, extent, buffer)),
            Algorithm::Bfs => Running::Bfs(Bfs::new(puzzle, start, extent, LentTable::new(buffer))),
            Algorithm::TwoBit => Running::TwoBit(TwoBit::new(puzzle, start, extent, buffer)),
            Algorithm::Ida => Running::Ida(Ida::new(puzzle, start, extent, buffer)),
        };
        Self { running, fallback, ranking: None, abandoned: Progress::default() }
    }
}

impl<'m, P: Ranked> Solver<'m, P> {
    /// The algorithm at work. A frontier search counts as A* until it has dropped a state.
    pub fn algorithm(&self) -> Algorithm {
        match &self.running {
            Running::Bfs(_) => Algorithm::Bfs,
            Running::AStar(search) if search.has_pruned() => Algorithm::Frontier,
            Running::AStar(_) => Algorithm::AStar,
            Running::TwoBit(_) => Algorithm::TwoBit,
            Running::Layers(_) => Algorithm::Frontier,
            Running::Ida(_) => Algorithm::Ida,
        }
    }

    /// Ends the search and gives the buffer back.
    pub fn release(self) -> &'m mut [u32] {
        match self.running {
            Running::Bfs(search) => search.release().release(),
            Running::AStar(search) => search.release(),
            Running::TwoBit(search) => search.release(),
            Running::Layers(search) => search.release(),
            Running::Ida(search) => search.release(),
        }
    }

    /// Takes a step towards a leaner search. False if there is none to fall back on.
    #[inline(never)]
    fn fall_back(&mut self) -> bool {
        let (Running::AStar(search), Some((puzzle, start, extent))) =
            (&mut self.running, self.fallback.take())
        else {
            return false;
        };
        match puzzle.ranking_in_parts(start, search.buffer(), self.ranking.take()) {
            ControlFlow::Continue(ranking) => {
                (self.fallback, self.ranking) = (Some((puzzle, start, extent)), Some(ranking));
            }
            ControlFlow::Break(ranking) => {
                self.abandoned = search.progress();
                let buffer = search.take_buffer();
                self.running = if ranking
                    .as_ref()
                    .is_some_and(|ranking| Plan::fits(buffer.len(), ranking))
                {
                    Running::TwoBit(TwoBit::with_ranking(puzzle, start, extent, ranking, buffer))
                } else {
                    Running::Layers(Layers::new(puzzle, start, extent, buffer))
                };
            }
        }
        true
    }
}

impl<P: Ranked> Search for Solver<'_, P> {
    type State = P::State;

    fn advance(&mut self, work: u32, path: &mut VecView<P::State>) -> Option<Outcome> {
        let outcome = match &mut self.running {
            Running::Bfs(search) => search.advance(work, path),
            Running::AStar(search) => search.advance(work, path),
            Running::TwoBit(search) => search.advance(work, path),
            Running::Layers(search) => search.advance(work, path),
            Running::Ida(search) => search.advance(work, path),
        };
        outcome.filter(|&outcome| outcome != Outcome::OutOfMemory || !self.fall_back())
    }

    fn progress(&self) -> Progress {
        self.abandoned.followed_by(match &self.running {
            Running::Bfs(search) => search.progress(),
            Running::AStar(search) => search.progress(),
            Running::TwoBit(search) => search.progress(),
            Running::Layers(search) => search.progress(),
            Running::Ida(search) => search.progress(),
        })
    }
}
