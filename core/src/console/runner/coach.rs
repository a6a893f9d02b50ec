//! The agent that advises or takes over.

use serde::{Deserialize, Serialize};

use super::run::Run;
use crate::runner::{Action, Agent, Decision};

const AGENTS: [Agent; 5] =
    [Agent::Optimal, Agent::Mcts, Agent::Neural, Agent::Lookahead(5), Agent::Rules];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Silent,
    Advising,
    Playing,
}

/// Which of the agents.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice(u8);

impl Choice {
    pub fn agent(self) -> Agent {
        AGENTS[usize::from(self.0) % AGENTS.len()]
    }

    pub fn next(self) -> Self {
        Self(self.0.wrapping_add(1) % AGENTS.len() as u8)
    }
}

#[derive(Default)]
pub struct Coach {
    pub role: Role,
    pub choice: Choice,
    decision: Option<Decision>,
    /// For this tick.
    pub advice: Option<Action>,
}

impl Coach {
    /// For when the situation or the memory has changed.
    pub fn forget(&mut self) {
        (self.decision, self.advice) = (None, None);
    }

    pub fn is_wanted(&self) -> bool {
        self.role != Role::Silent && self.advice.is_none()
    }

    pub fn think(&mut self, work: u32, run: &mut Run, memory: &mut [u32]) {
        let seed = run.record.seed as u64 ^ u64::from(run.record.runner.column);
        let decision =
            self.decision.get_or_insert_with(|| Decision::new(self.choice.agent(), seed));
        // The memory is enough for every agent, and running on is always allowed.
        self.advice = decision.advance(work, run.situation(), memory).unwrap_or(Some(Action::Stay));
        run.record.is_helped |= self.advice.is_some();
    }
}
