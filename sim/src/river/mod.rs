//! `huarong river`.

mod drawing;

use std::fmt::Write as _;
use std::path::PathBuf;

use anyhow::Context;
use huarong_core::river::{self, Distances, Party, Position, River};
use serde::Serialize;

use crate::Status;
use crate::options::JsonOption;
use crate::output::{counted, json_line, print, stream_file, write_file};

type Graph = river::Graph<Vec<Distances>>;

#[derive(clap::Args)]
pub struct Args {
    /// How many priests, up to 100
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = up_to(0, River::MOST_OF_A_KIND))]
    priests: u8,
    /// How many devils, up to 100
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = up_to(0, River::MOST_OF_A_KIND))]
    devils: u8,
    /// How many the boat holds, from 1 to 20
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = up_to(1, River::MOST_SEATS))]
    boat: u8,
    /// Write the state graph for Graphviz, with the optimal routes marked
    #[arg(long, value_name = "FILE")]
    dot: Option<PathBuf>,
    /// Draw the state graph, with the optimal routes marked
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    json: JsonOption,
}

fn up_to(least: u8, most: u8) -> clap::builder::RangedI64ValueParser<u8> {
    clap::value_parser!(u8).range(i64::from(least)..=i64::from(most))
}

#[derive(Serialize)]
struct Record {
    priests: u8,
    devils: u8,
    boat: u8,
    outcome: &'static str,
    crossings: Option<u16>,
    solutions: Option<u128>,
    too_many_solutions: bool,
    states: usize,
    edges: usize,
    path: Vec<State>,
}

/// Those on the bank where all start, and the boat's bank.
#[derive(Serialize)]
pub struct State {
    priests: u8,
    devils: u8,
    boat: &'static str,
}

impl From<Position> for State {
    fn from(position: Position) -> Self {
        let Party { priests, devils } = position.near;
        Self { priests, devils, boat: drawing::bank(position) }
    }
}

fn people(party: Party) -> String {
    match party {
        Party { priests: 0, devils: 0 } => "nobody".into(),
        Party { priests, devils: 0 } => counted(priests, "priest"),
        Party { priests: 0, devils } => counted(devils, "devil"),
        Party { priests, devils } => {
            format!("{} and {}", counted(priests, "priest"), counted(devils, "devil"))
        }
    }
}

fn describe(record: &Record, river: River, route: &[(Party, Position)]) -> String {
    let size = format!("{} and {}", counted(record.states, "state"), counted(record.edges, "edge"));
    let mut text =
        format!("{}, and a boat for {}: {size}.\n", people(river.everyone()), river.seats());
    text += &match (record.crossings, record.solutions) {
        (None, _) if river.is_lost(river.start()) => {
            "Unsolvable: the priests are outnumbered from the start.\n".into()
        }
        (None, _) => "Unsolvable.\n".into(),
        (Some(crossings), solutions) => {
            let ways = match solutions {
                Some(1) => "one way".into(),
                Some(count) => format!("{count} ways"),
                None => "too many ways to count (2^128 or more)".into(),
            };
            format!("Optimum: {}, in {ways}.\n", counted(crossings, "crossing"))
        }
    };
    for (&(crew, after), number) in route.iter().zip(1..) {
        let crossing =
            format!("{} {}", people(crew), if after.is_boat_across { "over" } else { "back" });
        let _ = writeln!(text, "{number:>4}. {crossing:<31} near bank: {}", people(after.near));
    }
    text
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let river =
        River::new(args.priests, args.devils, args.boat).context("the numbers are out of range")?;
    let count = river.position_count();
    let graph =
        Graph::explore(river, vec![Distances::default(); count], &mut vec![0; 8 * count + 256])?;
    let best_from = |position| graph.best_crossings(position).next();
    let route: Vec<_> =
        std::iter::successors(best_from(river.start()), |&(_, at)| best_from(at)).collect();
    let (crossings, solutions) =
        (graph.crossings(), graph.count_solutions(&mut vec![None; count])?);
    let start = crossings.map(|_| river.start());
    let record = Record {
        priests: args.priests,
        devils: args.devils,
        boat: args.boat,
        outcome: if crossings.is_some() { "solved" } else { "unsolvable" },
        crossings,
        solutions,
        too_many_solutions: solutions.is_none(),
        states: graph.nodes().count(),
        edges: graph.edges().count(),
        path: start
            .into_iter()
            .chain(route.iter().map(|&(_, after)| after))
            .map(State::from)
            .collect(),
    };
    print(if args.json.json {
        json_line(&record)
    } else {
        describe(&record, river, &route).into()
    })?;

    if let Some(path) = &args.dot {
        stream_file(path, |file| drawing::dot(&graph, file))?;
    }
    if let Some(path) = &args.svg {
        write_file(path, drawing::svg(&graph)?)?;
    }
    Ok(Status::Answered)
}
