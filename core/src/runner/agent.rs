//! The agents, behind one way of asking them.

use core::fmt;
use core::str::FromStr;

use super::lookahead::Lookahead;
use super::mcts::Mcts;
use super::{Action, BestRun, Column, Runner, network, priorities};
use crate::search::Full;

/// How many columns ahead [`Agent::Mcts`] and [`Agent::Neural`] see.
pub const SIGHT: usize = 16;
/// The greatest depth of [`Agent::Lookahead`]. A greater one counts as this.
pub const MAX_DEPTH: u8 = 32;

/// A way to choose actions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Agent {
    /// Three priorities, applied to the next column. It needs no buffer.
    Rules,
    /// The best discounted value to this depth, which is one column more. It needs 10 KiB.
    Lookahead(u8),
    /// The first action of a [`BestRun`].
    Optimal,
    /// Monte Carlo tree search. It needs 16 KiB.
    Mcts,
    /// A small value network. It needs no buffer.
    Neural,
}

impl fmt::Display for Agent {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Rules => "rules",
            Self::Lookahead(depth) => return write!(f, "lookahead:{depth}"),
            Self::Optimal => "optimal",
            Self::Mcts => "mcts",
            Self::Neural => "neural",
        })
    }
}

/// A name is not that of an agent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected optimal, rules, mcts, neural or lookahead:D with D from 0 to {MAX_DEPTH}")]
pub struct UnknownAgent;

impl FromStr for Agent {
    type Err = UnknownAgent;

    fn from_str(text: &str) -> Result<Self, UnknownAgent> {
        let named = [
            ("rules", Self::Rules),
            ("optimal", Self::Optimal),
            ("mcts", Self::Mcts),
            ("neural", Self::Neural),
        ];
        match text.split_once(':') {
            Some((name, depth)) if name.eq_ignore_ascii_case("lookahead") => {
                depth.parse().ok().filter(|&depth| depth <= MAX_DEPTH).map(Self::Lookahead)
            }
            _ => named.iter().find(|entry| entry.0.eq_ignore_ascii_case(text)).map(|entry| entry.1),
        }
        .ok_or(UnknownAgent)
    }
}

/// What an agent is asked.
#[derive(Clone, Copy, Debug)]
pub struct Situation<'t> {
    /// The runner now.
    pub runner: Runner,
    /// From the column after the runner's to the finish, or as far as the caller knows.
    pub ahead: &'t [Column],
    /// What an action other than staying costs extra, directly after another.
    pub streak_cost: u8,
}

impl Situation<'_> {
    /// Columns past the finish are empty.
    pub(super) fn column(&self, distance: usize) -> Column {
        self.ahead.get(distance).copied().unwrap_or_default()
    }
}

/// One decision of any agent, which can pause.
///
/// It holds no borrow: pass the same situation and the same buffer, left alone in between, each
/// time. The buffer need not be cleared. The action depends on the seed, but not on how the work
/// is divided or on the size of the buffer.
pub struct Decision(Thinking);

enum Thinking {
    Rules,
    Lookahead(Lookahead),
    Optimal(BestRun),
    Mcts(Mcts),
    Neural,
    Done(Action),
}

impl Decision {
    /// Only [`Agent::Mcts`] uses the seed.
    pub fn new(agent: Agent, seed: u64) -> Self {
        Self(match agent {
            Agent::Rules => Thinking::Rules,
            Agent::Lookahead(depth) => Thinking::Lookahead(Lookahead::new(depth.min(MAX_DEPTH))),
            Agent::Optimal => Thinking::Optimal(BestRun::new()),
            Agent::Mcts => Thinking::Mcts(Mcts::new(seed)),
            Agent::Neural => Thinking::Neural,
        })
    }

    /// Thinks for about `work` thousand Cortex-M0+ cycles, and gives the action once it is known.
    ///
    /// The action never leaves the track. At the finish, or if nothing survives, it is to stay.
    pub fn advance(
        &mut self,
        work: u32,
        situation: Situation,
        buffer: &mut [u32],
    ) -> Result<Option<Action>, Full> {
        let action = match &mut self.0 {
            Thinking::Done(action) => Some(*action),
            _ if situation.ahead.is_empty() => Some(Action::Stay),
            Thinking::Rules => Some(priorities::choose(&situation)),
            Thinking::Lookahead(search) => search.advance(work, &situation, buffer)?,
            Thinking::Optimal(search) => {
                search.advance(work, situation, buffer)?.map(|_| search.first_action(buffer))
            }
            Thinking::Mcts(search) => search.advance(work, &situation, buffer)?,
            Thinking::Neural => Some(network::choose(&situation)),
        };
        if let Some(action) = action {
            self.0 = Thinking::Done(action);
        }
        Ok(action)
    }

    /// Thinks to the end without a pause.
    pub fn finish(mut self, situation: Situation, buffer: &mut [u32]) -> Result<Action, Full> {
        loop {
            if let Some(action) = self.advance(u32::MAX, situation, buffer)? {
                return Ok(action);
            }
        }
    }
}
