//! `huarong solve`.

mod film;
mod report;

use std::path::PathBuf;

use anyhow::bail;
use huarong_core::search::Algorithm;

use crate::engine::{Contender, Engine};
use crate::input::{self, Named, Sources};
use crate::options::{JsonOption, MetricOption, ThreadsOption, one_of};
use crate::output::Output;
use crate::{Status, parallel, size};
use report::Report;

#[derive(clap::Args)]
#[command(group = input::required())]
pub struct Args {
    #[command(flatten)]
    sources: Sources,
    #[command(flatten)]
    metric: MetricOption,
    /// The buffer lent to each solve, such as 48K; 128K is enough for any layout [default: no limit]
    #[arg(long, value_name = "SIZE", value_parser = size::parse)]
    memory: Option<usize>,
    /// How to search; auto picks for the budget and the layout
    #[arg(long, default_value = "auto", ignore_case = true, value_parser = one_of(&Algorithm::ALL, Algorithm::name))]
    algorithm: Algorithm,
    /// Reach exactly this layout, instead of bringing the 2x2 to the exit
    #[arg(long, value_name = "LAYOUT")]
    to: Option<String>,
    /// Draw the solution of one layout as an animated GIF
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
    #[command(flatten)]
    threads: ThreadsOption,
    #[command(flatten)]
    json: JsonOption,
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let target = args.to.as_deref().map(|text| input::one_layout(text, "--to")).transpose()?;
    let target = target.map(|target| target.layout.board());
    let input = args.sources.read();
    if args.gif.is_some() && input.layouts.len() > 1 {
        bail!("--gif draws one layout, but {} were given", input.layouts.len());
    }
    let metric = args.metric.metric;
    let contender = match (args.algorithm, args.memory) {
        (Algorithm::Bfs, None) => Contender::Hashbrown,
        (algorithm, _) => Contender::Lent(algorithm),
    };

    let solve = |engine: &mut Engine, named: &Named| {
        let start = named.layout.board();
        let answer = match target {
            Some(target) => engine.rearrange(contender, metric, start, target),
            None => engine.solve(contender, metric, start),
        };
        let report = Report { named, metric, target, answer, path: engine.path() };
        (
            answer.outcome,
            args.gif.as_ref().map(|_| engine.path().to_vec()),
            if args.json.json { report.json() } else { report.to_string().into_bytes() },
        )
    };
    let (mut output, mut status) = (Output::new(input.layouts.len()), Status::Answered);
    let mut solution = None;
    parallel::map_in_order(
        &input.layouts,
        args.threads.count(),
        || Engine::new(args.memory),
        solve,
        |(outcome, path, text)| {
            if outcome.is_answer() {
                solution = path;
            } else {
                status = Status::Unfinished;
            }
            output.part(&text)
        },
    )?;
    output.finish()?;
    if let (Some(file), Some(path)) = (&args.gif, solution) {
        film::make(file, &input.layouts[0], &path)?;
    }
    Ok(status.max(input.status()))
}
