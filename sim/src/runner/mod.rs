//! `huarong runner`.

mod compare;
mod drawing;
mod examples;
mod report;
pub mod track_file;
pub mod train;

use std::ops::RangeInclusive;
use std::path::PathBuf;

use huarong_core::runner::{Agent, Column, MAX_COLUMNS, Run, Seeded};

use crate::Status;
use crate::options::{JsonOption, ThreadsOption};
use crate::output::print;
use crate::text_file::{EncodingOption, TextFile};
use report::Report;

#[derive(clap::Args)]
pub struct Args {
    /// The seed of the track, a Java long, and of the mcts agent
    #[arg(long, value_name = "S", default_value_t = 42, allow_negative_numbers = true)]
    seed: i64,
    /// The columns of a seeded track, up to 4,000,000
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=MAX_COLUMNS as i64))]
    length: u32,
    /// Read the track from a file, or - for standard input: three lines of . G A C P
    #[arg(long, value_name = "FILE", conflicts_with_all = ["length", "compare"])]
    track: Option<PathBuf>,
    /// The extra energy for an action other than staying directly after another, up to 255
    #[arg(long, value_name = "N", default_value_t = 0)]
    streak_cost: u8,
    /// optimal, rules, lookahead:D (D from 0 to 32), mcts or neural
    #[arg(long, default_value = "optimal")]
    agent: Agent,
    /// Run all agents on the tracks of these seeds, both ends included
    #[arg(long, value_name = "LOW..HIGH", value_parser = compare::seeds, allow_hyphen_values = true, conflicts_with_all = ["seed", "agent"])]
    compare: Option<RangeInclusive<i64>>,
    #[command(flatten)]
    threads: ThreadsOption,
    #[command(flatten)]
    encoding: EncodingOption,
    #[command(flatten)]
    json: JsonOption,
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    if let Some(seeds) = &args.compare {
        compare::run(seeds.clone(), args)?;
        return Ok(Status::Answered);
    }
    let (source, track): (String, Vec<Column>) = match &args.track {
        Some(path) => {
            let file = TextFile::read(path, args.encoding)?;
            let track = track_file::parse(&file)?;
            (file.name, track)
        }
        None => (format!("seed {}", args.seed), Seeded::new(args.seed, args.length).collect()),
    };
    let run = Run::play(args.agent, &track, args.streak_cost, args.seed as u64)?;
    let report = Report { args, source: &source, track: &track, run: &run };
    print(if args.json.json { report.json() } else { report.text().into_bytes() })?;
    Ok(Status::Answered)
}
