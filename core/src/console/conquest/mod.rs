//! The conquest on the console: its screens, and the ways from one to another.

mod art;
mod chart;
mod command;
mod game;
mod land;
mod names;
mod setup;
mod staff;

use serde::Serialize;

use super::cartridge::{Activity, Cartridge, Leave};
use super::context::Context;
use super::frame::{self, Exit, Game, History, Par, Play};
use super::gfx::Scene;
use super::input::{Button, Input, step, wrapped};
use super::sound;
use super::stopwatch::{Solve, Stopwatch};
use super::text::{Phrase, Text, shortened};
use super::ui::{Dialog, Entry, Menu, Rules, icons, lobby};
use crate::conquest::war::{General, Order, Theatre, Unplayable, War};
use crate::conquest::{MAPS, Map};
use chart::{Chart, Overlay};
use game::{Campaign, Conquest};
use setup::Setup;
pub use setup::solved;
use staff::Staff;

pub const NAME: Phrase = Phrase("Conquest", "三国战纪");

type Level = frame::Level<Campaign>;

/// A conquest as it shows. [`Console::theatre`](super::Console::theatre) has its map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ConquestStatus {
    /// The position. The player is its first faction.
    pub war: War,
    /// Who plays the others.
    pub rivals: General,
    /// The turns in which the player has given an order.
    pub moves: u32,
    /// The city under the cursor.
    pub cursor: u8,
    /// Whether the player has won.
    pub is_won: bool,
    /// Whether another faction has, or the player has no city left.
    pub is_lost: bool,
    /// Whether the adviser or autoplay has been used.
    pub is_helped: bool,
    /// The adviser's order, while it stands.
    pub hint: Option<Order>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Screen {
    #[default]
    Lobby,
    Setup,
    /// Asks before a new campaign ends the one in progress.
    Question,
    Play,
    Overlays,
    Rules,
}

#[derive(Default)]
pub struct ConquestCartridge<'m> {
    screen: Screen,
    game: Conquest,
    play: Option<Play<Conquest>>,
    staff: Staff,
    lobby: Menu,
    setup: Setup<'m>,
}

impl<'m> ConquestCartridge<'m> {
    fn doors(&self) -> [Entry<Screen>; 3] {
        [
            Entry::new(Screen::Setup, icons::BANNER, "New campaign", "新的战役"),
            Entry::new(Screen::Play, icons::PLAY, "Continue", "继续")
                .only_if(self.unfinished().is_some()),
            Entry::new(Screen::Rules, icons::HELP, "How to play", "玩法"),
        ]
    }

    pub fn theatre(&self) -> &Theatre {
        &self.game.theatre
    }

    /// Whether a map on offer or in play has more cities or roads than the built-in ones.
    pub fn has_large_map(&self) -> bool {
        let (largest, offered, theatre) =
            (MAPS[MAPS.len() - 1].1, self.setup.map().1, self.theatre());
        theatre.sites().len().max(offered.cities().len()) > largest.cities().len()
            || theatre.roads().len().max(offered.roads().len()) > largest.roads().len()
    }

    fn campaign(&self) -> Option<&Campaign> {
        Some(self.play.as_ref()?.history().state())
    }

    pub fn choose_map(&mut self, name: &'m str, map: Map<'m>) -> Result<(), Unplayable> {
        Theatre::check(&map).map(|()| self.setup.choose(name, map))
    }

    pub fn show_setup(&mut self) {
        self.screen = Screen::Setup;
    }

    /// On the terms of the setup screen, with events that no campaign has had before.
    #[inline(never)]
    pub fn start(&mut self, cx: &mut Context) {
        let ((name, map), Conquest { theatre, chart, .. }) = (self.setup.map(), &mut self.game);
        if theatre.resurvey(&map).is_ok() {
            *chart = Chart::new(theatre);
            let start = Campaign::new(theatre, self.setup.terms(), cx.settings.next_seed() as u32);
            let level = Level { start, name: shortened(name), par: Par::Unrated, is_listed: true };
            (self.play, self.staff) = (Some(Play::new(History::new(level))), Staff::default());
            self.screen = Screen::Play;
        }
    }

    /// The map goes with the game, so that one from a file resumes without the file.
    pub fn record(&self) -> Option<impl Serialize> {
        Some((self.game.theatre.parts(), Some(self.play.as_ref()?.record())))
    }

    /// Changes nothing and returns `None` if the bytes are not a [`record`](Self::record).
    #[inline(never)]
    pub fn adopt(&mut self, bytes: &[u8]) -> Option<()> {
        let (true, bytes) = postcard::take_from_bytes(bytes).ok()? else {
            self.play = None;
            return Some(());
        };
        let mut game = Conquest::default();
        let rest = game.theatre.adopt(bytes)?;
        Play::adopt(&mut self.play, &game, rest)?;
        core::mem::swap(&mut self.game, &mut game);
        Some(())
    }

    pub fn status(&self) -> Option<ConquestStatus> {
        let (play, campaign) = (self.play.as_ref()?, self.campaign()?);
        Some(ConquestStatus {
            war: campaign.war,
            rivals: campaign.terms.rival(),
            moves: play.history().count(),
            cursor: play.view().cursor(),
            is_won: play.is_won(),
            is_lost: Conquest::is_lost(campaign),
            is_helped: play.history().is_helped(),
            hint: play.hint().map(|(order, _)| order),
        })
    }

    /// The campaign, once it is lost and its last order has been shown.
    fn defeat(&self) -> Option<&Campaign> {
        let play =
            self.play.as_ref().filter(|play| !play.is_moving() && play.screen_name().is_none())?;
        Some(play.history().state()).filter(|campaign| Conquest::is_lost(campaign))
    }

    fn command(&mut self, input: Input, cx: &mut Context) -> Option<Leave> {
        let (is_defeat, play) = (self.defeat().is_some(), self.play.as_mut()?);
        let exit = match input {
            Input::Button(Button::A) if is_defeat => Exit::Levels,
            Input::Button(Button::X) if is_defeat => play.input(&self.game, Input::Restart, cx)?,
            _ => play.input(&self.game, input, cx)?,
        };
        self.setup.recall(play.history().state().terms);
        match exit {
            Exit::Home => return Some(Leave::Home),
            Exit::Settings => return Some(Leave::Settings),
            Exit::Extra => self.screen = Screen::Overlays,
            Exit::Levels => self.screen = Screen::Setup,
            Exit::NextLevel => {
                self.setup.advance();
                self.screen = Screen::Setup;
            }
        }
        None
    }
}

impl<'m> Cartridge<'m> for ConquestCartridge<'m> {
    fn finish_loading(&mut self, cx: &mut Context) {
        self.game.chart = Chart::new(&self.game.theatre);
        if let Some(play) = &self.play {
            play.record_win(cx);
            self.setup.recall(play.history().state().terms);
        }
    }

    fn show_lobby(&mut self, _: &Context) {
        self.screen = Screen::Lobby;
    }

    fn show_game(&mut self) {
        self.screen = Screen::Play;
    }

    fn unfinished(&self) -> Option<&dyn Text> {
        Some(self.play.as_ref().filter(|play| !play.history().state().is_over())?)
    }

    fn input(&mut self, input: Input, cx: &mut Context<'m>) -> Option<Leave> {
        let (is_yes, is_back) =
            (input == Input::Button(Button::A), input == Input::Button(Button::B));
        match self.screen {
            Screen::Lobby if is_back => return Some(Leave::Home),
            Screen::Lobby => self.screen = self.lobby.input(&self.doors(), input, cx)?,
            Screen::Play => return self.command(input, cx),
            Screen::Setup | Screen::Rules if is_back => self.screen = Screen::Lobby,
            Screen::Setup if self.setup.input(input, cx) => match self.campaign() {
                Some(old) if old.orders > 0 && !old.is_over() => self.screen = Screen::Question,
                _ => self.start(cx),
            },
            Screen::Question if is_back => self.screen = Screen::Setup,
            Screen::Question if is_yes => self.start(cx),
            Screen::Overlays if is_yes || is_back => self.screen = Screen::Play,
            Screen::Overlays => {
                let by = match input {
                    Input::Button(Button::Pad(way)) => step(way).x + step(way).y,
                    _ => matches!(input, Input::Pick(_)).into(),
                };
                self.game.overlay =
                    Overlay::ALL[wrapped(self.game.overlay as usize, by, Overlay::ALL.len())];
            }
            Screen::Setup | Screen::Question | Screen::Rules => {}
        }
        None
    }

    /// A rival thinks while the order before its own is shown, and plays when that is over.
    fn update(&mut self, is_in_front: bool, cx: &mut Context<'m>) {
        let (Some(play), true) = (&mut self.play, is_in_front && self.screen == Screen::Play)
        else {
            return self.staff.pursue(None);
        };
        let campaign = play.history().state();
        let reply = self.staff.answer(campaign).filter(|_| !Conquest::is_players_turn(campaign));
        if let Some(order) = reply.filter(|_| !play.is_moving()) {
            play.reply(&self.game, order, cx);
            if Conquest::is_lost(play.history().state()) {
                cx.play(sound::LOSE);
            }
        }
        let is_asked = play.update(&self.game, &mut self.staff, cx).is_some();
        let campaign = play.history().state();
        self.staff.pursue((is_asked || !Conquest::is_players_turn(campaign)).then_some(campaign));
    }

    fn think(&mut self, work: u32, cx: &mut Context<'m>, _: &mut dyn Stopwatch) -> Option<Solve> {
        self.staff.think(work, &self.game.theatre, cx.memory);
        None
    }

    fn tick(&mut self, ms: u32, _: &mut Context<'m>) -> bool {
        let has_turned = self.staff.tick(ms);
        self.screen == Screen::Play && self.play.as_mut().is_some_and(|play| play.tick(ms))
            || has_turned
    }

    fn activity(&self) -> Activity {
        let play = self.play.as_ref().filter(|_| self.screen == Screen::Play);
        play.map_or_else(Activity::default, Play::activity).and_thinking(self.staff.is_thinking())
    }

    fn screen_name(&self) -> &'static str {
        match self.screen {
            Screen::Lobby => "lobby",
            Screen::Setup => "setup",
            Screen::Question => "question",
            Screen::Play if self.defeat().is_some() => "defeat",
            Screen::Play => self.play.as_ref().and_then(Play::screen_name).unwrap_or("conquest"),
            Screen::Overlays => "overlays",
            Screen::Rules => "rules",
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        match (self.screen, &self.play) {
            (Screen::Play, Some(play)) => match self.defeat() {
                Some(campaign) => command::draw_defeat(scene, &self.game, campaign),
                None => play.draw(scene, &self.game, self.staff.thinking(), cx),
            },
            (Screen::Overlays, Some(play)) => {
                command::draw_overlays(scene, &self.game, play.history().state())
            }
            (Screen::Setup | Screen::Question, _) => {
                self.setup.draw(scene, &cx.results);
                if self.screen == Screen::Question {
                    Dialog::ask_to_start(scene);
                }
            }
            (Screen::Rules, _) => RULES.draw(scene, |scene| scene.sprite(art::LOBBY, 0, 22)),
            _ => lobby::draw(scene, (icons::CONQUEST, NAME), art::LOBBY, self.lobby, &self.doors()),
        }
    }
}

static RULES: Rules = Rules {
    aim: Phrase(
        "Hold two thirds of the resources, or the most after 30 turns. Long supply lines cost more. Joined cities aid each other: cut them off!",
        "占有三分之二的资源，或三十回合后资源最多，即为胜利。粮道越长，耗兵越多。相连的城池互相支援，断其要地方为上策。",
    ),
    points: [
        Phrase(
            "A takes a city with a sword, guards yours, or else musters troops.",
            "A键：攻打带剑的城池，增防己方城池，其余情况则募兵。",
        ),
        Phrase(
            "A win earns one star over Captains, two over Marshals, three over Sages.",
            "战胜校尉得一星，都督得两星，军神得三星。",
        ),
        Phrase(
            "The adviser names a target and says why. The menu has the overlays.",
            "军师会指出目标并说明理由。菜单里可以切换图层。",
        ),
    ],
};
