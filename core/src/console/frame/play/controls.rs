//! What each input does in a level.

use fixed::types::I16F16;

use super::{Exit, Hint, Mode, Play};
use crate::console::context::Context;
use crate::console::frame::autoplay::Autoplay;
use crate::console::frame::{Game, History, Reaction, View};
use crate::console::input::{Button, Input};
use crate::console::settings::NOTCHES;
use crate::console::sound;
use crate::console::text::Phrase;
use crate::console::ui::{Entry, Menu, icons};
use crate::klotski::Direction;

#[derive(Clone, Copy)]
pub enum Command {
    Redo,
    Restart,
    Autoplay,
    Leave(Exit),
}

impl<G: Game> Play<G> {
    pub fn input(&mut self, game: &G, input: Input, cx: &mut Context) -> Option<Exit> {
        match (self.mode, input) {
            (Mode::Won { .. }, _) if self.is_moving() => {}
            (_, Input::Restart) | (Mode::Won { .. }, Input::Button(Button::X)) => self.restart(),
            (Mode::Won { .. }, Input::Button(Button::A)) => return Some(Exit::NextLevel),
            (Mode::Won { .. }, Input::Button(Button::B | Button::Y)) => return Some(Exit::Levels),
            (Mode::Won { .. }, _) => {}
            (Mode::Menu(_), Input::Button(Button::B | Button::Y)) => self.mode = Mode::ByHand,
            (_, Input::Button(Button::Y)) => {
                self.finish_move(game);
                if !self.is_won() {
                    (self.mode, self.hint) = (Mode::Menu(Menu::default()), Hint::Unasked);
                }
            }
            (_, Input::Redo) => return self.obey(game, Command::Redo, cx),
            (Mode::Menu(mut menu), _) => {
                let command = menu.input(&self.commands(), input, cx);
                self.mode = Mode::Menu(menu);
                return self.obey(game, command?, cx);
            }
            (Mode::Autoplay(autoplay), _) => self.steer(game, autoplay, input, cx),
            (Mode::ByHand, _) => self.play_by_hand(game, input, cx),
        }
        None
    }

    pub(super) fn commands(&self) -> [Entry<Command>; 7] {
        let (icon, Phrase(english, chinese)) = G::View::extra();
        [
            Entry::new(Command::Redo, icons::REDO, "Redo", "重做").only_if(self.history.can_redo()),
            Entry::new(Command::Restart, icons::RESTART, "Restart", "重新开始"),
            Entry::new(Command::Autoplay, icons::AUTOPLAY, "Autoplay", "自动演示"),
            Entry::new(Command::Leave(Exit::Levels), icons::LEVELS, "Levels", "选择关卡"),
            Entry::new(Command::Leave(Exit::Settings), icons::SETTINGS, "Settings", "设置"),
            Entry::new(Command::Leave(Exit::Extra), icon, english, chinese),
            Entry::new(Command::Leave(Exit::Home), icons::HOME, "Home", "主页"),
        ]
    }

    fn obey(&mut self, game: &G, command: Command, cx: &mut Context) -> Option<Exit> {
        self.mode = Mode::ByHand;
        match command {
            // It would have to undo the move in hand first, which is not what the key says.
            Command::Redo if self.view.begun().is_some() => cx.play(sound::REFUSE),
            Command::Redo => self.animate(game, History::redo, I16F16::ONE, cx),
            Command::Restart => self.restart(),
            Command::Autoplay => self.mode = Mode::Autoplay(Autoplay::running(cx.settings.speed)),
            Command::Leave(exit) => return Some(exit),
        }
        None
    }

    fn play_by_hand(&mut self, game: &G, input: Input, cx: &mut Context) {
        match (input, self.hint()) {
            (Input::Button(Button::B), _) if self.hint == Hint::Wanted => self.hint = Hint::Unasked,
            (Input::Button(Button::X), Some((next, _))) => {
                self.play_for_player(game, next, I16F16::ONE, cx)
            }
            (Input::Button(Button::X), None) => {
                self.finish_move(game);
                (self.hint, self.hints_asked) = (Hint::Wanted, self.hints_asked.wrapping_add(1));
            }
            _ => match self.view.input(game, self.history.state(), input, cx) {
                Reaction::Played(played) => self.commit(game, played),
                Reaction::Ignored if input == Input::Button(Button::B) => {
                    cx.may_repeat = true;
                    self.animate(game, History::undo, I16F16::ONE, cx);
                }
                Reaction::Ignored | Reaction::Handled => {}
            },
        }
    }

    fn steer(&mut self, game: &G, autoplay: Autoplay, input: Input, cx: &mut Context) {
        let speed = &mut cx.settings.speed;
        match input {
            Input::Button(Button::A) if autoplay.is_paused => {
                self.mode = Mode::Autoplay(Autoplay::running(*speed));
            }
            Input::Button(Button::A) => self.mode = Mode::Autoplay(Autoplay::PAUSED),
            Input::Button(Button::X | Button::Pad(Direction::Right)) => {
                self.mode = Mode::Autoplay(Autoplay::STEPPING);
            }
            Input::Button(Button::Pad(Direction::Left)) => {
                self.mode = Mode::Autoplay(Autoplay::PAUSED);
                self.animate(game, History::undo, I16F16::ONE, cx);
            }
            Input::Button(Button::Pad(Direction::Up)) | Input::Scroll(Direction::Up) => {
                *speed = (*speed + 1).min(NOTCHES - 1);
            }
            Input::Button(Button::Pad(_)) | Input::Scroll(_) => *speed = speed.saturating_sub(1),
            Input::Pick(_) => *speed = (*speed + 1) % NOTCHES,
            Input::Button(Button::B) => self.mode = Mode::ByHand,
            Input::Grab(_) => {
                self.mode = Mode::ByHand;
                self.play_by_hand(game, input, cx);
            }
            _ => {}
        }
    }

    fn finish_move(&mut self, game: &G) {
        if let Some(begun) = self.view.begun() {
            self.commit(game, begun);
        }
        self.view.let_go();
    }

    fn restart(&mut self) {
        self.history.restart();
        self.view = G::View::new(self.history.state());
        (self.mode, self.hint) = (Mode::ByHand, Hint::Unasked);
    }

    fn commit(&mut self, game: &G, played: G::Move) {
        self.history.play(game, played);
        self.hint = Hint::Unasked;
    }
}
