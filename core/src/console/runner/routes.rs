//! Where each input takes the player.

use super::coach::Role;
use super::run::Mode;
use super::{RunnerCartridge, Screen};
use crate::console::cartridge::{Cartridge, Leave};
use crate::console::context::Context;
use crate::console::input::{Button, Input};
use crate::console::ui::{Entry, Menu, icons};
use crate::klotski::Direction;
use crate::runner::Action;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Door {
    Mode(Mode),
    Rules,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Resume,
    Restart,
    Autoplay,
    Agent,
    Modes,
    Settings,
    Home,
}

fn action(input: Input) -> Option<Action> {
    match input {
        Input::Button(Button::A) => Some(Action::Jump),
        Input::Button(Button::B) => Some(Action::Slide),
        Input::Button(Button::Pad(Direction::Up)) | Input::Scroll(Direction::Up) => {
            Some(Action::Up)
        }
        Input::Button(Button::Pad(Direction::Down)) | Input::Scroll(_) => Some(Action::Down),
        Input::Button(Button::Pad(_)) | Input::Grab(_) => Some(Action::Stay),
        _ => None,
    }
}

impl RunnerCartridge {
    pub(super) fn doors() -> [Entry<Door>; 4] {
        let mode =
            |mode: Mode, icon| Entry::new(Door::Mode(mode), icon, mode.name().0, mode.name().1);
        [
            mode(Mode::Race, icons::RUNNER),
            mode(Mode::Hard, icons::HARD),
            mode(Mode::Endless, icons::ENDLESS),
            Entry::new(Door::Rules, icons::HELP, "How to play", "玩法"),
        ]
    }

    pub(super) fn commands() -> [Entry<Command>; 7] {
        [
            Entry::new(Command::Resume, icons::PLAY, "Go on", "继续"),
            Entry::new(Command::Restart, icons::RESTART, "Restart", "重新开始"),
            Entry::new(Command::Autoplay, icons::AUTOPLAY, "Autoplay", "自动演示"),
            Entry::new(Command::Agent, icons::AGENT, "Agent", "军师"),
            Entry::new(Command::Modes, icons::LEVELS, "Modes", "选择模式"),
            Entry::new(Command::Settings, icons::SETTINGS, "Settings", "设置"),
            Entry::new(Command::Home, icons::HOME, "Home", "主页"),
        ]
    }

    pub(super) fn route(&mut self, input: Input, cx: &mut Context) -> Option<Leave> {
        let is_back = input == Input::Button(Button::B);
        match &mut self.screen {
            Screen::Lobby if is_back => return Some(Leave::Home),
            Screen::Lobby => match self.lobby.input(&Self::doors(), input, cx)? {
                Door::Mode(mode)
                    if self.in_progress().is_some_and(|run| run.record.mode == mode) =>
                {
                    self.show_game()
                }
                Door::Mode(mode)
                    if self.in_progress().is_some_and(|run| run.record.runner.column > 0) =>
                {
                    self.screen = Screen::Question(mode);
                }
                Door::Mode(mode) => self.deal(mode, None, cx),
                Door::Rules => self.screen = Screen::Rules,
            },
            Screen::Ready | Screen::Running { .. } => self.steer(input, cx),
            Screen::Menu(_) if is_back || input == Input::Button(Button::Y) => {
                self.screen = Screen::Ready
            }
            Screen::Menu(menu) => {
                let command = menu.input(&Self::commands(), input, cx)?;
                return self.obey(command);
            }
            Screen::Over { aftermath_ms: 1.., .. } => {}
            _ if is_back => self.screen = Screen::Lobby,
            Screen::Over { .. } => match input {
                Input::Button(Button::A) => self.deal(self.run.as_ref()?.record.mode, None, cx),
                Input::Button(Button::X) | Input::Restart => self.restart(),
                _ => {}
            },
            &mut Screen::Question(mode) if input == Input::Button(Button::A) => {
                self.deal(mode, None, cx)
            }
            Screen::Rules | Screen::Question(_) | Screen::Dealing { .. } => {}
        }
        None
    }

    fn steer(&mut self, input: Input, cx: &mut Context) {
        cx.may_repeat = false;
        let (run, role) = (&mut self.run, &mut self.coach.role);
        match (input, action(input)) {
            (Input::Button(Button::Y), _) => self.halt(Screen::Menu(Menu::default())),
            (Input::Restart, _) => self.restart(),
            (Input::Button(Button::X), _) => {
                *role = if *role == Role::Advising { Role::Silent } else { Role::Advising };
                if let Screen::Running { is_answering } = &mut self.screen {
                    *is_answering = true;
                }
            }
            (_, Some(action)) => {
                if *role == Role::Playing {
                    *role = Role::Silent;
                    run.iter_mut().for_each(|run| run.chosen = None);
                }
                run.iter_mut().for_each(|run| run.choose(action));
                self.screen = Screen::Running { is_answering: true };
            }
            _ => {}
        }
    }

    fn obey(&mut self, command: Command) -> Option<Leave> {
        match command {
            Command::Resume => self.screen = Screen::Ready,
            Command::Restart => self.restart(),
            Command::Autoplay => {
                (self.coach.role, self.screen) =
                    (Role::Playing, Screen::Running { is_answering: false });
            }
            Command::Agent => {
                self.coach.choice = self.coach.choice.next();
                self.coach.forget();
            }
            Command::Modes => self.screen = Screen::Lobby,
            Command::Settings => return Some(Leave::Settings),
            Command::Home => return Some(Leave::Home),
        }
        None
    }
}
