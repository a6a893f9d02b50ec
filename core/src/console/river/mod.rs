//! Priests and Devils on the console: its screens, and the ways from one to another.

mod banks;
mod chart;
mod game;
mod pilot;

use heapless::Vec;

use super::cartridge::{Activity, Cartridge, Leave};
use super::context::Context;
use super::frame::{self, Exit, Game, History, LevelList, Par, Play, Results};
use super::gfx::{Scene, sprite};
use super::input::{Button, Input};
use super::stopwatch::{Solve, Stopwatch};
use super::text::{Phrase, Text};
use super::ui::{Dialog, Entry, Menu, Rules, footer, header, icons, keys, lobby};
use crate::river::{Party, Position, River};
use game::Crossing;
pub use game::RiverGame;
use pilot::Pilot;

pub const NAME: Phrase = Phrase("Priests and Devils", "牧师与魔鬼");

/// Priests, devils and seats, by rising par. The screen has room for seven of a kind.
const LEVELS: [[u8; 3]; 12] = [
    [2, 1, 2],
    [2, 2, 2],
    [3, 3, 3],
    [3, 2, 2],
    [5, 5, 4],
    [4, 4, 3],
    [3, 3, 2],
    [5, 5, 3],
    [7, 7, 4],
    [5, 4, 2],
    [6, 5, 2],
    [7, 6, 2],
];
/// The puzzle as it has been told for centuries.
const CLASSIC: usize = 6;

type Level = frame::Level<Crossing>;

/// A game of Priests and Devils as it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RiverStatus {
    /// The level.
    pub river: River,
    /// Where everyone is.
    pub position: Position,
    /// Who of those on the boat's bank are in it.
    pub aboard: Party,
    /// The crossings so far.
    pub moves: u32,
    /// The level's optimum.
    pub par: Option<u16>,
    /// Whether everyone is across.
    pub is_won: bool,
    /// Whether priests are outnumbered.
    pub is_lost: bool,
    /// Whether a hint or autoplay has been used.
    pub is_helped: bool,
    /// The crew of the next crossing and the number of crossings left, while a hint shows.
    pub hint: Option<(Party, u16)>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Screen {
    #[default]
    Lobby,
    Levels,
    /// Asks before the selected level ends the game in progress.
    Question,
    Play,
    Chart,
    Rules,
}

#[derive(Default)]
pub struct RiverCartridge {
    screen: Screen,
    pub play: Option<Play<RiverGame>>,
    pilot: Pilot,
    /// Of the first so many levels. They are worked out when the list first shows.
    pars: Vec<Par, { LEVELS.len() }>,
    lobby: Menu,
    list: LevelList,
}

fn start(index: usize) -> Option<Crossing> {
    Crossing::start(*LEVELS.get(index)?)
}

fn is_solved(index: usize, results: &Results) -> bool {
    start(index).is_some_and(|start| results.get(RiverGame::id(&start)).is_some())
}

/// How many of the levels have been won, and how many there are.
pub fn solved(results: &Results) -> (usize, usize) {
    ((0..LEVELS.len()).filter(|&index| is_solved(index, results)).count(), LEVELS.len())
}

impl RiverCartridge {
    fn doors() -> [Entry<Screen>; 2] {
        [
            Entry::new(Screen::Levels, icons::LEVELS, "Levels", "闯关"),
            Entry::new(Screen::Rules, icons::HELP, "How to play", "玩法"),
        ]
    }

    fn level(&self, index: usize) -> Option<Level> {
        let par = self.pars.get(index).copied().unwrap_or(Par::Unknown);
        Some(Level { is_listed: true, ..Level::unlisted(start(index)?, par) })
    }

    pub fn start_classic(&mut self) {
        self.start(CLASSIC);
    }

    fn start(&mut self, index: usize) {
        self.list.select(index, LEVELS.len());
        self.screen = Screen::Levels;
        if let Some(level) = self.level(index) {
            (self.play, self.screen) = (Some(Play::new(History::new(level))), Screen::Play);
        }
    }

    /// The place in the list of the game in progress.
    fn index(&self) -> Option<usize> {
        let river = self.play.as_ref()?.history().state().river;
        (0..LEVELS.len()).find(|&index| start(index).is_some_and(|start| start.river == river))
    }

    pub fn status(&self) -> Option<RiverStatus> {
        let play = self.play.as_ref()?;
        let (Crossing { river, position }, moves) = play.shown(&RiverGame);
        Some(RiverStatus {
            river,
            position,
            aboard: play.view().aboard(),
            moves,
            par: play.history().level().par.moves(),
            is_won: play.is_won(),
            is_lost: river.is_lost(position),
            is_helped: play.history().is_helped(),
            hint: play.hint(),
        })
    }
}

impl<'m> Cartridge<'m> for RiverCartridge {
    fn finish_loading(&mut self, cx: &mut Context) {
        self.play.iter().for_each(|play| play.record_win(cx));
    }

    fn show_lobby(&mut self, cx: &Context) {
        let unsolved = (0..LEVELS.len()).find(|&index| !is_solved(index, &cx.results));
        let current = self.index().filter(|_| self.unfinished().is_some());
        self.list.select(current.or(unsolved).unwrap_or(0), LEVELS.len());
        self.screen = Screen::Lobby;
    }

    fn show_game(&mut self) {
        self.screen = Screen::Play;
    }

    fn unfinished(&self) -> Option<&dyn Text> {
        Some(self.play.as_ref().filter(|play| !play.is_won())?)
    }

    fn input(&mut self, input: Input, cx: &mut Context<'m>) -> Option<Leave> {
        let is_back = input == Input::Button(Button::B);
        match self.screen {
            Screen::Lobby if is_back => return Some(Leave::Home),
            Screen::Lobby => self.screen = self.lobby.input(&Self::doors(), input, cx)?,
            Screen::Play => match self.play.as_mut()?.input(&RiverGame, input, cx)? {
                Exit::Home => return Some(Leave::Home),
                Exit::Settings => return Some(Leave::Settings),
                Exit::Extra => self.screen = Screen::Chart,
                Exit::NextLevel => self.start(self.index().map_or(0, |index| index + 1)),
                Exit::Levels => {
                    self.list.select(self.index().unwrap_or(0), LEVELS.len());
                    self.screen = Screen::Levels;
                }
            },
            Screen::Chart if is_back => self.screen = Screen::Play,
            Screen::Levels | Screen::Rules if is_back => self.screen = Screen::Lobby,
            Screen::Levels if self.list.input(input, LEVELS.len(), cx) => {
                // So that the lots which pick among equal hints fall otherwise next time.
                cx.settings.next_seed();
                let unfinished = self.play.as_ref().filter(|play| !play.is_won());
                match unfinished.map(|play| play.history().count()) {
                    None | Some(0) => self.start(self.list.selected()),
                    _ if self.index() == Some(self.list.selected()) => self.show_game(),
                    _ => self.screen = Screen::Question,
                }
            }
            Screen::Question if is_back => self.screen = Screen::Levels,
            Screen::Question if input == Input::Button(Button::A) => {
                self.start(self.list.selected())
            }
            Screen::Levels | Screen::Question | Screen::Chart | Screen::Rules => {}
        }
        None
    }

    fn update(&mut self, is_in_front: bool, cx: &mut Context<'m>) {
        if let (Some(play), true) = (&mut self.play, is_in_front && self.screen == Screen::Play) {
            self.pilot.learn(play.history().state().river, cx.memory);
            play.update(&RiverGame, &mut self.pilot, cx);
        }
    }

    fn think(&mut self, _: u32, cx: &mut Context<'m>, _: &mut dyn Stopwatch) -> Option<Solve> {
        let mut pilot = Pilot::default();
        pilot.learn(start(self.pars.len())?.river, cx.memory);
        let crossings = pilot.graph().and_then(|graph| graph.crossings());
        let _ = self.pars.push(crossings.map_or(Par::Unsolvable, Par::Moves));
        None
    }

    fn tick(&mut self, ms: u32, _: &mut Context<'m>) -> bool {
        self.screen == Screen::Play && self.play.as_mut().is_some_and(|play| play.tick(ms))
    }

    fn activity(&self) -> Activity {
        let is_thinking =
            matches!(self.screen, Screen::Lobby | Screen::Levels) && !self.pars.is_full();
        let play = self.play.as_ref().filter(|_| self.screen == Screen::Play);
        play.map_or_else(Activity::default, Play::activity).and_thinking(is_thinking)
    }

    fn screen_name(&self) -> &'static str {
        match self.screen {
            Screen::Lobby => "lobby",
            Screen::Levels => "levels",
            Screen::Play => self.play.as_ref().and_then(Play::screen_name).unwrap_or("river"),
            Screen::Question => "question",
            Screen::Chart => "graph",
            Screen::Rules => "rules",
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        match (self.screen, &self.play) {
            (Screen::Play, Some(play)) => play.draw(scene, &RiverGame, None, cx),
            (Screen::Chart, Some(play)) => {
                chart::draw(scene, self.pilot.graph(), play.history().state().position)
            }
            (Screen::Levels | Screen::Question, _) => {
                header(scene, icons::RIVER, NAME);
                self.list.draw::<RiverGame>(
                    scene,
                    LEVELS.len(),
                    |index| self.level(index),
                    &cx.results,
                );
                footer(scene, &[keys::SELECT, keys::on(Button::A, "Play", "开始"), keys::BACK]);
                if self.screen == Screen::Question {
                    Dialog::ask_to_start(scene);
                }
            }
            (Screen::Rules, _) => RULES.draw(scene, |scene| scene.sprite(PICTURE, 0, 22)),
            _ => lobby::draw(scene, (icons::RIVER, NAME), PICTURE, self.lobby, &Self::doors()),
        }
    }
}

static PICTURE: icons::Icon = sprite!("river/lobby", 88 x 100);

static RULES: Rules = Rules {
    aim: Phrase(
        "Ferry everyone to the far bank. Wherever devils outnumber priests, the game is lost. The boat needs someone to row it.",
        "把所有人渡到对岸。任何一岸的魔鬼多于牧师，就输了。船上至少要有一人。",
    ),
    points: [
        Phrase(
            "Up and down pick priests or devils. Right puts one aboard, left ashore.",
            "上下键选择牧师或魔鬼，右键上船，左键下船。",
        ),
        Phrase(
            "Par is the fewest crossings possible. Match it for three stars.",
            "“最少”是过关所需的最少渡河次数，达到即得三星。",
        ),
        Phrase(
            "A hint says who should get in or out. The menu has a map of every state.",
            "提示会告诉你谁该上下船。菜单里可以查看状态图。",
        ),
    ],
};
