//! What every game's own menu has: a picture beside it, and a page of rules.

use embedded_graphics::primitives::Rectangle;

use super::colours::{GOLD, PAPER, RULE};
use super::icons::Icon;
use super::{Entry, Menu, footer, header, icons, keys};
use crate::console::gfx::{LINE, Pen, Scene, rect};
use crate::console::text::Phrase;

/// Beside the picture.
pub const MENU_AREA: Rectangle = rect(93, 28, 143, 192);

pub fn draw_picture(scene: &mut Scene, picture: Icon) {
    scene.sprite(picture, 0, 24 + (200 - picture.height) / 2);
    scene.fill(rect(88, 24, 1, 200), GOLD);
}

/// The whole screen, but for any values beside the entries.
pub fn draw<A>(
    scene: &mut Scene,
    (icon, name): (Icon, Phrase),
    picture: Icon,
    menu: Menu,
    entries: &[Entry<A>],
) {
    header(scene, icon, name);
    draw_picture(scene, picture);
    menu.draw(scene, MENU_AREA, entries);
    footer(scene, &[keys::SELECT, keys::OK, keys::BACK]);
}

pub struct Rules {
    pub aim: Phrase,
    /// On the controls, on the score, and on hints.
    pub points: [Phrase; 3],
}

impl Rules {
    /// The picture has the top left 88x98 pixels under the title.
    pub fn draw(&self, scene: &mut Scene, draw_picture: fn(&mut Scene)) {
        draw_picture(scene);
        header(scene, icons::HELP, Phrase("How to play", "玩法"));
        scene.text(self.aim, rect(91, 27, 144, 7 * LINE), Pen::left(PAPER));
        scene.fill(rect(6, 122, 228, 1), RULE);
        let marks = [(icons::PAD, 127), (icons::STAR, 159), (icons::LANTERN, 191)];
        for (text, (icon, top)) in self.points.into_iter().zip(marks) {
            scene.sprite(icon, 5, top + 8);
            scene.text(text, rect(21, top, 213, 2 * LINE + 2), Pen::left(PAPER));
        }
        footer(scene, &[keys::BACK]);
    }
}
