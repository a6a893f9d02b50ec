//! `huarong explore`.

use std::fmt::Write as _;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::ensure;
use huarong_core::klotski::{Board, Metric, Path, Roam};
use huarong_core::search::{Bfs, Extent, GrowingTable, Outcome, Puzzle, Search, Table};
use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::options::{JsonOption, MetricOption};
use crate::output::{Printable, Text, counted, json_line, listed, print, stream_file};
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

/// Numbers and labels are copied, since formatting them for every edge would take most of the time.
fn dot(group: &[(Board, u32)], metric: Metric, out: &mut impl Write) -> io::Result<()> {
    let numbers: FxHashMap<Board, u32> = group.iter().map(|&(board, _)| board).zip(0..).collect();
    out.write_all(
        b"graph group {\n  node [shape=box, fontname=monospace, style=filled, fillcolor=white];\n",
    )?;
    let (mut grid, mut lines) = (String::new(), String::new());
    let [mut own, mut other] = [itoa::Buffer::new(); 2];
    for (&(board, depth), number) in group.iter().zip(0..) {
        let colour = match depth {
            0 => ", fillcolor=gold",
            _ if board.is_solved() => ", fillcolor=palegreen",
            _ => "",
        };
        let (own, _) = (own.format(number), write!(grid, "{board}"));
        lines.extend(["  ", own, " [label=\""]);
        for symbol in grid.drain(..) {
            if symbol == '/' { lines.push_str("\\n") } else { lines.push(symbol) }
        }
        lines.extend(["\"", colour, "];\n"]);
        board.moves(metric, |next| {
            if let Some(&later) = numbers.get(&next).filter(|&&later| later > number) {
                lines.extend(["  ", own, " -- ", other.format(later), ";\n"]);
            }
        });
        out.write_all(lines.as_bytes())?;
        lines.clear();
    }
    out.write_all(b"}\n")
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
        stream_file(path, |file| dot(&group, metric, file))?;
    }
    Ok(Status::Answered)
}
