//! `huarong study`.

mod plot;
mod table;

use std::path::PathBuf;
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Context, ensure};
use huarong_core::klotski::{Board, Metric};
use serde::Serialize;

use crate::engine::{Answer, Contender, Engine};
use crate::input::{self, Named, Sources};
use crate::options::{JsonOption, MetricOption};
use crate::output::{
    OutFile, Output, Printable, Text, cannot_write, complain, json_line, write_file,
};
use crate::{Status, size};

/// The layouts studied by default: one of each kind that favours another algorithm.
pub const LAYOUTS: [&str; 4] = [
    "横刀立马",
    "峰回路转",
    "two blanks, many soldiers=SCCV/SCCV/VSHH/V.SV/HH.V",
    "open board=.CCS/.CCV/SS.V/SSHH/..S.",
];

/// A search is timed again until this much time or this many runs are spent; the least counts.
const ENOUGH_TIME: Duration = Duration::from_millis(20);
const ENOUGH_RUNS: usize = 7;
/// heapless' largest map lives on the stack.
const STACK_BYTES: usize = 16 << 20;
/// Each has a buffer of its own.
const MOST_BUDGETS: usize = 256;
const CSV: &str = "study.csv";

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    sources: Sources,
    #[command(flatten)]
    metric: MetricOption,
    /// The memory budgets to try
    #[arg(
        long,
        value_name = "SIZES",
        value_delimiter = ',',
        value_parser = Budget::parse,
        default_value = "4K,8K,16K,32K,48K,64K,128K,256K,1M,4M,unbounded"
    )]
    budgets: Vec<Budget>,
    /// The folder for study.csv and study.svg
    #[arg(long, value_name = "DIR", default_value = "study")]
    out: PathBuf,
    #[command(flatten)]
    json: JsonOption,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Budget {
    Bytes(usize),
    Unbounded,
}

impl Budget {
    fn parse(text: &str) -> Result<Self, String> {
        if text.trim().eq_ignore_ascii_case("unbounded") {
            Ok(Self::Unbounded)
        } else {
            size::parse(text).map(Self::Bytes)
        }
    }

    fn bytes(self) -> Option<usize> {
        match self {
            Self::Bytes(bytes) => Some(bytes),
            Self::Unbounded => None,
        }
    }

    fn label(self) -> String {
        self.bytes().map_or("unbounded".into(), size::show)
    }
}

/// One layout's trials.
struct Series {
    title: String,
    /// By contender, then by budget.
    answers: Vec<Vec<Answer>>,
}

#[derive(Serialize)]
struct Record {
    layout: Text<Board>,
    metric: &'static str,
    algorithm: &'static str,
    budget_bytes: Option<usize>,
    outcome: &'static str,
    moves: Option<u32>,
    expanded: u64,
    peak_bytes: usize,
    micros: u128,
}

fn trial(engine: &mut Engine, contender: Contender, metric: Metric, board: Board) -> Answer {
    let mut best = engine.solve(contender, metric, board);
    let mut spent = best.time;
    for _ in 1..ENOUGH_RUNS {
        if spent < ENOUGH_TIME {
            let time = engine.solve(contender, metric, board).time;
            (best.time, spent) = (best.time.min(time), spent + time);
        }
    }
    best
}

fn measure(
    args: &Args,
    layouts: &[Named],
    budgets: &[Budget],
    csv: &mut csv::Writer<OutFile>,
) -> anyhow::Result<plot::Panels> {
    let metric = args.metric.metric;
    let mut engines: Vec<Engine> =
        budgets.iter().map(|budget| Engine::new(budget.bytes())).collect();
    let mut output =
        Output::beside_files(layouts.len() * (Contender::all().count() * budgets.len() + 1));
    let mut panels = plot::Panels::default();
    for Named { name, layout } in layouts {
        let board = layout.board();
        let title = name.as_ref().map_or(board.to_string(), |name| Printable(name).to_string());
        let mut series = Series { title, answers: Vec::new() };
        for contender in Contender::all() {
            let mut answers = Vec::new();
            for (engine, budget) in engines.iter_mut().zip(budgets) {
                let answer = trial(engine, contender, metric, board);
                let record = Record {
                    layout: Text(board),
                    metric: metric.name(),
                    algorithm: contender.name(),
                    budget_bytes: budget.bytes(),
                    outcome: answer.outcome.name(),
                    moves: answer.outcome.moves(),
                    expanded: answer.progress.expanded,
                    peak_bytes: answer.progress.peak_bytes,
                    micros: answer.time.as_micros(),
                };
                csv.serialize(&record).with_context(|| cannot_write(&args.out.join(CSV)))?;
                output.part(&if args.json.json { json_line(&record) } else { Vec::new() })?;
                answers.push(answer);
            }
            series.answers.push(answers);
        }
        output.part(
            if args.json.json { String::new() } else { table::draw(&series, budgets, metric) }
                .as_bytes(),
        )?;
        panels.add(series);
    }
    output.finish()?;
    Ok(panels)
}

/// Running out of memory is a finding here, so it does not change the exit code.
pub(crate) fn run(args: &Args) -> anyhow::Result<Status> {
    let mut input = args.sources.read();
    if args.sources.is_empty() {
        for text in LAYOUTS {
            input.layouts.push(input::one_layout(text, "default set")?);
        }
    }
    if input.layouts.is_empty() {
        return Ok(input.status());
    }
    let mut budgets = args.budgets.clone();
    budgets.sort();
    budgets.dedup();
    ensure!(budgets.len() <= MOST_BUDGETS, "the limit for --budgets is {MOST_BUDGETS} sizes");
    fs::create_dir_all(&args.out)
        .with_context(|| format!("cannot create {}", args.out.display()))?;

    let (table, picture) = (args.out.join(CSV), args.out.join("study.svg"));
    let mut csv =
        csv::Writer::from_writer(OutFile::create(&table).with_context(|| cannot_write(&table))?);
    let panels = thread::scope(|scope| {
        let builder = thread::Builder::new().stack_size(STACK_BYTES);
        builder
            .spawn_scoped(scope, || measure(args, &input.layouts, &budgets, &mut csv))?
            .join()
            .expect("no search panics")
    })?;
    let file = csv.into_inner().map_err(csv::IntoInnerError::into_error);
    file.and_then(OutFile::finish).with_context(|| cannot_write(&table))?;
    complain(format_args!("wrote {}", table.display()));
    write_file(&picture, plot::draw(panels, &budgets, args.metric.metric)?)?;
    complain(format_args!("wrote {}", picture.display()));
    Ok(input.status())
}
