//! One run: the track near the runner, and time turned into ticks.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use crate::runner::{
    Action, Column, Ending, Endless, FULL_ENERGY, LANES, Runner, SIGHT, Seeded, Situation, Tile,
};

pub const LENGTH: u32 = 200;
/// The columns that are kept behind the runner's, to be drawn.
pub const BEHIND: usize = 2;
/// How much of an endless track the agents know.
const ENDLESS_SIGHT: usize = 3 * SIGHT;
/// Resuming makes the track again from its start. This is about ten hours of running.
const FURTHEST_RESUME: u32 = 250_000;
const FIRST_TICK_MS: u32 = 460;
const QUICKEST_TICK_MS: u32 = 200;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    #[default]
    Race,
    Hard,
    Endless,
}

impl Mode {
    pub fn streak_cost(self) -> u8 {
        if self == Self::Hard { 2 } else { 0 }
    }
}

/// A run in progress, as it is saved.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Record {
    pub mode: Mode,
    pub seed: i64,
    #[serde(with = "StoredRunner")]
    pub runner: Runner,
    pub is_helped: bool,
    /// The column and the score of the best possible run. An endless track has none.
    pub best: Option<(u32, u32)>,
}

impl Record {
    pub fn is_valid(&self) -> bool {
        let Runner { column, lane, energy, .. } = self.runner;
        let end = if self.mode == Mode::Endless { FURTHEST_RESUME } else { LENGTH - 1 };
        column < end && usize::from(lane) < LANES && (1..=FULL_ENERGY).contains(&energy)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Runner")]
struct StoredRunner {
    column: u32,
    lane: u8,
    energy: u8,
    score: u32,
    is_streaking: bool,
}

pub struct Run {
    pub record: Record,
    /// From [`BEHIND`] columns before the runner's.
    pub columns: Vec<Column, { BEHIND + LENGTH as usize }>,
    endless: Option<Endless>,
    /// The action of the last tick, of this one if it has been chosen, and of the next.
    pub last: Action,
    pub chosen: Option<Action>,
    queued: Option<Action>,
    /// The time into this tick, and when in it the action was chosen.
    pub ms: u32,
    pub chosen_ms: u32,
    pub ending: Option<Ending>,
}

impl Run {
    pub fn new(mode: Mode, seed: i64) -> Self {
        Self::at(Record { mode, seed, runner: Runner::START, is_helped: false, best: None })
    }

    /// The record must be valid.
    pub fn at(record: Record) -> Self {
        let mut columns = Vec::from_array([Column::default(); BEHIND]);
        let mut endless = (record.mode == Mode::Endless).then(|| Endless::new(record.seed));
        let passed = record.runner.column as usize;
        match &mut endless {
            Some(endless) => columns.extend(endless.skip(passed).take(1 + ENDLESS_SIGHT)),
            None => columns.extend(Seeded::new(record.seed, LENGTH).skip(passed)),
        }
        let (last, ending) = (Action::Stay, None);
        Self {
            record,
            columns,
            endless,
            last,
            chosen: None,
            queued: None,
            ms: 0,
            chosen_ms: 0,
            ending,
        }
    }

    pub fn situation(&self) -> Situation<'_> {
        let ahead = self.columns.get(BEHIND + 1..).unwrap_or_default();
        Situation { runner: self.record.runner, ahead, streak_cost: self.record.mode.streak_cost() }
    }

    /// The pace quickens with every column.
    pub fn tick_ms(&self) -> u32 {
        FIRST_TICK_MS.saturating_sub(self.record.runner.column).max(QUICKEST_TICK_MS)
    }

    /// A second action within a tick is kept for the next one.
    pub fn choose(&mut self, action: Action) {
        if self.chosen.is_some_and(|chosen| chosen != Action::Stay) {
            self.queued = Some(action);
        } else if self.record.runner.can(action) {
            (self.chosen, self.chosen_ms) = (Some(action), self.ms);
        }
    }

    /// Goes back to the start of this tick, which is where a resumed run would be.
    pub fn halt(&mut self) {
        (self.last, self.chosen, self.queued, self.ms) = (Action::Stay, None, None, 0);
    }

    /// If a tick ends, returns what the runner ran into. With `must_choose`, it waits for an action.
    pub fn advance(&mut self, ms: u32, must_choose: bool) -> Option<Tile> {
        self.ms = self.ms.saturating_add(ms).min(2 * self.tick_ms() - 1);
        let over_ms = self.ms.checked_sub(self.tick_ms())?;
        self.ms = self.tick_ms();
        let action = self.chosen.or((!must_choose).then_some(Action::Stay))?;
        let Situation { runner, ahead, streak_cost } = self.situation();
        let runner = match runner.step(action, *ahead.first()?, streak_cost) {
            Ok(runner) => runner,
            Err(ending) => {
                self.ending = Some(ending);
                return Some(Tile::Empty);
            }
        };
        self.columns.remove(0);
        self.columns.extend(self.endless.as_mut().and_then(Iterator::next));
        (self.record.runner, self.last, self.chosen, self.ms) = (runner, action, None, over_ms);
        self.queued.take().into_iter().for_each(|queued| self.choose(queued));
        if self.situation().ahead.is_empty() {
            (self.ending, self.ms) = (Some(Ending::Finished), 0);
        }
        let tile = self.columns.get_mut(BEHIND)?.get_mut(usize::from(runner.lane))?;
        Some(if matches!(tile, Tile::Coin | Tile::PowerUp) { core::mem::take(tile) } else { *tile })
    }
}
