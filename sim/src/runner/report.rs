//! What the command says about one run.

use huarong_core::runner::{Action, Column, Ending, LANES, Run};
use serde_json::{Map, Value, json};

use super::{Args, drawing};
use crate::output::{Printable, Text, counted, json_line};

pub struct Report<'r> {
    pub args: &'r Args,
    /// The seed or the file's name.
    pub source: &'r str,
    pub track: &'r [Column],
    pub run: &'r Run,
}

impl Report<'_> {
    pub fn json(&self) -> Vec<u8> {
        let Self { args, track, run, .. } = self;
        let lanes: [String; LANES] =
            std::array::from_fn(|lane| track.iter().map(|column| column[lane].symbol()).collect());
        let counts: Map<String, Value> =
            self.action_counts().map(|(name, count)| (name.into(), count.into())).collect();
        json_line(&json!({
            "agent": Text(args.agent),
            "seed": args.seed,
            "streak_cost": args.streak_cost,
            "track": lanes,
            "outcome": run.ending.name(),
            "column": run.last.column,
            "score": run.last.score,
            "energy": run.last.energy,
            "actions": run.actions.iter().map(|action| action.symbol()).collect::<String>(),
            "action_counts": counts,
        }))
    }

    pub fn text(&self) -> String {
        let Self { args, track, run, .. } = self;
        let (agent, streak_cost, last) = (args.agent, args.streak_cost, run.last);
        let (source, length) = (Printable(self.source), counted(track.len(), "column"));
        let picture = drawing::draw(track, run, streak_cost);
        let ending = match run.ending {
            Ending::Finished => "finished at",
            Ending::Crashed => "crashed into an obstacle after",
            Ending::Exhausted => "exhausted, with no energy left to go on, after",
        };
        let counts: Vec<String> =
            self.action_counts().map(|(name, count)| format!("{name} {count}")).collect();
        format!(
            "{agent} on {source}: {length}, streak cost {streak_cost}\n\n{picture}\n\
             {ending} column {}: score {}, energy {}\nactions: {}\n",
            last.column,
            last.score,
            last.energy,
            counts.join(", "),
        )
    }

    fn action_counts(&self) -> impl Iterator<Item = (&'static str, usize)> {
        let count = |action| self.run.actions.iter().filter(|&&taken| taken == action).count();
        Action::ALL.into_iter().map(move |action| (action.name(), count(action)))
    }
}
