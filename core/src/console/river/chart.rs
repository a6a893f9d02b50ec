//! The state graph of a small level, with the player's place in it.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;

use super::pilot::Graph;
use crate::console::gfx::{LINE, Pen, Scene, rect};
use crate::console::text::{Phrase, Plain};
use crate::console::ui::colours::{FADED, GOLD, JADE, LACQUER, MUTED, NIGHT, PANEL, PAPER, WHITE};
use crate::console::ui::{footer, header, icons, keys};
use crate::river::Position;

/// Beyond these, the picture is a tangle.
const MOST_EDGES: usize = 64;
const MOST_NODES: usize = 36;
const MIDDLE: i32 = 98;

pub fn draw(scene: &mut Scene, graph: Option<&Graph>, here: Position) {
    header(scene, icons::GRAPH, Phrase("State graph", "状态图"));
    footer(scene, &[keys::BACK]);
    let nodes = graph.into_iter().flat_map(Graph::nodes).take(MOST_NODES + 1);
    let nodes: heapless::Vec<_, { MOST_NODES + 1 }> = nodes.collect();
    let Some(graph) =
        graph.filter(|graph| !nodes.is_full() && graph.edges().nth(MOST_EDGES).is_none())
    else {
        let text =
            Phrase("This level has too many states to draw here.", "这一关的状态太多，画不下。");
        return scene.text(text, rect(20, 90, 200, 3 * LINE), Pen::centre(MUTED));
    };
    let columns = nodes.iter().map(|&(_, depth)| i32::from(depth) + 1).max().unwrap_or(1);
    let pitch = (236 / columns).min(36);
    let place = |position: Position| {
        let depth = graph.distances(position).from_start.unwrap_or(0);
        let column = || nodes.iter().filter(|&&(_, other)| other == depth);
        let row = column().take_while(|&&(other, _)| other != position).count() as i32;
        let rows = column().count() as i32;
        let x = 120 + pitch * (2 * i32::from(depth) + 1 - columns) / 2;
        Point::new(x, MIDDLE + (140 / rows.max(1)).min(34) * (2 * row + 1 - rows) / 2)
    };
    for (from, _, to) in graph.edges() {
        let is_best = graph.is_on_best_route(from) && graph.is_on_best_route(to);
        for thickness in 0..=i32::from(is_best) {
            let down = Point::new(0, thickness);
            scene.segment(
                place(from) + down,
                place(to) + down,
                0,
                if is_best { GOLD } else { FADED },
            );
        }
    }
    for &(position, _) in &nodes {
        let has_label = pitch >= 18;
        let size = if has_label { Size::new(15, 15) } else { Size::new(7, 7) };
        let area = Rectangle::with_center(place(position), size);
        let (fill, border) =
            if graph.is_on_best_route(position) { (LACQUER, GOLD) } else { (PANEL, FADED) };
        scene.plate(area, if position == here { JADE } else { fill }, border);
        if has_label {
            let label = format_args!("{}{}", position.near.priests, position.near.devils);
            scene.text(
                Plain(label),
                area,
                Pen::centre(if position == here { NIGHT } else { WHITE }),
            );
        }
        if position == here {
            scene.outline(area.offset(3), JADE, 1);
        }
    }
    let legend = Phrase(
        "Boxes: priests, devils on the near bank.\nThick lines: the best routes.",
        "方框内是近岸的牧师数和魔鬼数。\n粗线是最短的路线。",
    );
    scene.text(legend, rect(10, 172, 220, 2 * LINE + 2), Pen::centre(MUTED));
    let you = match graph.distances(here).from_start {
        Some(_) => Phrase("You are in the framed box.", "你在带框的位置。"),
        None => Phrase("A lost game is off the graph.", "已经输掉的局面不在图上。"),
    };
    scene.text(you, rect(2, 204, 236, LINE), Pen::centre(PAPER));
}
