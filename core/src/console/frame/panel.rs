//! The panel beside the board.

use embedded_graphics::prelude::Point;
use embedded_graphics::primitives::Rectangle;

use super::adviser::Thinking;
use super::results::Best;
use super::{Game, Level, Par};
use crate::console::gfx::{LINE, Pen, Scene, Target, rect, sprite};
use crate::console::settings::gauge;
use crate::console::text::{Phrase, Plain, Text};
use crate::console::ui::colours::{CORAL, GOLD, JADE, MUTED, PAPER, RULE, WHITE};
use crate::console::ui::icons;

const LEFT: i32 = 172;
const MIDDLE: i32 = LEFT + 34;

pub const PANEL: Rectangle = rect(LEFT, 0, 68, 224);

/// Room for some lines of text.
pub const fn panel_row(top: i32, lines: i32) -> Rectangle {
    rect(LEFT + 4, top, 60, lines * LINE)
}

pub fn draw_panel(scene: &mut Scene, rules_at: &[i32]) {
    scene.sprite(sprite!("klotski/panel", 68 x 224), LEFT, 0);
    for &y in rules_at {
        scene.fill(rect(LEFT + 6, y, 56, 1), RULE);
    }
}

pub struct Score {
    pub moves: u32,
    pub is_helped: bool,
    pub par: Par,
    pub best: Option<Best>,
}

/// What the lower part of the panel says.
#[derive(Clone, Copy)]
pub enum Remark {
    Caption,
    Hint { left: u16 },
    Thinking(Thinking),
    Autoplay { is_paused: bool, speed: u8 },
    Lost,
    Unsolvable,
    Stumped,
}

/// What the frame knows of a game in progress, for its view to show.
pub struct Standing<'l, G: Game> {
    pub level: &'l Level<G::State>,
    pub score: Score,
    pub remark: Remark,
    pub hint: Option<G::Move>,
}

impl core::fmt::Display for Par {
    fn fmt(&self, f: &mut core::fmt::Formatter) -> core::fmt::Result {
        match self {
            Self::Unknown => f.write_str("?"),
            Self::Moves(moves) => moves.fmt(f),
            Self::Unsolvable | Self::Unrated => f.write_str("-"),
        }
    }
}

/// `who` makes the hinted move, or else is under the cursor. `foot` is one short line.
pub fn draw_score_panel<G: Game>(
    scene: &mut Scene,
    Standing { level, score, remark, .. }: Standing<G>,
    who: Option<Phrase>,
    foot: impl Text,
) {
    draw_panel(scene, &[48, 124, 202]);
    scene.text(G::title(level), panel_row(6, 3), Pen::centre(GOLD));
    scene.text(Phrase("Moves", "步数"), panel_row(52, 1), Pen::centre(MUTED));
    let pen = if score.moves < 100_000 { Pen::centre(WHITE).large() } else { Pen::centre(WHITE) };
    scene.text(Plain(score.moves), panel_row(65, 2), pen);
    if score.is_helped {
        scene.sprite(icons::LANTERN, LEFT + 52, 52);
    }
    draw_figure(scene, 94, Phrase("Par", "最少"), &Plain(score.par));
    match score.best {
        Some(best) => draw_figure(scene, 108, Phrase("Best", "纪录"), &Plain(best.moves.min(9999))),
        None => draw_figure(scene, 108, Phrase("Best", "纪录"), &Plain('-')),
    }
    draw_remark(scene, remark, who);
    scene.text(foot, panel_row(206, 1), Pen::centre(MUTED));
}

fn draw_figure(scene: &mut Scene, top: i32, label: Phrase, value: &dyn Text) {
    scene.text(label, rect(LEFT + 7, top, 27, LINE), Pen::left(MUTED));
    scene.text(value, rect(MIDDLE, top, 27, LINE), Pen::right(PAPER));
}

fn draw_remark(scene: &mut Scene, remark: Remark, who: Option<Phrase>) {
    match remark {
        Remark::Caption => {
            who.into_iter().for_each(|who| scene.text(who, panel_row(143, 3), Pen::centre(PAPER)));
        }
        Remark::Hint { left } => {
            scene.sprite(icons::LANTERN, LEFT + 11, 131);
            scene.text(Phrase("Hint", "提示"), rect(LEFT + 27, 131, 34, LINE), Pen::left(JADE));
            who.into_iter().for_each(|who| scene.text(who, panel_row(150, 2), Pen::centre(WHITE)));
            let left = Phrase("{} to go", "还需{}步").with(Plain(left));
            scene.text(left, panel_row(182, 1), Pen::centre(JADE));
        }
        Remark::Thinking(thinking) => draw_thinking(scene, 130, thinking),
        Remark::Autoplay { is_paused, speed } => {
            let (icon, label) = match is_paused {
                true => (icons::PAUSE, Phrase("Paused", "已暂停")),
                false => (icons::AUTOPLAY, Phrase("Autoplay", "自动演示")),
            };
            scene.sprite(icon, MIDDLE - 7, 132);
            scene.text(label, panel_row(150, 1), Pen::centre(JADE));
            scene.text(Phrase("Speed", "速度"), panel_row(169, 1), Pen::centre(MUTED));
            scene.text(gauge(speed), panel_row(183, 1), Pen::centre(GOLD));
            scene.target(panel_row(169, 2), Target::Entry(0));
        }
        Remark::Lost | Remark::Unsolvable => {
            scene.text(Plain('×'), panel_row(128, 2), Pen::centre(CORAL).large());
            let text = match remark {
                Remark::Lost => Phrase("Lost", "输了"),
                _ => Phrase("This cannot be solved", "此局无解"),
            };
            scene.text(text, panel_row(156, 3), Pen::centre(CORAL));
        }
        Remark::Stumped => {
            let text = Phrase("Too hard to solve here", "算不出来");
            scene.text(text, panel_row(143, 3), Pen::centre(CORAL));
        }
    }
}

/// Takes 68 rows of the panel.
pub fn draw_thinking(scene: &mut Scene, top: i32, thinking: Thinking) {
    thinking.waiting.draw(scene, Point::new(MIDDLE, top + 10));
    scene.text(Phrase("Thinking", "思考中"), panel_row(top + 24, 1), Pen::centre(GOLD));
    let bound = Phrase("{}+ moves", "至少{}步").with(Plain(thinking.at_least));
    scene.text(bound, panel_row(top + 40, 1), Pen::centre(PAPER));
    let thousands = Phrase("{}k seen", "已查{}千").with(Plain(thinking.expanded as u32 / 1000));
    scene.text(thousands, panel_row(top + 54, 1), Pen::centre(MUTED));
}
