//! One level of one game, from the first move to the victory screen.

mod draw;

use core::fmt::{self, Write};

use fixed::types::I16F16;

use super::autoplay::Autoplay;
use super::history::Record;
use super::results::Best;
use super::{Advice, Advise, Game, History, Par, Reaction, View};
use crate::console::FRAME_MS;
use crate::console::cartridge::Activity;
use crate::console::context::Context;
use crate::console::input::{Button, Input};
use crate::console::settings::NOTCHES;
use crate::console::sound;
use crate::console::text::{Language, Phrase, Text};
use crate::console::ui::{Entry, Menu, icons};
use crate::klotski::Direction;

/// Where the player wants to go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Levels,
    Settings,
    /// The game's own entry in the menu.
    Extra,
    Home,
    NextLevel,
}

#[derive(Clone, Copy)]
enum Command {
    Redo,
    Restart,
    Autoplay,
    Leave(Exit),
}

#[derive(Clone, Copy)]
enum Mode {
    ByHand,
    Menu(Menu),
    Autoplay(Autoplay),
    /// The view celebrates, and then the result shows.
    Won {
        previous: Option<Best>,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Hint<M> {
    Unasked,
    Wanted,
    Given(Advice<M>),
}

pub struct Play<G: Game> {
    history: History<G>,
    view: G::View,
    mode: Mode,
    hint: Hint<G::Move>,
    /// Until the hint goes away by itself, and how many have been asked for.
    hint_ms: Option<u32>,
    hints_asked: u32,
}

impl<G: Game> Text for Play<G> {
    fn write(&self, language: Language, out: &mut dyn Write) -> fmt::Result {
        G::title(self.history.level()).write(language, out)
    }
}

impl<G: Game> Play<G> {
    pub fn new(history: History<G>) -> Self {
        let view = G::View::new(history.state());
        Self {
            history,
            view,
            mode: Mode::ByHand,
            hint: Hint::Unasked,
            hint_ms: None,
            hints_asked: 0,
        }
    }

    /// Takes a saved game from its encoding. Changes nothing and returns `None` if it is not one.
    #[inline(never)]
    pub fn adopt(place: &mut Option<Self>, game: &G, bytes: &[u8]) -> Option<()> {
        *place = match postcard::from_bytes::<Option<Record<G>>>(bytes).ok()? {
            Some(record) => Some(Self::new(History::resume(game, record)?)),
            None => None,
        };
        Some(())
    }

    pub fn record(&self) -> &Record<G> {
        self.history.record()
    }

    pub fn activity(&self) -> Activity {
        let hint_ms = self.hint().and(self.hint_ms);
        Activity {
            is_thinking: false,
            frame_ms: self.is_moving().then_some(FRAME_MS),
            is_answering: self.is_moving(),
            wait_ms: self.autoplay().and_then(Autoplay::wait_ms).or(hint_ms),
        }
    }

    pub fn history(&self) -> &History<G> {
        &self.history
    }

    pub fn view(&self) -> &G::View {
        &self.view
    }

    pub fn is_won(&self) -> bool {
        G::is_won(self.history.state())
    }

    pub fn is_moving(&self) -> bool {
        self.view.is_moving()
    }

    /// The state and the count on the screen.
    pub fn shown(&self, game: &G) -> (G::State, u32) {
        self.history.preview(game, self.view.begun())
    }

    /// The hinted move and the number left, unless the player has begun another.
    pub fn hint(&self) -> Option<(G::Move, u16)> {
        match self.hint {
            Hint::Given(Advice::Play { next, left }) if self.view.begun().is_none() => {
                Some((next, left))
            }
            _ => None,
        }
    }

    pub fn is_hopeless(&self) -> bool {
        self.hint == Hint::Given(Advice::Unsolvable) || self.history.level().par == Par::Unsolvable
    }

    /// `None` where the game's own name will do.
    pub fn screen_name(&self) -> Option<&'static str> {
        match self.mode {
            Mode::Menu(_) => Some("menu"),
            Mode::Won { .. } if !self.is_moving() => Some("victory"),
            _ => None,
        }
    }

    pub fn autoplay(&self) -> Option<Autoplay> {
        match self.mode {
            Mode::Autoplay(autoplay) => Some(autoplay),
            _ => None,
        }
    }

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

    fn commands(&self) -> [Entry<Command>; 7] {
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

    fn commit(&mut self, game: &G, played: G::Move) {
        self.history.play(game, played);
        self.hint = Hint::Unasked;
    }

    fn finish_move(&mut self, game: &G) {
        if let Some(begun) = self.view.begun() {
            self.commit(game, begun);
        }
        self.view.let_go();
    }

    fn play_for_player(&mut self, game: &G, next: G::Move, pace: I16F16, cx: &mut Context) {
        self.history.mark_helped();
        self.animate(game, Self::playing(next), pace, cx);
    }

    /// Plays a rival's move. A hint that has been asked for is still wanted afterwards.
    pub fn reply(&mut self, game: &G, next: G::Move, cx: &mut Context) {
        let pace = self.autoplay().map_or(I16F16::ONE, |_| Autoplay::pace(cx.settings.speed));
        let hint = self.hint;
        self.animate(game, Self::playing(next), pace, cx);
        self.hint = hint;
    }

    fn playing(next: G::Move) -> impl FnOnce(&mut History<G>, &G) -> bool {
        move |history, game| {
            history.play(game, next);
            true
        }
    }

    /// Shows the move that `change` makes, if it says that it has made one.
    fn animate(
        &mut self,
        game: &G,
        change: impl FnOnce(&mut History<G>, &G) -> bool,
        pace: I16F16,
        cx: &mut Context,
    ) {
        let before = *self.history.state();
        if change(&mut self.history, game) {
            self.view.let_go();
            self.view.show_move(&before, self.history.state(), pace);
            self.hint = Hint::Unasked;
            cx.play(sound::MOVE);
        } else {
            cx.play(sound::REFUSE);
        }
    }

    fn restart(&mut self) {
        self.history.restart();
        self.view = G::View::new(self.history.state());
        (self.mode, self.hint) = (Mode::ByHand, Hint::Unasked);
    }

    /// Acts on all that is known by now. Returns the state that the solver should think about.
    pub fn update(
        &mut self,
        game: &G,
        adviser: &mut impl Advise<G>,
        cx: &mut Context,
    ) -> Option<G::State> {
        let level = self.history.level();
        let mut question = None;
        let seed = cx.settings.seed()
            ^ u64::from(self.hints_asked) << 32
            ^ u64::from(self.history.count()) << 48;
        if level.par == Par::Unknown {
            match adviser.recall(&level.start, seed) {
                Some(advice) => self.history.set_par(advice.par()),
                None => question = Some(level.start),
            }
        }
        if !self.is_won() && (self.hint == Hint::Wanted || self.autoplay().is_some()) {
            // Whatever can be reached from an unsolvable start is unsolvable too.
            let known = self.is_hopeless().then_some(Advice::Unsolvable);
            match known.or_else(|| adviser.recall(self.history.state(), seed)) {
                Some(advice) => self.follow(game, advice, cx),
                None => question = Some(*self.history.state()),
            }
        }
        if self.is_won() && !matches!(self.mode, Mode::Won { .. }) {
            let previous = cx.results.get(G::id(&self.history.level().start));
            (self.mode, self.hint) = (Mode::Won { previous }, Hint::Unasked);
            self.record_win(cx);
            self.view.celebrate();
            cx.is_save_urgent = true;
            cx.play(sound::WIN);
        }
        question
    }

    fn follow(&mut self, game: &G, advice: Advice<G::Move>, cx: &mut Context) {
        match (advice, self.autoplay()) {
            (Advice::Play { next, .. }, Some(autoplay)) => {
                if autoplay.wait_ms() == Some(0) {
                    self.play_for_player(game, next, Autoplay::pace(cx.settings.speed), cx);
                    self.mode = Mode::Autoplay(autoplay.after_move(cx.settings.speed));
                }
            }
            (Advice::Play { next, .. }, None) => {
                self.history.mark_helped();
                self.view.point_at(next);
                (self.hint, self.hint_ms) = (Hint::Given(advice), G::HINT_MS);
                cx.play(sound::HINT);
            }
            _ => {
                (self.mode, self.hint) = (Mode::ByHand, Hint::Given(advice));
                cx.play(sound::REFUSE);
            }
        }
    }

    fn result(&self) -> Best {
        Best { is_helped: self.history.is_helped(), moves: self.history.count() }
    }

    /// Does nothing unless the player has won. Doing it twice changes nothing.
    pub fn record_win(&self, cx: &mut Context) {
        let (level, result) = (self.history.level(), self.result());
        if self.is_won() && result.moves > 0 {
            cx.record(G::id(&level.start), result, level.is_listed);
        }
    }

    /// Whether anything has changed.
    pub fn tick(&mut self, ms: u32) -> bool {
        if self.is_moving() {
            self.view.tick(ms);
            return true;
        }
        if let (Some(_), Some(left_ms)) = (self.hint(), &mut self.hint_ms) {
            *left_ms = left_ms.saturating_sub(ms);
            if *left_ms == 0 {
                self.hint = Hint::Unasked;
                return true;
            }
        }
        let Mode::Autoplay(autoplay) = &mut self.mode else { return false };
        let was_waiting = autoplay.wait_ms() > Some(0);
        autoplay.tick(ms);
        was_waiting && autoplay.wait_ms() == Some(0)
    }
}
