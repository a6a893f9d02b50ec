//! A list of levels, with the result of each.

use embedded_graphics::prelude::Point;

use super::{Game, Level, Par, Results};
use crate::console::context::Context;
use crate::console::gfx::{LINE, Pen, Scene, Target, parts, rect};
use crate::console::input::{Button, Input, step, wrapped};
use crate::console::sound;
use crate::console::text::{Phrase, Plain};
use crate::console::ui::colours::{CORAL, GOLD, LACQUER, MUTED, NIGHT, PANEL, PAPER, RULE, WHITE};
use crate::console::ui::{BODY, icons};
use crate::klotski::Direction;

const ROWS: usize = 5;
const ROW_HEIGHT: i32 = 40;

/// A game whose levels come in lists.
pub trait Listed: Game {
    /// 30 pixels wide and 37 high.
    fn draw_thumbnail(scene: &mut Scene, start: &Self::State, corner: Point);
}

#[derive(Clone, Copy, Default)]
pub struct LevelList {
    selected: usize,
    first: usize,
}

impl LevelList {
    pub fn selected(self) -> usize {
        self.selected
    }

    /// Scrolls no more than it must to show the level.
    pub fn select(&mut self, index: usize, count: usize) {
        self.selected = index.min(count.saturating_sub(1));
        let first = self.first.clamp(self.selected.saturating_sub(ROWS - 1), self.selected);
        self.first = first.min(count.saturating_sub(ROWS));
    }

    /// Whether the player has chosen the selected level.
    pub fn input(&mut self, input: Input, count: usize, cx: &mut Context) -> bool {
        let index = match input {
            Input::Button(Button::Pad(way)) => {
                cx.play(sound::TICK);
                // Left and right turn the page.
                let page = step(way).x as isize * ROWS as isize;
                self.first = self.first.saturating_add_signed(page);
                wrapped(self.selected, step(way).y, count).saturating_add_signed(page)
            }
            Input::Scroll(way) => {
                self.first = self.first.saturating_add_signed(step(way).y as isize);
                self.selected.saturating_add_signed(step(way).y as isize)
            }
            Input::Hover(index) | Input::Pick(index) => index,
            _ => self.selected,
        };
        self.select(index, count);
        matches!(input, Input::Button(Button::A) | Input::Pick(_)) && count > 0
    }

    pub fn draw<G: Listed>(
        self,
        scene: &mut Scene,
        count: usize,
        level_at: impl Fn(usize) -> Option<Level<G::State>>,
        results: &Results,
    ) {
        let place = format_args!("{}/{count}", count.min(self.selected + 1));
        scene.text(Plain(place), rect(156, 4, 62, 14), Pen::right(GOLD));
        for index in (self.first..count).take(ROWS) {
            let top = BODY.top_left.y + ROW_HEIGHT * (index - self.first) as i32;
            let row = rect(1, top, 228, ROW_HEIGHT);
            scene.target(row, Target::Entry(index));
            if index == self.selected {
                scene.plate(row, LACQUER, GOLD);
            } else if index % 2 == 1 {
                scene.fill(row, PANEL);
            }
            if let Some(level) = level_at(index) {
                draw_row::<G>(scene, top, &level, index == self.selected, results);
            }
        }
        if count > ROWS {
            self.draw_scroll_bar(scene, count);
        }
    }

    fn draw_scroll_bar(self, scene: &mut Scene, count: usize) {
        let (_, top, _, height) = parts(BODY);
        let length = (height * ROWS as i32 / count as i32).max(12);
        let above = (height - 4 - length) * self.first as i32 / (count - ROWS) as i32;
        scene.fill(rect(232, top + 2, 6, height - 4), NIGHT);
        scene.plate(rect(232, top + 2 + above, 6, length), GOLD, RULE);
        let page = |way| Target::Button(Button::Pad(way));
        scene.target(rect(230, top, 10, height), page(Direction::Right));
        scene.target(rect(230, top, 10, above + length / 2), page(Direction::Left));
    }
}

fn draw_row<G: Listed>(
    scene: &mut Scene,
    top: i32,
    level: &Level<G::State>,
    is_selected: bool,
    results: &Results,
) {
    let (strong, weak) = if is_selected { (WHITE, PAPER) } else { (PAPER, MUTED) };
    G::draw_thumbnail(scene, &level.start, Point::new(5, top + 2));
    scene.text(G::title(level), rect(42, top + 5, 156, LINE), Pen::left(strong));
    let par_area = rect(42, top + 22, 56, LINE);
    match level.par {
        Par::Unsolvable => {
            scene.text(Phrase("Unsolvable", "无解"), rect(42, top + 22, 99, LINE), Pen::left(CORAL))
        }
        par => scene.text(Phrase("Par {}", "最少 {}").with(Plain(par)), par_area, Pen::left(weak)),
    }
    let Some(best) = results.get(G::id(&level.start)) else { return };
    let moves = Phrase("Best {}", "纪录 {}").with(Plain(best.moves.min(9999)));
    scene.text(moves, rect(98, top + 22, 60, LINE), Pen::left(weak));
    scene.sprite(icons::SEAL, 202, top + 9);
    if best.is_helped {
        return scene.sprite(icons::LANTERN, 172, top + 22);
    }
    for star in 0..3 {
        let picture = if star < best.stars(level.par) { icons::STAR } else { icons::NO_STAR };
        scene.sprite(picture, 160 + 12 * star, top + 23);
    }
}
