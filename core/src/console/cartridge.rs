//! What the console asks of each game, and the games that it has.

use serde::{Deserialize, Serialize};

use super::conquest::ConquestCartridge;
use super::context::Context;
use super::gfx::Scene;
use super::input::Input;
use super::klotski::KlotskiCartridge;
use super::river::RiverCartridge;
use super::runner::RunnerCartridge;
use super::stopwatch::{Solve, Stopwatch};
use super::text::Text;

/// A screen of the console's own that the player wants.
pub enum Leave {
    Home,
    Settings,
}

/// What a game is doing by itself.
#[derive(Clone, Copy, Default)]
pub struct Activity {
    pub is_thinking: bool,
    /// Until the next frame, while something moves.
    pub frame_ms: Option<u32>,
    /// Whether the last press has not yet had its whole effect.
    pub is_answering: bool,
    /// Until a timer runs out.
    pub wait_ms: Option<u32>,
}

impl Activity {
    /// With thinking that the player waits for, if `is_thinking`.
    pub fn and_thinking(self, is_thinking: bool) -> Self {
        Self { is_thinking, is_answering: self.is_answering || is_thinking, ..self }
    }
}

/// A game with all its screens.
pub trait Cartridge<'m> {
    /// Called once, when all of a save has been adopted.
    fn finish_loading(&mut self, _: &mut Context) {}

    fn show_lobby(&mut self, cx: &Context);

    /// Goes to the game in progress.
    fn show_game(&mut self);

    /// The title of the game in progress, unless that is over.
    fn unfinished(&self) -> Option<&dyn Text>;

    fn input(&mut self, input: Input, cx: &mut Context<'m>) -> Option<Leave>;

    /// Acts on all that is known by now. One that is not in front must give the memory back.
    fn update(&mut self, is_in_front: bool, cx: &mut Context<'m>);

    /// Returns a search of the solver's that has just ended.
    fn think(
        &mut self,
        work: u32,
        cx: &mut Context<'m>,
        stopwatch: &mut dyn Stopwatch,
    ) -> Option<Solve>;

    /// Whether anything has changed.
    fn tick(&mut self, ms: u32, cx: &mut Context<'m>) -> bool;

    fn activity(&self) -> Activity;

    fn screen_name(&self) -> &'static str;

    fn draw(&self, scene: &mut Scene, cx: &Context);
}

/// One of the games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum GameId {
    /// 华容道.
    #[default]
    Klotski,
    /// Priests and Devils.
    River,
    /// The three-lane runner.
    Runner,
    /// 三国战纪.
    Conquest,
}

impl GameId {
    /// Where its results lie among all of them.
    pub(super) fn result_id(self, within: u64) -> u64 {
        (self as u64) << 36 | within
    }
}

#[derive(Default)]
pub struct Games<'m> {
    /// The one that was entered last.
    pub current: GameId,
    pub klotski: KlotskiCartridge<'m>,
    pub river: RiverCartridge,
    pub runner: RunnerCartridge,
    pub conquest: ConquestCartridge<'m>,
}

impl<'m> Games<'m> {
    pub fn all(&mut self) -> [&mut dyn Cartridge<'m>; 4] {
        [&mut self.klotski, &mut self.river, &mut self.runner, &mut self.conquest]
    }

    pub fn get(&self) -> &dyn Cartridge<'m> {
        match self.current {
            GameId::Klotski => &self.klotski,
            GameId::River => &self.river,
            GameId::Runner => &self.runner,
            GameId::Conquest => &self.conquest,
        }
    }

    pub fn get_mut(&mut self) -> &mut dyn Cartridge<'m> {
        let current = self.current;
        self.all()[current as usize]
    }
}
