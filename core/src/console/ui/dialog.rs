//! Boxes that lie over a screen.

use embedded_graphics::primitives::Rectangle;

use super::colours::{GOLD, LACQUER, NIGHT, PANEL, PAPER, RULE};
use super::{Key, footer, keys};
use crate::console::gfx::{LINE, Pen, Scene, parts, rect};
use crate::console::input::Button;
use crate::console::text::{Phrase, Text};

const TITLE_HEIGHT: i32 = 21;
const MARGIN: i32 = 6;

/// Darkens the screen and draws a box in its middle. Returns the room inside, of the size given.
pub fn window(scene: &mut Scene, title: impl Text, width: i32, height: i32) -> Rectangle {
    let (width, height) = (width + 2 * MARGIN, height + TITLE_HEIGHT + 2 * MARGIN);
    let outer = rect((240 - width) / 2, (224 - height) / 2, width, height);
    let (x, y, ..) = parts(outer);
    scene.cover();
    scene.outline(outer.offset(1), NIGHT, 1);
    scene.plate(outer, PANEL, GOLD);
    scene.fill(rect(x + 1, y + 1, width - 2, TITLE_HEIGHT - 1), LACQUER);
    scene.fill(rect(x + 1, y + TITLE_HEIGHT, width - 2, 1), RULE);
    scene.text(title, rect(x + MARGIN, y + 4, width - 2 * MARGIN, 14), Pen::centre(GOLD));
    rect(x, y + TITLE_HEIGHT, width, height - TITLE_HEIGHT).offset(-MARGIN)
}

/// A message or a question.
pub struct Dialog<'k> {
    pub title: Phrase,
    pub lines: i32,
    pub keys: &'k [Key],
}

impl Dialog<'_> {
    /// A question that A answers with `yes`, and B with no.
    pub fn ask(scene: &mut Scene, title: Phrase, text: Phrase, yes: Phrase) {
        Dialog { title, lines: 3, keys: &[(Some(Button::A), yes), keys::CANCEL] }.draw(scene, text);
    }

    pub fn ask_to_start(scene: &mut Scene) {
        let text = Phrase("The game in progress will be lost.", "进行中的对局将会丢失。");
        Self::ask(
            scene,
            Phrase("Start a new game?", "开始新的对局？"),
            text,
            Phrase("Start", "开始"),
        );
    }

    pub fn draw(&self, scene: &mut Scene, text: impl Text) {
        let room = window(scene, self.title, 196, self.lines * LINE + 4);
        scene.text(text, room, Pen::centre(PAPER));
        footer(scene, self.keys);
    }
}
