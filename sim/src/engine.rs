//! Runs one search of `huarong-core` to its end, and times it.

use std::time::{Duration, Instant};

use heapless::index_map::FnvIndexMap;
use huarong_core::klotski::{Board, Klotski, Metric, Rearrange};
use huarong_core::search::{
    Algorithm, Bfs, Extent, GrowingTable, Outcome, Progress, Ranked, Search, Solver, WORD_BYTES,
};

/// More than the largest group of layouts can fill. Pages that are never touched cost nothing.
const UNBOUNDED_BYTES: usize = 64 << 20;

/// Room for the way between any two layouts, which may be longer than any way to the exit.
type Path = heapless::Vec<Board, 1024>;

/// An algorithm with the table that it searches in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contender {
    /// In the lent buffer.
    Lent(Algorithm),
    /// Breadth-first search in the largest heapless map that the budget holds, on the stack.
    Heapless,
    /// Breadth-first search in a hashbrown table that grows up to the budget.
    Hashbrown,
}

impl Contender {
    /// Every contender.
    pub fn all() -> impl Iterator<Item = Self> {
        Algorithm::ALL.into_iter().map(Self::Lent).chain([Self::Heapless, Self::Hashbrown])
    }

    /// The name in the study's output.
    pub fn name(self) -> &'static str {
        match self {
            Self::Lent(algorithm) => algorithm.name(),
            Self::Heapless => "bfs-heapless",
            Self::Hashbrown => "bfs-hashbrown",
        }
    }
}

/// What a search found, and what that took.
#[derive(Clone, Copy, Debug)]
pub struct Answer {
    /// How it ended.
    pub outcome: Outcome,
    /// The algorithm that was at work by then.
    pub algorithm: Algorithm,
    /// Its work and memory.
    pub progress: Progress,
    /// From the layout to the whole path.
    pub time: Duration,
}

/// The memory for one search at a time.
pub struct Engine {
    buffer: Vec<u32>,
    path: Path,
}

impl Engine {
    /// `None` is no budget.
    pub fn new(budget_bytes: Option<usize>) -> Self {
        Self {
            buffer: vec![0; budget_bytes.unwrap_or(UNBOUNDED_BYTES) / WORD_BYTES],
            path: Path::new(),
        }
    }

    /// The boards of the last solution.
    pub fn path(&self) -> &[Board] {
        &self.path
    }

    /// Brings the 2x2 to the exit.
    pub fn solve(&mut self, contender: Contender, metric: Metric, start: Board) -> Answer {
        self.run(contender, Klotski::new(start, metric), start)
    }

    /// Turns one board into another.
    pub fn rearrange(
        &mut self,
        contender: Contender,
        metric: Metric,
        start: Board,
        target: Board,
    ) -> Answer {
        if start.mix() == target.mix() {
            return self.run(contender, Rearrange { metric, target }, start);
        }
        self.path.clear();
        let algorithm = match contender {
            // What `auto` would have begun with.
            Contender::Lent(Algorithm::Auto) => Algorithm::AStar,
            Contender::Lent(algorithm) => algorithm,
            Contender::Heapless | Contender::Hashbrown => Algorithm::Bfs,
        };
        Answer {
            outcome: Outcome::Unsolvable,
            algorithm,
            progress: Progress::default(),
            time: Duration::ZERO,
        }
    }

    fn run<P: Ranked<State = Board> + Clone>(
        &mut self,
        contender: Contender,
        puzzle: P,
        start: Board,
    ) -> Answer {
        let (began, budget) = (Instant::now(), self.buffer.len() * WORD_BYTES);
        let mut algorithm = Algorithm::Bfs;
        let (outcome, progress) = match contender {
            Contender::Lent(chosen) => {
                let mut solver =
                    Solver::with(chosen, puzzle, start, Extent::WholePath, &mut self.buffer);
                let ending = finish(&mut solver, &mut self.path);
                algorithm = solver.algorithm();
                ending
            }
            Contender::Hashbrown => {
                let table = GrowingTable::with_limit(budget);
                finish(&mut Bfs::new(puzzle, start, Extent::WholePath, table), &mut self.path)
            }
            Contender::Heapless => in_largest_map(budget, puzzle, start, &mut self.path),
        };
        Answer { outcome, algorithm, progress, time: began.elapsed() }
    }
}

fn finish(search: &mut impl Search<State = Board>, path: &mut Path) -> (Outcome, Progress) {
    (search.solve(path), search.progress())
}

fn in_largest_map<P: Ranked<State = Board>>(
    budget: usize,
    puzzle: P,
    start: Board,
    path: &mut Path,
) -> (Outcome, Progress) {
    // Not inlined, so that only the map in use takes stack.
    #[inline(never)]
    fn in_map<P: Ranked<State = Board>, const N: usize>(
        puzzle: P,
        start: Board,
        path: &mut Path,
    ) -> (Outcome, Progress) {
        finish(
            &mut Bfs::new(puzzle, start, Extent::WholePath, &mut FnvIndexMap::<u64, u32, N>::new()),
            path,
        )
    }
    macro_rules! first_that_fits {
        ($($capacity:literal)*) => {$(
            if size_of::<FnvIndexMap<u64, u32, $capacity>>() <= budget {
                return in_map::<P, $capacity>(puzzle, start, path);
            }
        )*};
    }
    first_that_fits!(65536 32768 16384 8192 4096 2048 1024 512 256 128);
    path.clear();
    (Outcome::OutOfMemory, Progress::default())
}
