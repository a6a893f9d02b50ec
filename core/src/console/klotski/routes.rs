//! Where each input takes the player.

use super::editor::Request;
use super::lobby::Door;
use super::{
    CodeEntry, Dealer, KlotskiCartridge, KlotskiGame, Level, Pack, Question, Screen, Shelf,
};
use crate::console::cartridge::Leave;
use crate::console::context::Context;
use crate::console::frame::{Exit, Game, History, Play};
use crate::console::input::{Button, Input};
use crate::console::notice::{Notice, Topic};

impl<'m> KlotskiCartridge<'m> {
    pub(super) fn route(&mut self, input: Input, cx: &mut Context<'m>) -> Option<Leave> {
        let is_back = input == Input::Button(Button::B);
        if self.question.is_some() {
            self.answer(input);
            return None;
        }
        match &mut self.screen {
            Screen::Play => {
                let exit = self.play.as_mut()?.input(&KlotskiGame, input, cx)?;
                return self.leave_game(exit, cx);
            }
            Screen::Editor => match self.editor.input(input, &self.library, cx)? {
                Request::Back => self.screen = Screen::Lobby,
                Request::Play(level) => self.offer(level),
                Request::Keep(level) => self.keep(&level, cx),
            },
            Screen::NewPuzzle(dealer) if dealer.is_thinking() || !is_back => {
                dealer.input(input, cx)
            }
            Screen::Code(entry) if !entry.is_empty() || !is_back => {
                let layout = entry.input(input, cx)?;
                self.offer(self.library.level_for(None, layout));
            }
            Screen::Lobby if is_back => return Some(Leave::Home),
            Screen::Lobby => match self.lobby.input(input, &self.library, cx)? {
                Door::Shelf(shelf) => self.show_shelf(shelf, cx),
                Door::NewPuzzle => self.screen = Screen::NewPuzzle(Dealer::default()),
                Door::Code => self.screen = Screen::Code(CodeEntry::default()),
                Door::Editor => self.screen = Screen::Editor,
                Door::Rules => self.screen = Screen::Rules,
            },
            Screen::Levels if !is_back => self.browse(input, cx),
            Screen::Rules if !is_back && input != Input::Button(Button::A) => {}
            _ => self.screen = Screen::Lobby,
        }
        None
    }

    fn answer(&mut self, input: Input) {
        let is_yes = input == Input::Button(Button::A);
        match self.question.take_if(|_| is_yes || input == Input::Button(Button::B)) {
            Some(Question::Start(level)) if is_yes => self.start(level),
            Some(Question::Delete) if is_yes => {
                self.library.own.remove(self.list.selected());
                self.list.select(self.list.selected(), self.library.own.len());
            }
            _ => {}
        }
    }

    fn browse(&mut self, input: Input, cx: &mut Context) {
        let is_chosen = self.list.input(input, self.library.count(self.shelf), cx);
        match (self.library.level(self.shelf, self.list.selected()), input) {
            (Some(level), _) if is_chosen => self.offer(level),
            (Some(level), Input::Button(Button::X)) => {
                self.editor.load(&level.start);
                self.screen = Screen::Editor;
            }
            (Some(_), Input::Button(Button::Y)) if self.shelf == Shelf::Own => {
                self.question = Some(Question::Delete);
            }
            (None, Input::Button(Button::X)) => self.screen = Screen::Editor,
            _ => {}
        }
    }

    fn keep(&mut self, level: &Level, cx: &mut Context) {
        match self.library.keep(level) {
            Some(index) => self.show_level(Shelf::Own, index),
            None => cx.notice = Some(Notice::new(Topic::OwnLevelsFull, "")),
        }
    }

    fn leave_game(&mut self, exit: Exit, cx: &Context) -> Option<Leave> {
        let history = self.play.as_ref()?.history();
        let last_listed = (self.shelf, self.list.selected());
        match (exit, self.library.find(&history.level().start, last_listed)) {
            (Exit::Home, _) => return Some(Leave::Home),
            (Exit::Settings, _) => return Some(Leave::Settings),
            (Exit::Extra, _) => {
                self.editor.load(history.state());
                self.screen = Screen::Editor;
            }
            (Exit::Levels, Some((shelf, index))) => self.show_level(shelf, index),
            (Exit::Levels, None) => self.show_shelf(Shelf::BuiltIn, cx),
            (Exit::NextLevel, Some((shelf, index))) => {
                self.show_level(shelf, index + 1);
                self.library.level(shelf, index + 1).into_iter().for_each(|next| self.start(next));
            }
            (Exit::NextLevel, None) => self.screen = Screen::NewPuzzle(Dealer::default()),
        }
        None
    }

    pub fn set_pack(&mut self, pack: Pack<'m>) {
        self.library.pack = pack;
        self.list.select(self.list.selected(), self.library.count(self.shelf));
    }

    pub fn show_pack(&mut self, cx: &Context) {
        self.question = None;
        self.show_shelf(Shelf::File, cx);
    }

    /// Starts at the first level that is still to be won.
    fn show_shelf(&mut self, shelf: Shelf, cx: &Context) {
        let unsolved = self.library.codes(shelf).position(|code| cx.results.get(code).is_none());
        self.show_level(shelf, unsolved.unwrap_or(0));
    }

    fn show_level(&mut self, shelf: Shelf, index: usize) {
        (self.screen, self.shelf) = (Screen::Levels, shelf);
        self.list.select(index, self.library.count(shelf));
    }

    /// Goes on with the game in progress if it is this level, and asks before ending any other.
    pub fn offer(&mut self, level: Level) {
        let unfinished = self.play.as_ref().filter(|play| !play.is_won()).map(Play::history);
        match unfinished.filter(|history| history.count() > 0) {
            None => self.start(level),
            Some(old) if KlotskiGame::id(&old.level().start) == KlotskiGame::id(&level.start) => {
                (self.screen, self.question) = (Screen::Play, None);
            }
            Some(_) => self.question = Some(Question::Start(level)),
        }
    }

    pub fn start(&mut self, level: Level) {
        self.play = Some(Play::new(History::new(level)));
        (self.screen, self.question) = (Screen::Play, None);
    }
}
