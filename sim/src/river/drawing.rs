//! The state graph as DOT and as SVG. Optimal routes are thick and red, and their states gold.

use std::collections::HashMap;
use std::fmt::{self, Display, Write as _};
use std::io::{self, Write};

use anyhow::ensure;
use huarong_core::river::{Party, Position};

use super::Graph;

/// No viewer makes anything of more.
const MOST_SVG_EDGES: usize = 50_000;
const PITCH: (usize, usize) = (96, 64);
const MARGIN: (usize, usize) = (50, 84);
const RED: &str = "#c8372d";

fn letters(Party { priests, devils }: Party) -> impl Display {
    fmt::from_fn(move |f| write!(f, "{priests}P {devils}D"))
}

pub fn bank(position: Position) -> &'static str {
    if position.is_boat_across { "far" } else { "near" }
}

fn fill(graph: &Graph, position: Position) -> &'static str {
    if graph.is_on_best_route(position) { "gold" } else { "white" }
}

fn is_best(graph: &Graph, ends: [Position; 2]) -> bool {
    ends.into_iter().all(|end| graph.is_on_best_route(end))
}

pub fn dot(graph: &Graph, out: &mut impl Write) -> io::Result<()> {
    let name = |position: Position| {
        fmt::from_fn(move |f| write!(f, "\"{}\\nboat {}\"", letters(position.near), bank(position)))
    };
    out.write_all(
        b"graph river {\n  rankdir=LR;\n  node [shape=box, style=\"filled,rounded\"];\n",
    )?;
    for (position, _) in graph.nodes() {
        writeln!(out, "  {} [fillcolor={}];", name(position), fill(graph, position))?;
    }
    let thick = format!("color=\"{RED}\", penwidth=3");
    for (from, crew, to) in graph.edges() {
        let style = if is_best(graph, [from, to]) { &thick } else { "color=gray" };
        writeln!(out, "  {} -- {} [label=\"{}\", {style}];", name(from), name(to), letters(crew))?;
    }
    out.write_all(b"}\n")
}

/// A column for each distance from the start, so that every edge joins neighbouring columns.
pub fn svg(graph: &Graph) -> anyhow::Result<String> {
    let edges = graph.edges().count();
    ensure!(
        edges <= MOST_SVG_EDGES,
        "--svg draws {MOST_SVG_EDGES} edges at most, and this graph has {edges}; use --dot"
    );
    let mut columns: Vec<Vec<Position>> = Vec::new();
    for (position, depth) in graph.nodes() {
        columns.resize(columns.len().max(usize::from(depth) + 1), Vec::new());
        columns[usize::from(depth)].push(position);
    }
    let tallest = columns.iter().map(Vec::len).max().unwrap_or(0);
    let mut places = HashMap::new();
    for (x, column) in columns.iter().enumerate() {
        let top = MARGIN.1 + (tallest - column.len()) * PITCH.1 / 2;
        places.extend(
            column
                .iter()
                .zip(0..)
                .map(|(&at, y)| (at, (MARGIN.0 + x * PITCH.0, top + y * PITCH.1))),
        );
    }

    let (width, height) = ((columns.len() * PITCH.0).max(640), MARGIN.1 + tallest * PITCH.1);
    let (river, result) = (
        graph.river(),
        graph.crossings().map_or("unsolvable".into(), |count| format!("{count} crossings")),
    );
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="sans-serif" font-size="12">
<rect width="100%" height="100%" fill="white"/>
<text x="16" y="24" font-size="16">{}, a boat for {}: {result}</text>
<text x="16" y="44">Each box has the priests (P) and devils (D) on the near bank. Thick lines are the optimal routes.</text>
"#,
        letters(river.everyone()),
        river.seats()
    );
    for (is_thick, colour, stroke) in [(false, "#aaaaaa", 1), (true, RED, 3)] {
        for (from, crew, to) in
            graph.edges().filter(|&(from, _, to)| is_best(graph, [from, to]) == is_thick)
        {
            let ((x1, y1), (x2, y2), crew) = (places[&from], places[&to], letters(crew));
            let (x1, x2) = (x1 + 30, x2 - 30);
            let _ = writeln!(
                svg,
                r#"<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}" stroke="{colour}" stroke-width="{stroke}"><title>{crew}</title></line>"#
            );
        }
    }
    for (position, _) in graph.nodes() {
        let ((x, y), people, bank) = (places[&position], letters(position.near), bank(position));
        let _ = writeln!(
            svg,
            r#"<g transform="translate({x} {y})" text-anchor="middle"><rect x="-34" y="-18" width="68" height="36" rx="7" fill="{}" stroke="black"/><text y="-2">{people}</text><text y="12" font-size="10">boat {bank}</text></g>"#,
            fill(graph, position)
        );
    }
    Ok(svg + "</svg>\n")
}
