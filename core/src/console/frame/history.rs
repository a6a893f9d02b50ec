//! A level and the moves made in it.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::{Game, Joined, Level, Par};

/// How far back undo reaches. The count goes on past it.
const REMEMBERED: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
enum Help {
    Unused,
    Used,
    /// It counts again if the player redoes those moves, and is forgotten with them.
    BeforeRestart,
}

/// A game in progress, as it is saved.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Record<G: Game> {
    level: Level<G::State>,
    help: Help,
    /// The state before the first of `moves`, and the number of moves that led to it.
    base: G::State,
    forgotten: u32,
    moves: Vec<G::Move, REMEMBERED>,
    /// The moves past this many have been undone.
    played: usize,
}

pub struct History<G: Game> {
    record: Record<G>,
    state: G::State,
}

fn replay<G: Game>(game: &G, base: G::State, moves: &[G::Move]) -> Option<G::State> {
    moves.iter().try_fold(base, |state, &played| game.apply(&state, played))
}

impl<G: Game> History<G> {
    pub fn new(level: Level<G::State>) -> Self {
        let (base, moves) = (level.start, Vec::new());
        let record = Record { level, help: Help::Unused, base, forgotten: 0, moves, played: 0 };
        Self { record, state: base }
    }

    /// `None` unless every move of the record is legal.
    pub fn resume(game: &G, mut record: Record<G>) -> Option<Self> {
        record.level.start = game.complete(record.level.start)?;
        record.base = game.complete(record.base)?;
        let (played, undone) = record.moves.split_at_checked(record.played)?;
        let state = replay(game, record.base, played)?;
        replay(game, state, undone)?;
        Some(Self { record, state })
    }

    pub fn record(&self) -> &Record<G> {
        &self.record
    }

    pub fn level(&self) -> &Level<G::State> {
        &self.record.level
    }

    pub fn set_par(&mut self, par: Par) {
        self.record.level.par = par;
    }

    pub fn state(&self) -> &G::State {
        &self.state
    }

    pub fn count(&self) -> u32 {
        let moves = self.record.forgotten.saturating_add(self.record.played as u32);
        G::count(&self.state).unwrap_or(moves)
    }

    /// The state and the count as they would be after one more move.
    pub fn preview(&self, game: &G, next: Option<G::Move>) -> (G::State, u32) {
        let after = next.and_then(|next| Some((game.apply(&self.state, next)?, self.joined(next))));
        match after {
            None => (self.state, self.count()),
            Some((state, Joined::Two)) => (state, self.count().saturating_add(1)),
            Some((state, Joined::One(_))) => (state, self.count()),
            Some((state, Joined::Nothing)) => (state, self.count() - 1),
        }
    }

    fn joined(&self, next: G::Move) -> Joined<G::Move> {
        let last = self.record.moves[..self.record.played].last();
        last.map_or(Joined::Two, |&last| G::join(last, next))
    }

    pub fn is_helped(&self) -> bool {
        self.record.help == Help::Used
    }

    pub fn mark_helped(&mut self) {
        self.record.help = Help::Used;
    }

    /// Does nothing if the move is not legal.
    pub fn play(&mut self, game: &G, next: G::Move) {
        let Some(state) = game.apply(&self.state, next) else { return };
        let (joined, record) = (self.joined(next), &mut self.record);
        let (replaced, added) = match joined {
            Joined::Two => (0, Some(next)),
            Joined::One(both) => (1, Some(both)),
            Joined::Nothing => (1, None),
        };
        record.moves.truncate(record.played - replaced);
        if record.moves.is_full() {
            record.base = game.apply(&record.base, record.moves.remove(0)).unwrap_or(record.base);
            record.forgotten = record.forgotten.saturating_add(1);
        }
        record.moves.extend(added);
        record.played = record.moves.len();
        if record.help == Help::BeforeRestart {
            record.help = Help::Unused;
        }
        self.state = state;
    }

    pub fn can_redo(&self) -> bool {
        self.record.played < self.record.moves.len()
    }

    /// Whether there was a move to undo.
    pub fn undo(&mut self, game: &G) -> bool {
        let (mut state, mut last_turn) = (self.record.base, None);
        for (played, &next) in self.record.moves.iter().take(self.record.played).enumerate() {
            if G::is_players_turn(&state) {
                last_turn = Some((state, played));
            }
            state = game.apply(&state, next).unwrap_or(state);
        }
        last_turn.map(|turn| (self.state, self.record.played) = turn).is_some()
    }

    /// Whether there was a move to redo.
    pub fn redo(&mut self, game: &G) -> bool {
        if self.can_redo() && self.record.help == Help::BeforeRestart {
            self.mark_helped();
        }
        let before = self.record.played;
        while let Some(&next) = self.record.moves.get(self.record.played) {
            self.state = game.apply(&self.state, next).unwrap_or(self.state);
            self.record.played += 1;
            if G::is_players_turn(&self.state) {
                break;
            }
        }
        self.record.played > before
    }

    /// Keeps the moves for redo, so that a slip of the finger loses nothing.
    pub fn restart(&mut self) {
        let record = &mut self.record;
        if core::mem::take(&mut record.forgotten) > 0 {
            record.base = record.level.start;
            record.moves.clear();
        }
        if record.help == Help::Used {
            record.help = Help::BeforeRestart;
        }
        (self.state, record.played) = (record.base, 0);
    }
}
