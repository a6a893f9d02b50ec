//! New puzzles, by difficulty.

use embedded_graphics::prelude::Point;

use super::{Level, art};
use crate::console::context::Context;
use crate::console::frame::Par;
use crate::console::gfx::{LINE, Pen, Scene, parts, rect};
use crate::console::input::{Button, Input};
use crate::console::text::{Phrase, Plain};
use crate::console::ui::colours::{GOLD, MUTED, NIGHT, PAPER, RULE};
use crate::console::ui::lobby::{MENU_AREA, draw_picture};
use crate::console::ui::{Entry, Menu, Waiting, footer, header, icons, keys, window};
use crate::klotski::{Generated, Generator, Metric};

/// The least and the greatest par.
type Difficulty = (u32, u32);

#[derive(Default)]
pub struct Dealer<'m> {
    menu: Menu,
    dealing: Option<Dealing<'m>>,
}

struct Dealing<'m> {
    generator: Generator<'m>,
    found: [Option<Generated>; 1],
    waiting: Waiting,
    /// As of the last turn of the spinner.
    percent: u32,
    deepest: u32,
}

impl<'m> Dealer<'m> {
    fn entries() -> [Entry<Difficulty>; 4] {
        [
            Entry::new((8, 20), icons::DICE, "Easy", "简单"),
            Entry::new((21, 45), icons::DICE, "Medium", "中等"),
            Entry::new((46, 80), icons::DICE, "Hard", "困难"),
            Entry::new((81, 138), icons::DICE, "Master", "大师"),
        ]
    }

    pub fn is_thinking(&self) -> bool {
        self.dealing.is_some()
    }

    pub fn input(&mut self, input: Input, cx: &mut Context<'m>) {
        if self.is_thinking() {
            if input == Input::Button(Button::B) {
                self.stop(cx);
            }
        } else if let Some((least, deepest)) = self.menu.input(&Self::entries(), input, cx) {
            let (seed, memory) = (cx.settings.next_seed(), core::mem::take(&mut cx.memory));
            let generator = Generator::new(least..=deepest, Metric::Move, seed, memory);
            let waiting = Waiting::default();
            self.dealing = Some(Dealing { generator, found: [None], waiting, percent: 0, deepest });
        }
    }

    pub fn stop(&mut self, cx: &mut Context<'m>) {
        if let Some(dealing) = self.dealing.take() {
            cx.memory = dealing.generator.release();
        }
    }

    pub fn think(&mut self, work: u32, cx: &mut Context<'m>) -> Option<Level> {
        let Dealing { generator, found, .. } = self.dealing.as_mut()?;
        if generator.advance(work, found) == Ok(true) {
            return None;
        }
        let [found] = *found;
        self.stop(cx);
        found.map(|found| Level::unlisted(found.board.into(), Par::Moves(found.moves as u16)))
    }

    /// Whether there is new progress to show.
    pub fn tick(&mut self, ms: u32) -> bool {
        let Some(dealing) = &mut self.dealing else { return false };
        let has_turned = dealing.waiting.tick(ms);
        if has_turned {
            dealing.percent = (100 * dealing.generator.depth() / dealing.deepest).min(100);
        }
        has_turned
    }

    pub fn draw(&self, scene: &mut Scene) {
        header(scene, icons::DICE, Phrase("New puzzle", "随机出题"));
        draw_picture(scene, art::LOBBY);
        let (x, y, width, _) = parts(MENU_AREA);
        let rows = (rect(x, y + 8, width, 120), &Self::entries()[..]);
        self.menu.draw(scene, rows.0, rows.1);
        for Entry { action: range @ (least, greatest), .. } in rows.1 {
            self.menu.draw_value(scene, rows, *range, Plain(format_args!("{least}-{greatest}")));
        }
        let about = Phrase(
            "The numbers are the range of par. Every puzzle can be solved.",
            "数字为最少步数的范围。每一题都有解。",
        );
        scene.text(about, rect(x + 4, 162, width - 8, 4 * LINE), Pen::centre(MUTED));
        match &self.dealing {
            Some(Dealing { waiting, percent, .. }) if waiting.shows() => {
                let (x, y, width, _) =
                    parts(window(scene, Phrase("New puzzle", "随机出题"), 160, 56));
                waiting.draw(scene, Point::new(x + 20, y + 16));
                let text = Phrase("Placing the troops", "正在排兵布阵");
                scene.text(text, rect(x + 40, y + 10, width - 40, LINE), Pen::left(PAPER));
                scene.plate(rect(x + 8, y + 38, 144, 9), NIGHT, RULE);
                scene.fill(rect(x + 10, y + 40, 140 * *percent as i32 / 100, 5), GOLD);
                footer(scene, &[keys::CANCEL]);
            }
            _ => footer(scene, &[keys::SELECT, keys::OK, keys::BACK]),
        }
    }
}
