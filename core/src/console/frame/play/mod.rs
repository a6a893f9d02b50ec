//! One level of one game, from the first move to the victory screen.

mod controls;
mod draw;

use core::fmt::{self, Write};

use fixed::types::I16F16;

use super::autoplay::Autoplay;
use super::history::Record;
use super::results::Best;
use super::{Advice, Advise, Game, History, Par, View};
use crate::console::FRAME_MS;
use crate::console::cartridge::Activity;
use crate::console::context::Context;
use crate::console::sound;
use crate::console::text::{Language, Text};
use crate::console::ui::Menu;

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
