//! The title bar, and the bar that says what the buttons do.

use embedded_graphics::prelude::Point;
use embedded_graphics::primitives::Rectangle;

use super::colours::{CORAL, GOLD, JADE, NIGHT, PAPER, RULE, SKY};
use super::icons::{self, Icon};
use crate::console::gfx::{Pen, Scene, Target, rect, sprite};
use crate::console::input::Button;
use crate::console::text::{Phrase, Plain, Text};

/// Between the two bars.
pub const BODY: Rectangle = rect(0, 24, 240, 200);
const FOOTER_TOP: i32 = 224;
/// A button's picture and the gap after it.
const BADGE: i32 = 15;

/// A button, or `None` for the whole pad, and what it does.
pub type Key = (Option<Button>, Phrase);

pub mod keys {
    use super::{Button, Key, Phrase};

    pub const fn pad(english: &'static str, chinese: &'static str) -> Key {
        (None, Phrase(english, chinese))
    }

    pub const fn on(button: Button, english: &'static str, chinese: &'static str) -> Key {
        (Some(button), Phrase(english, chinese))
    }

    pub const SELECT: Key = pad("Select", "选择");
    pub const OK: Key = on(Button::A, "OK", "确定");
    pub const BACK: Key = on(Button::B, "Back", "返回");
    pub const CANCEL: Key = on(Button::B, "Cancel", "取消");
    pub const HINT: Key = on(Button::X, "Hint", "提示");
    pub const MENU: Key = on(Button::Y, "Menu", "菜单");
}

pub fn header(scene: &mut Scene, icon: Icon, title: impl Text) {
    scene.sprite(sprite!("ui/header", 240 x 24), 0, 0);
    scene.sprite(icon, 6, 3);
    scene.text(title, rect(25, 4, 130, 14), Pen::left(PAPER));
}

/// In the corner that every screen leaves free. It has up to four bars, and one is red.
pub fn battery(scene: &mut Scene, percent: u8) {
    let bars = i32::from(percent.min(100).div_ceil(25));
    let (border, charge) = if bars > 1 { (PAPER, JADE) } else { (CORAL, CORAL) };
    scene.plate(rect(222, 0, 15, 7), NIGHT, border);
    scene.fill(rect(237, 2, 2, 3), border);
    (0..bars).for_each(|bar| scene.fill(rect(224 + 3 * bar, 2, 2, 3), charge));
}

/// A click on a key presses its button.
pub fn footer(scene: &mut Scene, keys: &[Key]) {
    scene.fill(rect(0, FOOTER_TOP, 240, 16), NIGHT);
    scene.fill(rect(0, FOOTER_TOP, 240, 1), RULE);
    let used: i32 = keys.iter().map(|&(_, label)| BADGE + scene.width_of(label)).sum();
    let gap = ((240 - used) / keys.len().max(1) as i32).min(14);
    let mut x = (240 - used - gap * (keys.len() as i32 - 1)) / 2;
    for &(button, label) in keys {
        let width = scene.width_of(label);
        let (letter, colour) = match button {
            Some(Button::A) => ('A', JADE),
            Some(Button::B) => ('B', CORAL),
            Some(Button::X) => ('X', SKY),
            _ => ('Y', GOLD),
        };
        if let Some(button) = button {
            scene.disc(Point::new(x + 6, FOOTER_TOP + 8), 13, colour);
            scene.text(Plain(letter), rect(x, FOOTER_TOP + 1, 13, 13), Pen::centre(NIGHT));
            scene.target(rect(x, FOOTER_TOP, BADGE + width, 16), Target::Button(button));
        } else {
            scene.sprite(icons::PAD, x + 1, FOOTER_TOP + 3);
        }
        scene.text(label, rect(x + BADGE, FOOTER_TOP + 2, width, 13), Pen::left(PAPER));
        x += BADGE + width + gap;
    }
}
