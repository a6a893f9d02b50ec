//! The ways in which a shell can bring levels and maps, or go straight to a game.

use super::cartridge::Games;
use super::context::Context;
use super::screens::Screen;
use super::{Console, GameId, Pack};
use crate::conquest::Map;
use crate::conquest::war::Unplayable;
use crate::klotski::Layout;

impl<'m> Console<'m> {
    /// Offers the levels of a pack, in place of any earlier one.
    pub fn set_pack(&mut self, pack: Pack<'m>) {
        self.games.klotski.set_pack(pack);
        self.is_scene_stale = true;
    }

    /// Goes to the list of the pack's levels.
    pub fn show_pack(&mut self) {
        self.enter(GameId::Klotski, |games, cx| games.klotski.show_pack(cx));
    }

    /// Starts a level of Klotski in place of any in progress.
    pub fn open_klotski(&mut self, name: Option<&str>, layout: Layout) {
        let level = self.games.klotski.library.level_for(name, layout);
        self.enter(GameId::Klotski, |games, _| games.klotski.start(level));
    }

    /// Starts a level of Klotski, but first asks the player if that would end one in progress.
    pub fn offer_klotski(&mut self, name: Option<&str>, layout: Layout) {
        let level = self.games.klotski.library.level_for(name, layout);
        self.enter(GameId::Klotski, |games, _| games.klotski.offer(level));
    }

    /// Starts three priests and three devils, with a boat for two.
    pub fn open_river(&mut self) {
        self.enter(GameId::River, |games, _| games.river.start_classic());
    }

    /// Starts a race on the track of a seed, or else on one that can be finished.
    pub fn open_runner(&mut self, seed: Option<i64>) {
        self.enter(GameId::Runner, |games, cx| games.runner.open(seed, cx));
    }

    /// Offers a map for the conquest beside the built-in ones, and goes to where the player picks a
    /// side. It takes the place of any earlier one.
    pub fn offer_map(&mut self, name: &'m str, map: Map<'m>) -> Result<(), Unplayable> {
        self.games.conquest.choose_map(name, map)?;
        self.enter(GameId::Conquest, |games, _| games.conquest.show_setup());
        Ok(())
    }

    /// Starts a conquest as the map's attacker, against the weakest rivals.
    pub fn open_conquest(&mut self, name: &'m str, map: Map<'m>) -> Result<(), Unplayable> {
        self.games.conquest.choose_map(name, map)?;
        self.enter(GameId::Conquest, |games, cx| games.conquest.start(cx));
        Ok(())
    }

    fn enter(&mut self, game: GameId, go: impl FnOnce(&mut Games<'m>, &mut Context)) {
        self.games.get_mut().update(false, &mut self.cx);
        go(&mut self.games, &mut self.cx);
        (self.games.current, self.screen) = (game, Screen::Game);
        self.update();
    }
}
