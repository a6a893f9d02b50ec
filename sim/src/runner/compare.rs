//! `huarong runner --compare`: every agent on the tracks of a range of seeds.

use std::ops::RangeInclusive;

use huarong_core::runner::{Agent, Column, Ending, Run, Seeded};
use huarong_core::search::Full;
use serde_json::json;

use super::Args;
use crate::options::range;
use crate::output::{Output, Text, counted, json_line, print};
use crate::parallel::map_in_order;

const MOST_SEEDS: u64 = 1_000_000;
const AGENTS: [Agent; 9] = [
    Agent::Rules,
    Agent::Lookahead(0),
    Agent::Lookahead(1),
    Agent::Lookahead(3),
    Agent::Lookahead(5),
    Agent::Lookahead(8),
    Agent::Mcts,
    Agent::Neural,
    Agent::Optimal,
];

pub fn seeds(text: &str) -> Result<RangeInclusive<i64>, String> {
    let seeds = range::<i64>(text, "a range of seeds such as 1..1000")?;
    let is_short = seeds.start().abs_diff(*seeds.end()) < MOST_SEEDS;
    is_short.then_some(seeds).ok_or_else(|| format!("the limit is {}", counted(MOST_SEEDS, "seed")))
}

#[derive(Clone, Copy, Default)]
struct Totals {
    finished: u64,
    crashed: u64,
    exhausted: u64,
    columns: u64,
    score: u64,
}

impl Totals {
    fn add(&mut self, run: &Run) {
        *match run.ending {
            Ending::Finished => &mut self.finished,
            Ending::Crashed => &mut self.crashed,
            Ending::Exhausted => &mut self.exhausted,
        } += 1;
        self.columns += u64::from(run.last.column);
        self.score += u64::from(run.last.score);
    }
}

pub fn run(range: RangeInclusive<i64>, args: &Args) -> anyhow::Result<()> {
    let seeds: Vec<i64> = range.clone().collect();
    let mut totals = [Totals::default(); AGENTS.len()];
    let mut progress = Output::new(seeds.len());
    let play_all = |(): &mut (), &seed: &i64| -> Result<Vec<Run>, Full> {
        let track: Vec<Column> = Seeded::new(seed, args.length).collect();
        AGENTS
            .iter()
            .map(|&agent| Run::play(agent, &track, args.streak_cost, seed as u64))
            .collect()
    };
    map_in_order(
        &seeds,
        args.threads.count(),
        || (),
        play_all,
        |runs| {
            totals.iter_mut().zip(&runs?).for_each(|(totals, run)| totals.add(run));
            progress.part(b"")
        },
    )?;
    progress.finish()?;

    let mut text = Vec::new();
    if !args.json.json {
        let (length, cost) = (counted(args.length, "column"), args.streak_cost);
        let heading = format!(
            "seeds {} to {}: {length}, streak cost {cost}\n\n\
             agent        finished  crashed  exhausted  mean column  mean score\n",
            range.start(),
            range.end(),
        );
        text.extend(heading.bytes());
    }
    for (agent, Totals { finished, crashed, exhausted, columns, score }) in
        AGENTS.iter().zip(totals)
    {
        let [mean_column, mean_score] = [columns, score].map(|sum| sum as f64 / seeds.len() as f64);
        text.extend(if args.json.json {
            json_line(&json!({
                "agent": Text(agent),
                "tracks": seeds.len(),
                "length": args.length,
                "streak_cost": args.streak_cost,
                "finished": finished,
                "crashed": crashed,
                "exhausted": exhausted,
                "total_columns": columns,
                "mean_column": mean_column,
                "mean_score": mean_score,
            }))
        } else {
            let name = agent.to_string();
            format!("{name:12}{finished:9}{crashed:9}{exhausted:11}{mean_column:13.1}{mean_score:12.1}\n")
                .into_bytes()
        });
    }
    print(text)
}
