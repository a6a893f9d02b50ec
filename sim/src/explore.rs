//! `huarong explore`.

use std::collections::HashMap;
use std::fmt::Write as _;
use std::path::PathBuf;

use anyhow::ensure;
use huarong_core::klotski::{Board, Metric, Path, Roam};
use huarong_core::search::{Bfs, Extent, GrowingTable, Outcome, Puzzle, Search, Table};
use serde::Serialize;

use crate::options::{JsonOption, MetricOption};
use crate::output::{Printable, Text, counted, json_line, listed, print, write_file};
use crate::{Status, input, picture};

#[derive(clap::Args)]
pub struct Args {
    /// A built-in name, a grid, a config line or a code
    layout: String,
    /// Write the group as a Graphviz graph: the start in gold, solved layouts in green
    #[arg(long, value_name = "FILE")]
    dot: Option<PathBuf>,
    #[command(flatten)]
    metric: MetricOption,
    #[command(flatten)]
    json: JsonOption,
}

#[derive(Serialize)]
struct Record<'a> {
    name: Option<&'a str>,
    layout: Text<Board>,
    metric: &'static str,
    group_size: usize,
    goals: usize,
    moves: Option<u32>,
    nearest_goals: Vec<Text<Board>>,
    furthest_moves: u32,
    furthest: Vec<Text<Board>>,
}

/// Every board that `start` can reach, with its distance, nearest first.
fn group(start: Board, metric: Metric) -> anyhow::Result<Vec<(Board, u32)>> {
    let puzzle = Roam { metric };
    let mut search = Bfs::new(puzzle, start, Extent::WholePath, GrowingTable::new());
    ensure!(search.solve(&mut Path::new()) == Outcome::Unsolvable, "out of memory");
    let table = search.release();
    let mut group: Vec<(Board, u32)> = Vec::new();
    while let Some((key, parent)) = table.get(group.len()) {
        group.push((puzzle.state(key), group.get(parent).map_or(0, |&(_, depth)| depth + 1)));
    }
    Ok(group)
}

fn dot(group: &[(Board, u32)], metric: Metric) -> String {
    let numbers: HashMap<Board, usize> = group.iter().map(|&(board, _)| board).zip(0..).collect();
    let mut dot = String::from(
        "graph group {\n  node [shape=box, fontname=monospace, style=filled, fillcolor=white];\n",
    );
    for (number, &(board, depth)) in group.iter().enumerate() {
        let colour = match depth {
            0 => ", fillcolor=gold",
            _ if board.is_solved() => ", fillcolor=palegreen",
            _ => "",
        };
        let _ = writeln!(
            dot,
            "  {number} [label=\"{}\"{colour}];",
            board.to_string().replace('/', "\\n")
        );
        board.moves(metric, |next| {
            if let Some(other) = numbers.get(&next).filter(|&&other| other > number) {
                let _ = writeln!(dot, "  {number} -- {other};");
            }
        });
    }
    dot + "}\n"
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let named = input::one_layout(&args.layout, "argument 1")?;
    let (start, metric) = (named.layout.board(), args.metric.metric);
    let group = group(start, metric)?;
    let goals = || group.iter().filter(|(board, _)| board.is_solved());
    let moves = goals().next().map(|&(_, depth)| depth);
    let furthest_moves = group.last().map_or(0, |&(_, depth)| depth);
    let record = Record {
        name: named.name.as_deref(),
        layout: Text(start),
        metric: metric.name(),
        group_size: group.len(),
        goals: goals().count(),
        moves,
        nearest_goals: goals()
            .filter(|&&(_, depth)| Some(depth) == moves)
            .map(|&(board, _)| Text(board))
            .collect(),
        furthest_moves,
        furthest: group
            .iter()
            .filter(|&&(_, depth)| depth == furthest_moves)
            .map(|&(board, _)| Text(board))
            .collect(),
    };

    if args.json.json {
        print(json_line(&record))?;
    } else {
        let name = record.name.map_or(String::new(), |name| format!("{}\n", Printable(name)));
        let size = counted(record.group_size, "layout");
        let mut text =
            format!("{name}{start}\n\n{}\nIts group has {size}.\n", picture::draw(&named.layout));
        text += &match moves {
            Some(moves) => format!(
                "Solved layouts: {}. The nearest, {} away:\n{}",
                indicatif::HumanCount(record.goals as u64),
                counted(moves, metric.name()),
                listed(&record.nearest_goals)
            ),
            None => "None of them is solved.\n".into(),
        };
        print(format!(
            "{text}The furthest, {} away:\n{}",
            counted(furthest_moves, metric.name()),
            listed(&record.furthest)
        ))?;
    }
    if let Some(path) = &args.dot {
        write_file(path, dot(&group, metric))?;
    }
    Ok(Status::Answered)
}
