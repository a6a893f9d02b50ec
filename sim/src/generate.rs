//! `huarong generate`.

use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;

use huarong_core::klotski::{ANY_BOARD_BYTES, Form, Generated, Generator, Layout};
use huarong_core::search::WORD_BYTES;
use serde_json::json;

use crate::Status;
use crate::options::{JsonOption, MetricOption, range};
use crate::output::{Output, Text, complain, counted, json_line};

#[derive(clap::Args)]
pub struct Args {
    /// The range of the optimum, both ends included, or one number
    #[arg(long, value_name = "LOW..HIGH", value_parser = moves)]
    moves: RangeInclusive<u32>,
    /// How many levels to make; no two are the same or mirror images
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    count: u32,
    /// The same seed makes the same levels [default: a new one each time]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    metric: MetricOption,
    #[command(flatten)]
    json: JsonOption,
}

fn moves(text: &str) -> Result<RangeInclusive<u32>, String> {
    range(&text.replacen('-', "..", 1), "a range such as 40..60")
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let (metric, wanted) = (args.metric.metric, args.count as usize);
    // Small enough to type, and to survive a JSON reader that has only doubles.
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 32);
    let mut buffer = vec![0; ANY_BOARD_BYTES / WORD_BYTES];
    let mut levels = vec![None; wanted];
    let mut generator = Generator::new(args.moves.clone(), metric, seed, &mut buffer);
    while generator.advance(1024, &mut levels)? {}

    let levels: Vec<Generated> = levels.into_iter().flatten().collect();
    let mut output = Output::new(levels.len());
    if !args.json.json && !levels.is_empty() {
        output.part(format!("# seed {seed}\n").as_bytes())?;
    }
    for &Generated { board, moves } in &levels {
        let layout = Layout::from(board);
        let code = layout.written(Form::ShortCode);
        output.part(&if args.json.json {
            json_line(&json!({ "layout": Text(board), "short_code": Text(code), "moves": moves, "seed": seed }))
        } else {
            format!("{board}  # {}, short code {code}\n", counted(moves, metric.name())).into_bytes()
        })?;
    }
    output.finish()?;
    if levels.len() == wanted {
        return Ok(Status::Answered);
    }
    let (low, high, unit) = (args.moves.start(), args.moves.end(), metric.name());
    complain(match levels.len() {
        0 => format!("no layout takes {low} to {high} {unit}s (`huarong census` counts them)"),
        found => format!(
            "the levels of {low} to {high} {unit}s ran out after {found}; widen --moves or lower --count"
        ),
    });
    Ok(Status::BadInput)
}
