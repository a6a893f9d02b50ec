//! What a shell takes from the console: pixels, tones, light, and a report for scripts.

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::DrawTarget;
use embedded_graphics::primitives::Rectangle;

use super::cartridge::Games;
use super::gfx::Painter;
use super::screens::Screen;
use super::settings::NOTCHES;
use super::{
    ConquestStatus, Console, GameId, KlotskiStatus, Note, RiverStatus, RunnerStatus, STRIP_PIXELS,
};
use crate::conquest::war::Theatre;
use crate::klotski::Layout;

/// What the player sees, for scripts and tests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
    /// The name of the screen in front.
    pub screen: &'static str,
    /// The game that was entered last, whether or not it is in front.
    pub game: GameId,
    /// The last game of Klotski, if there has been one.
    pub klotski: Option<KlotskiStatus>,
    /// The same for Priests and Devils.
    pub river: Option<RiverStatus>,
    /// The same for the runner.
    pub runner: Option<RunnerStatus>,
    /// The same for the conquest.
    pub conquest: Option<ConquestStatus>,
}

impl Console<'_> {
    /// Paints the next part of the screen that has changed, and says where it goes.
    ///
    /// The pixels are RGB565 with the high byte first, as panels take them, row after row from the
    /// start of `pixels`. `None` once the screen is up to date.
    pub fn next_strip(&mut self, pixels: &mut [u16; STRIP_PIXELS]) -> Option<Rectangle> {
        self.scene();
        self.painter.next_strip(&self.scene, pixels)
    }

    /// Draws all that has changed, and says whether anything had. Fails if the target does.
    pub fn draw<D: DrawTarget<Color = Rgb565>>(
        &mut self,
        target: &mut D,
    ) -> Result<bool, D::Error> {
        self.scene();
        self.painter.draw(&self.scene, target)
    }

    /// Has the whole screen drawn again, for a panel that has lost its picture.
    pub fn forget_screen(&mut self) {
        self.painter = Painter::NEW;
    }

    /// The notes to play now, in place of any that are playing. None come while sound is off.
    pub fn take_tune(&mut self) -> Option<&'static [Note]> {
        self.cx.tune.take()
    }

    /// How bright the player wants the screen, in even steps to the eye, up to 100.
    pub fn brightness_percent(&self) -> u8 {
        (self.cx.settings.brightness + 1) * (100 / NOTCHES)
    }

    /// The name of the screen in front.
    pub fn screen_name(&self) -> &'static str {
        match self.screen {
            _ if self.cx.notice.is_some() => "notice",
            Screen::Home(_) => "home",
            Screen::Settings { .. } => "settings",
            Screen::Benchmark { .. } => "benchmark",
            Screen::Game => self.games.get().screen_name(),
        }
    }

    /// The screen, and the state of the game.
    pub fn status(&self) -> Status {
        let Games { current, klotski, river, runner, conquest } = &self.games;
        Status {
            screen: self.screen_name(),
            game: *current,
            klotski: klotski.status(),
            river: river.status(),
            runner: runner.status(),
            conquest: conquest.status(),
        }
    }

    /// The map of the last conquest. It has no cities if there has been none.
    pub fn theatre(&self) -> &Theatre {
        self.games.conquest.theatre()
    }

    /// The layout of the game, the editor or the selected level, if one of those is in front.
    pub fn layout_on_show(&self) -> Option<Layout> {
        self.klotski_in_front()?.layout_on_show()
    }

    /// The lines of text that the player can read, each with its place.
    pub fn text_lines(&mut self) -> impl Iterator<Item = (&str, Rectangle)> {
        self.scene().lines()
    }
}
