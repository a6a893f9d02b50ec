//! The road with the runner on it, and the bar above.

use embedded_graphics::prelude::*;

use super::run::{BEHIND, LENGTH, Mode, Run};
use crate::console::gfx::{LINE, Pen, Scene, Sprite, rect, sprite};
use crate::console::input::step;
use crate::console::text::{Phrase, Plain};
use crate::console::ui::colours::{CORAL, GOLD, JADE, MUTED, NIGHT, PAPER, RULE, WHITE};
use crate::klotski::Direction;
use crate::runner::{Action, Ending, FULL_ENERGY, LANES, Tile};

const COLUMN: i32 = 32;
const LANE: i32 = 48;
const ROAD_TOP: i32 = 80;
const RUNNER_LEFT: i32 = 40;
const JUMP_HEIGHT: i32 = 22;
/// How long the start of a jump or a change of lane takes.
const DODGE_MS: u32 = 110;
const LOW_ENERGY: u8 = 20;

pub static COIN: &Sprite = sprite!("runner/coin", 14 x 14);
static STRIDES: [&Sprite; 4] = [
    sprite!("runner/run-0", 32 x 32),
    sprite!("runner/run-1", 32 x 32),
    sprite!("runner/run-2", 32 x 32),
    sprite!("runner/run-3", 32 x 32),
];

pub fn last_pose(ending: Ending) -> &'static Sprite {
    match ending {
        Ending::Finished => sprite!("runner/cheer", 32 x 32),
        Ending::Crashed => sprite!("runner/crash", 32 x 32),
        Ending::Exhausted => sprite!("runner/tired", 32 x 32),
    }
}

/// `advice` is the action to point out, if any.
pub fn draw(scene: &mut Scene, run: &Run, advice: Option<Action>) {
    let runner = run.record.runner;
    let travelled = (run.ms * COLUMN as u32 / run.tick_ms()) as i32;
    let sky = ((runner.column % 120) as i32 * COLUMN + travelled) / 8 % 120;
    for x in [0, 120, 240] {
        scene.sprite(sprite!("runner/sky", 120 x 56), x - sky, 24);
    }
    for lane in 0..LANES {
        let top = ROAD_TOP + LANE * lane as i32;
        let lefts =
            || (0..10).map(|place| RUNNER_LEFT + COLUMN * (place - BEHIND as i32) - travelled);
        lefts().for_each(|left| scene.sprite(sprite!("runner/lane", 32 x 48), left, top));
        for (place, (left, column)) in lefts().zip(&run.columns).enumerate() {
            match column[lane] {
                Tile::Empty if place + 1 == run.columns.len() => {
                    scene.sprite(sprite!("runner/finish", 16 x 48), left + 24, top);
                }
                Tile::Empty => {}
                Tile::Ground => scene.sprite(sprite!("runner/ground", 32 x 44), left, top),
                Tile::Air => scene.sprite(sprite!("runner/air", 32 x 44), left, top),
                Tile::Coin => scene.sprite(COIN, left + 9, top + 22),
                Tile::PowerUp => {
                    scene.sprite(sprite!("runner/power-up", 18 x 18), left + 7, top + 20)
                }
            }
        }
    }
    draw_runner(scene, run);
    if let Some(action) = advice {
        draw_advice(scene, action);
    }
    draw_bar(scene, run);
}

/// An action starts as soon as it is chosen, and lasts until its column has been passed.
fn draw_runner(scene: &mut Scene, run: &Run) {
    let begun = |whole: i32| {
        whole
            * run.ms.saturating_sub(run.chosen_ms).saturating_add(DODGE_MS / 4).min(DODGE_MS) as i32
            / DODGE_MS as i32
    };
    let (ms, passing_ms) = (run.ms as i32, run.tick_ms() as i32 * 2 / 3);
    let last = if ms < passing_ms && run.ending.is_none() { run.last } else { Action::Stay };
    let falling = if last == Action::Jump {
        JUMP_HEIGHT - JUMP_HEIGHT * ms * ms / (passing_ms * passing_ms)
    } else {
        0
    };
    let (chosen, lift) = match run.chosen.unwrap_or(Action::Stay) {
        Action::Jump if run.ending.is_none() => (Action::Jump, begun(JUMP_HEIGHT).max(falling)),
        Action::Up => (last, begun(LANE) + falling),
        Action::Down => (last, falling - begun(LANE)),
        Action::Slide => (Action::Slide, 0),
        Action::Stay | Action::Jump => (last, falling),
    };
    let pose = match (run.ending, chosen) {
        (Some(ending), _) => last_pose(ending),
        (_, Action::Jump) => sprite!("runner/jump", 32 x 32),
        (_, Action::Slide) => sprite!("runner/slide", 32 x 32),
        _ => STRIDES[(4 * run.ms / run.tick_ms()) as usize % 4],
    };
    let recoil = if run.ending == Some(Ending::Crashed) { 14 } else { 0 };
    scene.sprite(
        pose,
        RUNNER_LEFT - recoil,
        ROAD_TOP + LANE * i32::from(run.record.runner.lane) + 12 - lift,
    );
}

fn draw_advice(scene: &mut Scene, action: Action) {
    let (words, way) = match action {
        Action::Stay => (Phrase("Run on", "直行"), Direction::Right),
        Action::Jump => (Phrase("A: jump", "A 跳跃"), Direction::Up),
        Action::Slide => (Phrase("B: slide", "B 滑铲"), Direction::Down),
        Action::Up => (Phrase("Lane up", "换上道"), Direction::Up),
        Action::Down => (Phrase("Lane down", "换下道"), Direction::Down),
    };
    let colour = if action == Action::Stay { MUTED } else { JADE };
    scene.plate(rect(8, 30, 88, 20), NIGHT, colour);
    scene.arrowhead(Point::new(20, 40) + step(way) * 3, way, 6, colour);
    scene.text(words, rect(31, 33, 63, 14), Pen::left(colour));
}

fn draw_bar(scene: &mut Scene, run: &Run) {
    let runner = run.record.runner;
    let energy = if run.ending == Some(Ending::Exhausted) { 0 } else { runner.energy };
    scene.sprite(sprite!("ui/header", 240 x 24), 0, 0);
    scene.sprite(sprite!("runner/bolt", 9 x 12), 3, 4);
    scene.plate(rect(14, 5, 54, 11), NIGHT, RULE);
    let length = 50 * i32::from(energy) / i32::from(FULL_ENERGY);
    scene.fill(rect(16, 7, length, 7), if energy < LOW_ENERGY { CORAL } else { JADE });
    scene.text(Plain(energy), rect(70, 4, 20, LINE), Pen::left(WHITE));
    scene.sprite(COIN, 96, 3);
    scene.text(Plain(runner.score.min(9_999_999)), rect(113, 4, 44, LINE), Pen::left(GOLD));
    let (column, area) = (runner.column, rect(158, 4, 60, LINE));
    match run.record.mode {
        Mode::Endless => scene.text(Plain(column), area, Pen::right(PAPER)),
        _ => scene.text(Plain(format_args!("{column}/{}", LENGTH - 1)), area, Pen::right(PAPER)),
    }
}
