//! Typing a short code.

use embedded_graphics::prelude::Point;
use heapless::String;

use super::art;
use crate::console::context::Context;
use crate::console::gfx::{LINE, Pen, Scene, Target, rect};
use crate::console::input::{Button, Input, step, wrapped};
use crate::console::sound;
use crate::console::text::{Phrase, Plain};
use crate::console::ui::colours::{
    CORAL, GOLD, JADE, LACQUER, MUTED, NIGHT, PANEL, PAPER, RULE, WHITE,
};
use crate::console::ui::{footer, header, icons, keys};
use crate::klotski::{Layout, SHORT_CODE_DIGITS};

const LENGTH: usize = 5;
const ACROSS: usize = 8;
const DOWN: usize = SHORT_CODE_DIGITS.len() / ACROSS;

#[derive(Default)]
pub struct CodeEntry {
    typed: String<LENGTH>,
    key: usize,
    /// Whether the last letter from a keyboard was one that no code has.
    has_stray_letter: bool,
}

impl CodeEntry {
    pub fn is_empty(&self) -> bool {
        self.typed.is_empty()
    }

    fn layout(&self) -> Option<Layout> {
        self.typed.parse().ok()
    }

    /// The layout, once the player wants to play it.
    pub fn input(&mut self, input: Input, cx: &mut Context) -> Option<Layout> {
        self.has_stray_letter &= matches!(input, Input::Hover(_));
        match input {
            Input::Button(Button::A) if self.typed.len() == LENGTH => {
                cx.play(if self.layout().is_some() { sound::LIFT } else { sound::REFUSE });
                return self.layout();
            }
            Input::Button(Button::A) => self.type_key(self.key, cx),
            Input::Button(Button::B) => _ = self.typed.pop(),
            Input::Button(Button::Pad(way)) => {
                let row = wrapped(self.key / ACROSS, step(way).y, DOWN);
                self.key = row * ACROSS + wrapped(self.key % ACROSS, step(way).x, ACROSS);
                cx.play(sound::TICK);
            }
            Input::Hover(key) => self.key = key,
            Input::Pick(key) => self.type_key(key, cx),
            Input::Letter(letter) => {
                let letter = letter.to_ascii_uppercase();
                match SHORT_CODE_DIGITS.iter().position(|&digit| char::from(digit) == letter) {
                    Some(key) => self.type_key(key, cx),
                    None => self.has_stray_letter = true,
                }
            }
            _ => {}
        }
        None
    }

    fn type_key(&mut self, key: usize, cx: &mut Context) {
        self.key = key;
        let typed = self.typed.push(SHORT_CODE_DIGITS[key].into());
        cx.play(if typed.is_ok() { sound::MOVE } else { sound::REFUSE });
    }

    pub fn draw(&self, scene: &mut Scene) {
        header(scene, icons::CODE, Phrase("Enter a code", "输入短码"));
        let (layout, is_whole) = (self.layout(), self.typed.len() == LENGTH);
        for place in 0..LENGTH {
            let slot = rect(9 + 32 * place as i32, 35, 29, 36);
            scene.plate(slot, NIGHT, if place == self.typed.len() { GOLD } else { RULE });
            match self.typed.get(place..=place) {
                Some(digit) => scene.text(Plain(digit), slot, Pen::centre(WHITE).large()),
                None if place == self.typed.len() => {
                    scene.text(Plain('_'), slot, Pen::centre(GOLD).large())
                }
                None => {}
            }
        }
        let (remark, colour) = match layout {
            Some(_) => (Phrase("Ready to play.", "可以开始了。"), JADE),
            None if is_whole => (
                Phrase(
                    "No layout has this code. The last is VZ7Z2.",
                    "没有这个短码，最大的是 VZ7Z2。",
                ),
                CORAL,
            ),
            None if self.has_stray_letter => {
                (Phrase("A code has no 0, I, L or O.", "短码中没有 0、I、L、O。"), CORAL)
            }
            None => (
                Phrase(
                    "Every layout has a code, shown beside its board.",
                    "每个布局都有短码，显示在棋盘旁边。",
                ),
                MUTED,
            ),
        };
        scene.text(remark, rect(9, 76, 160, 2 * LINE + 2), Pen::left(colour));
        art::draw_thumbnail(scene, layout.map(|layout| layout.board()), Point::new(177, 34), 13);

        for (key, &digit) in SHORT_CODE_DIGITS.iter().enumerate() {
            let area =
                rect(9 + 28 * (key % ACROSS) as i32, 110 + 28 * (key / ACROSS) as i32, 26, 26);
            let is_selected = key == self.key && !is_whole;
            let (fill, border) = if is_selected { (LACQUER, GOLD) } else { (PANEL, RULE) };
            scene.plate(area, fill, border);
            let pen = if is_selected { Pen::centre(WHITE).large() } else { Pen::centre(PAPER) };
            scene.text(Plain(char::from(digit)), area, pen);
            scene.target(area, Target::Entry(key));
        }
        let erase =
            if self.is_empty() { keys::BACK } else { keys::on(Button::B, "Erase", "删除") };
        match layout {
            Some(_) => footer(scene, &[keys::on(Button::A, "Play", "开始"), erase]),
            None if is_whole => footer(scene, &[erase]),
            None => footer(scene, &[keys::SELECT, keys::on(Button::A, "Type", "输入"), erase]),
        }
    }
}
