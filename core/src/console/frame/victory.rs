//! The result, under the game's victory picture.

use super::Par;
use super::results::Best;
use crate::console::gfx::{LINE, Pen, Scene, rect};
use crate::console::input::Button;
use crate::console::text::{Phrase, Plain, Text};
use crate::console::ui::colours::{GOLD, JADE, MUTED, PANEL, PAPER, RULE, WHITE};
use crate::console::ui::{footer, icons, keys};

pub struct Victory {
    pub result: Best,
    pub previous: Option<Best>,
    pub par: Par,
}

impl Victory {
    /// For a puzzle, whose stars are for keeping close to par.
    pub fn draw(self, scene: &mut Scene, words: Phrase) {
        let (stars, par) = (self.result.stars(self.par), Plain(self.par));
        self.draw_rated(
            scene,
            words,
            Phrase("Moves", "步数"),
            (Phrase("Par", "最少"), &par),
            stars,
        );
    }

    /// `counted` says what the result counts. A win with help has no stars.
    pub fn draw_rated(
        &self,
        scene: &mut Scene,
        words: impl Text,
        counted: Phrase,
        other: (Phrase, &dyn Text),
        stars: i32,
    ) {
        let Self { result, previous, .. } = *self;
        scene.text(words, rect(2, 114, 236, 4 * LINE + 2), Pen::centre(MUTED));
        scene.plate(rect(4, 171, 232, 50), PANEL, GOLD);
        let count = Plain(result.moves.min(99_999));
        let figures: [(_, _, &dyn Text, _); 2] =
            [(6, counted, &count, WHITE), (172, other.0, other.1, PAPER)];
        for (x, label, figure, colour) in figures {
            scene.text(label, rect(x, 176, 62, LINE), Pen::centre(MUTED));
            scene.text(figure, rect(x, 190, 62, 2 * LINE), Pen::centre(colour).large());
        }
        for x in [68, 171] {
            scene.fill(rect(x, 177, 1, 38), RULE);
        }
        let stars = if result.is_helped { 0 } else { stars };
        for star in 0..3 {
            let picture = if star < stars { icons::BIG_STAR } else { icons::NO_BIG_STAR };
            scene.sprite(picture, 81 + 27 * star, 176);
        }
        let verdict = match previous {
            _ if result.is_helped => Phrase("Won with help", "借助了提示"),
            _ if stars == 3 => Phrase("Perfect!", "神机妙算！"),
            Some(previous) if result < previous => Phrase("A new best!", "新纪录！"),
            _ if self.par == Par::Unrated => Phrase("Victory!", "大获全胜！"),
            _ => Phrase("Solved!", "过关！"),
        };
        let mark = if result.is_helped { 14 } else { 0 };
        scene.text(verdict, rect(70 + mark, 203, 100 - mark, LINE), Pen::centre(JADE));
        if result.is_helped {
            scene.sprite(icons::LANTERN, 113 - scene.width_of(verdict) / 2, 203);
        }
        let next = keys::on(Button::A, "Next", "下一关");
        let levels = keys::on(Button::B, "Levels", "选关");
        footer(scene, &[next, levels, keys::on(Button::X, "Again", "再来")]);
    }
}
