//! An agent's whole run down a track.

use alloc::vec;
use alloc::vec::Vec;

use super::{Action, Agent, Column, Decision, Ending, Runner, Situation, best_actions};
use crate::search::Full;

/// 16 KiB, which is the most that an agent other than `optimal` needs.
const BUFFER_WORDS: usize = 4096;

/// What an agent did on a track.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// The actions of the ticks survived.
    pub actions: Vec<Action>,
    /// The runner after the last of them.
    pub last: Runner,
    /// What came next.
    pub ending: Ending,
}

impl Run {
    /// Plays a track, given from column 0. The seed is that of each [`Decision`], plus its column.
    ///
    /// It fails only if `optimal` has more than [`MAX_COLUMNS`](super::MAX_COLUMNS) ahead.
    pub fn play(agent: Agent, track: &[Column], streak_cost: u8, seed: u64) -> Result<Self, Full> {
        let ahead = track.get(1..).unwrap_or_default();
        let mut situation = Situation { runner: Runner::START, ahead, streak_cost };
        let plan = if agent == Agent::Optimal { Some(best_actions(situation)?) } else { None };
        let (mut actions, mut buffer) = (Vec::new(), vec![0; BUFFER_WORDS]);
        let ending = loop {
            let Some((&next, ahead)) = situation.ahead.split_first() else {
                break Ending::Finished;
            };
            let action = match &plan {
                Some(plan) => plan.get(actions.len()).copied().unwrap_or(Action::Stay),
                None => {
                    let seed = seed.wrapping_add(situation.runner.column.into());
                    Decision::new(agent, seed).finish(situation, &mut buffer)?
                }
            };
            match situation.runner.step(action, next, streak_cost) {
                Ok(runner) => situation = Situation { runner, ahead, streak_cost },
                Err(ending) => break ending,
            }
            actions.push(action);
        };
        Ok(Self { actions, last: situation.runner, ending })
    }
}
