//! Runs the solver for a game, and remembers what it found.

use heapless::Vec;

use super::{Game, Par};
use crate::console::stopwatch::{Solve, Stopwatch};
use crate::console::ui::Waiting;
use crate::klotski::LONGEST_SOLUTION;
use crate::search::{Outcome, Puzzle, Ranked, Search, Solver};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Advice<M> {
    /// The first of `left` moves.
    Play {
        next: M,
        left: u16,
    },
    Won,
    Unsolvable,
    /// The search did not fit. No position of the present games comes to this.
    Unknown,
}

impl<M> Advice<M> {
    pub fn par(&self) -> Par {
        match *self {
            Self::Play { left, .. } => Par::Moves(left),
            Self::Won => Par::Moves(0),
            Self::Unsolvable => Par::Unsolvable,
            Self::Unknown => Par::Unknown,
        }
    }
}

/// A source of hints.
pub trait Advise<G: Game> {
    /// What is known about a state without more thought. `seed` picks among equally good moves.
    fn recall(&mut self, state: &G::State, seed: u64) -> Option<Advice<G::Move>>;
}

/// A game whose hints come from the solver, by way of an [`Adviser`].
pub trait Searched: Game {
    type Puzzle: Ranked<State: PartialEq> + Clone;

    fn position(state: &Self::State) -> Position<Self>;

    fn puzzle(position: Position<Self>) -> Self::Puzzle;

    /// The move that takes one step along a solution.
    fn move_between(from: Position<Self>, to: Position<Self>) -> Option<Self::Move>;
}

/// A game's position as the solver sees it.
type Position<G> = <<G as Searched>::Puzzle as Puzzle>::State;

/// One search and its answer.
struct Line<G: Searched> {
    start: Option<Position<G>>,
    outcome: Option<Outcome>,
    path: Vec<Position<G>, { LONGEST_SOLUTION + 1 }>,
}

impl<G: Searched> Line<G> {
    const EMPTY: Self = Self { start: None, outcome: None, path: Vec::new() };

    /// Every end of a shortest solution is a shortest solution.
    fn advice(&self, position: Position<G>) -> Option<Advice<G::Move>> {
        match self.outcome? {
            Outcome::Solved { .. } => {
                let rest = &self.path[self.path.iter().position(|&on| on == position)? + 1..];
                let next = rest.first().and_then(|&next| G::move_between(position, next));
                Some(
                    next.map_or(Advice::Won, |next| Advice::Play { next, left: rest.len() as u16 }),
                )
            }
            _ if self.start != Some(position) => None,
            Outcome::Unsolvable => Some(Advice::Unsolvable),
            Outcome::OutOfMemory | Outcome::GaveUp => Some(Advice::Unknown),
        }
    }
}

/// How a search that is worth showing stands.
#[derive(Clone, Copy)]
pub struct Thinking {
    pub waiting: Waiting,
    pub at_least: u32,
    pub expanded: u64,
}

pub struct Adviser<'m, G: Searched> {
    /// Two, so that a search for par does not take away the line that hints are following.
    lines: [Line<G>; 2],
    /// The one that a search may overwrite.
    spare: usize,
    solver: Option<Solver<'m, G::Puzzle>>,
    micros: u64,
    /// As of the last turn of the spinner, so that the screen changes no more often than that.
    thinking: Thinking,
}

impl<G: Searched> Default for Adviser<'_, G> {
    fn default() -> Self {
        let thinking = Thinking { waiting: Waiting::default(), at_least: 0, expanded: 0 };
        Self { lines: [Line::EMPTY; 2], spare: 0, solver: None, micros: 0, thinking }
    }
}

impl<G: Searched> Advise<G> for Adviser<'_, G> {
    fn recall(&mut self, state: &G::State, _: u64) -> Option<Advice<G::Move>> {
        let position = G::position(state);
        let (line, advice) = [1 - self.spare, self.spare]
            .into_iter()
            .find_map(|line| Some((line, self.lines[line].advice(position)?)))?;
        if self.solver.is_none() {
            self.spare = 1 - line;
        }
        Some(advice)
    }
}

impl<'m, G: Searched> Adviser<'m, G> {
    /// Sees to it that the search under way is about this state, or that there is none.
    pub fn pursue(&mut self, state: Option<&G::State>, memory: &mut &'m mut [u32]) {
        let (wanted, line) = (state.map(G::position), &mut self.lines[self.spare]);
        if let Some(solver) = self.solver.take_if(|_| line.start != wanted) {
            *memory = solver.release();
        }
        if let (Some(start), None) = (wanted, &self.solver) {
            (line.start, line.outcome) = (wanted, None);
            line.path.clear();
            self.solver = Some(Solver::new(G::puzzle(start), start, core::mem::take(memory)));
            (self.micros, self.thinking.waiting) = (0, Waiting::default());
        }
    }

    pub fn is_thinking(&self) -> bool {
        self.solver.is_some()
    }

    /// The search, if it has just ended.
    pub fn think(
        &mut self,
        work: u32,
        memory: &mut &'m mut [u32],
        stopwatch: &mut dyn Stopwatch,
    ) -> Option<Solve> {
        let (solver, line) = (self.solver.as_mut()?, &mut self.lines[self.spare]);
        let began = stopwatch.micros();
        line.outcome = solver.advance(work, &mut line.path);
        self.micros += stopwatch.micros().saturating_sub(began);
        let (algorithm, progress) = (solver.algorithm(), solver.progress());
        let solve = Solve { algorithm, outcome: line.outcome?, progress, micros: self.micros };
        *memory = self.solver.take()?.release();
        Some(solve)
    }

    /// Whether there is new progress to show.
    pub fn tick(&mut self, ms: u32) -> bool {
        let Some(solver) = &self.solver else { return false };
        let has_turned = self.thinking.waiting.tick(ms);
        if has_turned {
            let progress = solver.progress();
            (self.thinking.at_least, self.thinking.expanded) =
                (progress.at_least, progress.expanded);
        }
        has_turned
    }

    pub fn thinking(&self) -> Option<Thinking> {
        (self.is_thinking() && self.thinking.waiting.shows()).then_some(self.thinking)
    }
}
