//! The first screen.

use heapless::Vec;

use super::cartridge::{GameId, Games};
use super::context::Context;
use super::gfx::{Scene, rect, sprite};
use super::input::Input;
use super::text::{Phrase, Plain};
use super::ui::{Entry, Menu, footer, icons, keys};
use super::{conquest, klotski, river, runner};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Continue,
    Game(GameId),
    Settings,
    Language,
}

#[derive(Default)]
pub struct Home {
    menu: Menu,
}

impl Home {
    fn entries(games: &Games) -> Vec<Entry<Choice>, 7> {
        let resume = Entry::new(Choice::Continue, icons::PLAY, "Continue", "继续");
        let always = [
            Entry::new(
                Choice::Game(GameId::Klotski),
                icons::KLOTSKI,
                klotski::NAME.0,
                klotski::NAME.1,
            ),
            Entry::new(Choice::Game(GameId::River), icons::RIVER, river::NAME.0, river::NAME.1),
            Entry::new(Choice::Game(GameId::Runner), icons::RUNNER, runner::NAME.0, runner::NAME.1),
            Entry::new(
                Choice::Game(GameId::Conquest),
                icons::CONQUEST,
                conquest::NAME.0,
                conquest::NAME.1,
            ),
            Entry::new(Choice::Settings, icons::SETTINGS, "Settings", "设置"),
            Entry::new(Choice::Language, icons::LANGUAGE, "中文", "English"),
        ];
        games.get().unfinished().map(|_| resume).into_iter().chain(always).collect()
    }

    pub fn input(&mut self, input: Input, games: &Games, cx: &mut Context) -> Option<Choice> {
        self.menu.input(&Self::entries(games), input, cx)
    }

    pub fn draw(&self, scene: &mut Scene, games: &Games, cx: &Context) {
        scene.sprite(sprite!("ui/home", 240 x 112), 0, 0);
        let rows = (rect(10, 112, 220, 112), &Self::entries(games)[..]);
        self.menu.draw(scene, rows.0, rows.1);
        if let Some(title) = games.get().unfinished() {
            self.menu.draw_value(scene, rows, Choice::Continue, title);
        }
        let counts = [
            (GameId::Klotski, klotski::solved(&cx.results)),
            (GameId::River, river::solved(&cx.results)),
            (GameId::Conquest, conquest::solved(&cx.results)),
        ];
        for (game, (solved, all)) in counts {
            let count = format_args!("{solved}/{all}");
            let progress = Phrase("{} solved", "已过 {}").with(Plain(count));
            self.menu.draw_value(scene, rows, Choice::Game(game), progress);
        }
        footer(scene, &[keys::SELECT, keys::OK]);
    }
}
