//! The best run, in a lent buffer.

use super::front::{self, MAX_COLUMNS, Retrace, State, WIDEST};
use super::stance::Stance;
use super::{Action, Runner, Situation};
use crate::effort::Cycles;
use crate::search::Full;

const CYCLES_PER_COLUMN: u32 = 5000;
const CYCLES_PER_STATE: u32 = 420;

/// The run that goes furthest from a situation, and of those scores most. It can pause.
///
/// It holds no borrow: pass the same situation and the same buffer, left alone in between, each
/// time. The buffer holds two columns' states in 4,800 bytes, and two bytes for every state kept.
/// 32 KiB is enough for a seeded track of 200 columns.
#[derive(Clone, Debug, Default)]
pub struct BestRun {
    ticks: usize,
    /// The size of the front after that many ticks; 0 before the start.
    size: usize,
    trail_length: usize,
    /// The index of the best state of the last front, once done.
    best: Option<usize>,
}

impl BestRun {
    /// A search that has not begun.
    pub fn new() -> Self {
        Self::default()
    }

    /// Searches for about `work` thousand Cortex-M0+ cycles.
    ///
    /// Once done, gives the runner after the last tick survived. It has finished the track if its
    /// column is `situation.runner.column + ahead.len()`. More than [`MAX_COLUMNS`] ahead do not
    /// fit in any buffer.
    pub fn advance(
        &mut self,
        work: u32,
        situation: Situation,
        buffer: &mut [u32],
    ) -> Result<Option<Runner>, Full> {
        let Situation { runner, ahead, streak_cost } = situation;
        if ahead.len() > MAX_COLUMNS {
            return Err(Full);
        }
        let (fronts, trail) = buffer.split_at_mut_checked(2 * WIDEST).ok_or(Full)?;
        let trail: &mut [u16] = bytemuck::must_cast_slice_mut(trail);
        let (even, odd) = fronts.split_at_mut(WIDEST);
        if self.size == 0 {
            (even[0], self.size) = (State::new(0, Stance::of(runner)).0, 1);
        }
        let mut allowance = Cycles::new(work);
        loop {
            let (front, next) =
                if self.ticks & 1 == 0 { (&*even, &mut *odd) } else { (&*odd, &mut *even) };
            let front = &front[..self.size];
            let free = trail.get_mut(self.trail_length..).ok_or(Full)?;
            let size = match ahead.get(self.ticks) {
                Some(&column) => front::extend(front, column, streak_cost, next, free)?,
                None => 0,
            };
            if size == 0 {
                let best = State(front[*self.best.insert(front::best(front))]);
                return Ok(Some(runner.moved(best.stance(), self.ticks as u32, best.coins())));
            }
            (self.ticks, self.size) = (self.ticks + 1, size);
            self.trail_length += size + 1;
            if allowance.is_spent_after(CYCLES_PER_COLUMN + CYCLES_PER_STATE * size as u32) {
                return Ok(None);
            }
        }
    }

    /// Writes the actions of the ticks survived to the start of `actions`, and returns how many.
    ///
    /// That is 0 until the search is done. `actions` should be as long as `situation.ahead`; a
    /// shorter one gets the first actions.
    pub fn actions(&self, situation: Situation, buffer: &[u32], actions: &mut [Action]) -> usize {
        let Some(retrace) = self.retrace(buffer) else { return 0 };
        for (tick, action) in (0..self.ticks).rev().zip(retrace) {
            if let Some(slot) = actions.get_mut(tick) {
                *slot = action;
            }
        }
        self.ticks.min(actions.len()).min(situation.ahead.len())
    }

    pub(super) fn first_action(&self, buffer: &[u32]) -> Action {
        self.retrace(buffer).and_then(Iterator::last).unwrap_or(Action::Stay)
    }

    fn retrace<'b>(&self, buffer: &'b [u32]) -> Option<Retrace<'b>> {
        let trail: &[u16] = bytemuck::must_cast_slice(buffer.get(2 * WIDEST..)?);
        Some(Retrace { trail: trail.get(..self.trail_length)?, index: self.best? })
    }
}
