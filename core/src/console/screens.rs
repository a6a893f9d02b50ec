//! Which screen is in front, and the ways from one to another.

use super::benchmark::Benchmark;
use super::cartridge::Leave;
use super::home::{Choice, Home};
use super::input::{Button, Input};
use super::settings::{Next, SettingsScreen};
use super::ui::battery;
use super::{Console, Scene};

#[allow(clippy::large_enum_variant, reason = "there is no heap to box one in")]
pub enum Screen {
    Home(Home),
    Settings { screen: SettingsScreen, is_over_game: bool },
    Benchmark { screen: Benchmark, is_over_game: bool },
    Game,
}

impl Screen {
    pub fn home() -> Self {
        Self::Home(Home::default())
    }

    fn settings(is_over_game: bool) -> Self {
        Self::Settings { screen: SettingsScreen::default(), is_over_game }
    }
}

impl Console<'_> {
    pub(super) fn is_game_in_front(&self) -> bool {
        matches!(self.screen, Screen::Game) && self.cx.notice.is_none()
    }

    pub(super) fn route(&mut self, input: Input) {
        let Self { cx, screen, games, .. } = self;
        if cx.notice.is_some() {
            if matches!(input, Input::Button(Button::A | Button::B) | Input::Grab(_)) {
                cx.notice = None;
            }
            return;
        }
        *screen = match screen {
            Screen::Home(home) => match home.input(input, games, cx) {
                Some(Choice::Continue) => {
                    games.get_mut().show_game();
                    Screen::Game
                }
                Some(Choice::Game(game)) => {
                    games.current = game;
                    games.get_mut().show_lobby(cx);
                    Screen::Game
                }
                Some(Choice::Settings) => Screen::settings(false),
                Some(Choice::Language) => return cx.settings.switch_language(),
                None => return,
            },
            Screen::Settings { screen, is_over_game } => match screen.input(input, cx) {
                Some(Next::Back) if *is_over_game => Screen::Game,
                Some(Next::Back) => Screen::home(),
                Some(Next::Benchmark) => {
                    Screen::Benchmark { screen: Benchmark::default(), is_over_game: *is_over_game }
                }
                None => return,
            },
            Screen::Benchmark { screen, is_over_game } => match screen.input(input) {
                true => Screen::settings(*is_over_game),
                false => return,
            },
            Screen::Game => match games.get_mut().input(input, cx) {
                Some(Leave::Home) => Screen::home(),
                Some(Leave::Settings) => Screen::settings(true),
                None => return,
            },
        };
    }

    /// The scene, brought up to date.
    pub(super) fn scene(&mut self) -> &Scene {
        let Self { cx, scene, games, .. } = self;
        if core::mem::take(&mut self.is_scene_stale) {
            scene.clear(cx.settings.language);
            match &self.screen {
                Screen::Home(home) => home.draw(scene, games, cx),
                Screen::Settings { screen, .. } => screen.draw(scene, &cx.settings),
                Screen::Benchmark { screen, .. } => screen.draw(scene),
                Screen::Game => games.get().draw(scene, cx),
            }
            cx.notice.iter().for_each(|notice| notice.draw(scene));
            self.battery_percent.into_iter().for_each(|percent| battery(scene, percent));
            debug_assert!(scene.fits_the_handheld() || games.conquest.has_large_map());
        }
        scene
    }
}
