//! Klotski on the console: its screens, and the ways from one to another.

mod art;
mod code_entry;
mod courtyard;
mod cursor;
mod dealer;
mod draft;
mod editor;
mod game;
mod hand;
mod levels;
mod library;
mod lobby;
mod motion;
mod pack;
mod replay;
mod routes;
mod stored;

use code_entry::CodeEntry;
use dealer::Dealer;
use editor::Editor;
pub use game::KlotskiGame;
use library::{Library, Shelf};
use lobby::Lobby;
pub use pack::{Pack, PackError, PackedLevel};
pub use replay::Replay;

use super::cartridge::{Activity, Cartridge, Leave};
use super::context::Context;
use super::frame::{self, Adviser, LevelList, Play, Results};
use super::gfx::Scene;
use super::input::Input;
use super::stopwatch::{Solve, Stopwatch};
use super::text::{Phrase, Text};
use super::ui::Dialog;
use crate::klotski::{Cell, Layout};

pub const NAME: Phrase = Phrase("Klotski", "华容道");

type Level = frame::Level<Layout>;

/// A game of Klotski as it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KlotskiStatus {
    /// The position, with any piece in hand where it is now.
    pub layout: Layout,
    /// The count, likewise.
    pub moves: u32,
    /// The level's optimum, if there is one and it is known by now.
    pub par: Option<u16>,
    /// Whether the position is known to have no solution.
    pub is_unsolvable: bool,
    /// Whether 曹操 has left.
    pub is_won: bool,
    /// Whether a hint or autoplay has been used.
    pub is_helped: bool,
    /// The number of moves left, while a hint shows.
    pub hint_moves_left: Option<u16>,
    /// Whether autoplay is on, paused or not.
    pub is_autoplaying: bool,
    /// A cell of the piece under the cursor.
    pub cursor: Cell,
    /// Whether that piece is in hand.
    pub is_holding: bool,
}

#[allow(clippy::large_enum_variant, reason = "there is no heap to box one in")]
#[derive(Default)]
enum Screen<'m> {
    #[default]
    Lobby,
    Levels,
    Play,
    Editor,
    Code(CodeEntry),
    NewPuzzle(Dealer<'m>),
    Rules,
}

/// Something that would lose the player's work, and waits for a yes.
enum Question {
    Start(Level),
    Delete,
}

#[derive(Default)]
pub struct KlotskiCartridge<'m> {
    screen: Screen<'m>,
    question: Option<Question>,
    pub play: Option<Play<KlotskiGame>>,
    adviser: Adviser<'m, KlotskiGame>,
    pub library: Library<'m>,
    lobby: Lobby,
    shelf: Shelf,
    list: LevelList,
    editor: Editor,
}

/// How many of the built-in levels have been won, and how many there are.
pub fn solved(results: &Results) -> (usize, usize) {
    let solved = levels::ALL.iter().filter(|level| results.get(level.code).is_some());
    (solved.count(), levels::ALL.len())
}

impl KlotskiCartridge<'_> {
    fn playing(&self) -> Option<&Play<KlotskiGame>> {
        self.play
            .as_ref()
            .filter(|_| matches!(self.screen, Screen::Play) && self.question.is_none())
    }

    pub fn wants_letters(&self) -> bool {
        matches!(self.screen, Screen::Code(_)) && self.question.is_none()
    }

    pub fn layout_on_show(&self) -> Option<Layout> {
        match self.screen {
            Screen::Play => Some(self.play.as_ref()?.shown(&KlotskiGame).0),
            Screen::Editor => self.editor.layout(),
            Screen::Levels => Some(self.library.level(self.shelf, self.list.selected())?.start),
            _ => None,
        }
    }

    pub fn status(&self) -> Option<KlotskiStatus> {
        let play = self.play.as_ref()?;
        let (layout, moves) = play.shown(&KlotskiGame);
        Some(KlotskiStatus {
            layout,
            moves,
            par: play.history().level().par.moves(),
            is_unsolvable: play.is_hopeless(),
            is_won: play.is_won(),
            is_helped: play.history().is_helped(),
            hint_moves_left: play.hint().map(|(_, left)| left),
            is_autoplaying: play.autoplay().is_some(),
            cursor: play.view().cursor(),
            is_holding: play.view().is_holding(),
        })
    }
}

impl<'m> Cartridge<'m> for KlotskiCartridge<'m> {
    fn finish_loading(&mut self, cx: &mut Context) {
        self.play.iter().for_each(|play| play.record_win(cx));
    }

    fn show_lobby(&mut self, _: &Context) {
        (self.screen, self.question) = (Screen::Lobby, None);
    }

    fn show_game(&mut self) {
        (self.screen, self.question) = (Screen::Play, None);
    }

    fn unfinished(&self) -> Option<&dyn Text> {
        Some(self.play.as_ref().filter(|play| !play.is_won())?)
    }

    fn input(&mut self, input: Input, cx: &mut Context<'m>) -> Option<Leave> {
        self.route(input, cx)
    }

    fn activity(&self) -> Activity {
        let is_dealing = matches!(&self.screen, Screen::NewPuzzle(dealer) if dealer.is_thinking());
        let playing = self.playing().map_or_else(Activity::default, Play::activity);
        playing.and_thinking(is_dealing || self.adviser.is_thinking())
    }

    fn update(&mut self, is_in_front: bool, cx: &mut Context<'m>) {
        let about = match (&mut self.screen, &mut self.play) {
            (Screen::NewPuzzle(dealer), _) if !is_in_front => {
                dealer.stop(cx);
                None
            }
            _ if !is_in_front || self.question.is_some() => None,
            (Screen::Play, Some(play)) => play.update(&KlotskiGame, &mut self.adviser, cx),
            (Screen::Editor, _) => self.editor.update(&mut self.adviser),
            _ => None,
        };
        self.adviser.pursue(about.as_ref(), &mut cx.memory);
    }

    fn think(
        &mut self,
        work: u32,
        cx: &mut Context<'m>,
        stopwatch: &mut dyn Stopwatch,
    ) -> Option<Solve> {
        if let Screen::NewPuzzle(dealer) = &mut self.screen
            && let Some(level) = dealer.think(work, cx)
        {
            self.offer(level);
        }
        self.adviser.think(work, &mut cx.memory, stopwatch)
    }

    fn tick(&mut self, ms: u32, _: &mut Context<'m>) -> bool {
        let has_changed = match (&mut self.screen, &mut self.play) {
            (Screen::NewPuzzle(dealer), _) => dealer.tick(ms),
            (Screen::Play, Some(play)) if self.question.is_none() => play.tick(ms),
            _ => false,
        };
        self.adviser.tick(ms) || has_changed
    }

    fn screen_name(&self) -> &'static str {
        match self.screen {
            _ if self.question.is_some() => "question",
            Screen::Lobby => "lobby",
            Screen::Levels => "levels",
            Screen::Play => self.play.as_ref().and_then(Play::screen_name).unwrap_or("klotski"),
            Screen::Editor => "editor",
            Screen::Code(_) => "code",
            Screen::NewPuzzle(_) => "new-puzzle",
            Screen::Rules => "rules",
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        match &self.screen {
            Screen::Lobby => self.lobby.draw(scene, &self.library, &cx.results),
            Screen::Levels => self.library.draw(scene, self.shelf, self.list, &cx.results),
            Screen::Play => self
                .play
                .iter()
                .for_each(|play| play.draw(scene, &KlotskiGame, self.adviser.thinking(), cx)),
            Screen::Editor => self.editor.draw(scene, self.adviser.thinking(), &self.library),
            Screen::Code(entry) => entry.draw(scene),
            Screen::NewPuzzle(dealer) => dealer.draw(scene),
            Screen::Rules => lobby::draw_rules(scene),
        }
        match self.question {
            Some(Question::Start(_)) => Dialog::ask_to_start(scene),
            Some(Question::Delete) => Dialog::ask(
                scene,
                Phrase("Delete this level?", "删除此关？"),
                Phrase("Its code will still open it.", "仍可凭短码打开此关。"),
                Phrase("Delete", "删除"),
            ),
            None => {}
        }
    }
}
