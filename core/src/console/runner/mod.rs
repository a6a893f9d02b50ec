//! The runner on the console. It is played against the clock, so it has no moves to count or undo.

mod coach;
mod draw;
mod report;
mod road;
mod routes;
mod run;

use core::fmt::{self, Write};

use super::cartridge::{Activity, Cartridge, Leave};
use super::context::Context;
use super::gfx::Scene;
use super::input::Input;
use super::sound;
use super::stopwatch::{Solve, Stopwatch};
use super::text::{Language, Phrase, Text};
use super::ui::{Menu, Waiting};
use crate::runner::{Action, BestRun, Ending, Runner, Tile};
use coach::{Choice, Coach, Role};
use run::{LENGTH, Mode, Record, Run};

pub const NAME: Phrase = Phrase("Changban Run", "长坂坡跑酷");

/// A little under a thirtieth of a second, since a frame may wait for a piece of thinking.
const FRAME_MS: u32 = 30;
/// Between the end of a run and its report.
const AFTERMATH_MS: u32 = 800;

/// A run as it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunnerStatus {
    /// The seed of the track.
    pub seed: i64,
    /// The runner after the last tick survived.
    pub runner: Runner,
    /// How the run has ended, if it has.
    pub ending: Option<Ending>,
    /// The column and the score of the best possible run, unless the track is endless.
    pub best: Option<(u32, u32)>,
    /// Whether a hint or an agent has been used.
    pub is_helped: bool,
    /// The agent's action for this tick, while hints are on.
    pub hint: Option<Action>,
}

#[allow(clippy::large_enum_variant, reason = "there is no heap to box one in")]
#[derive(Default)]
enum Screen {
    #[default]
    Lobby,
    Rules,
    /// Asks before a run of this mode ends the one in progress.
    Question(Mode),
    /// Finding the best run of a track. Unless the player named it, it must be one that finishes.
    Dealing {
        run: Run,
        search: BestRun,
        must_finish: bool,
        waiting: Waiting,
    },
    Ready,
    Running {
        is_answering: bool,
    },
    Menu(Menu),
    Over {
        aftermath_ms: u32,
        is_new_best: bool,
    },
}

#[derive(Default)]
pub struct RunnerCartridge {
    screen: Screen,
    run: Option<Run>,
    coach: Coach,
    lobby: Menu,
}

impl Mode {
    fn name(self) -> Phrase {
        match self {
            Self::Race => Phrase("Race", "突围"),
            Self::Hard => Phrase("Hard race", "困难突围"),
            Self::Endless => Phrase("Endless", "无尽"),
        }
    }
}

impl Text for Run {
    fn write(&self, language: Language, out: &mut dyn Write) -> fmt::Result {
        self.record.mode.name().write(language, out)
    }
}

impl RunnerCartridge {
    /// The race of this seed, or else one that can be finished.
    pub fn open(&mut self, seed: Option<i64>, cx: &mut Context) {
        self.deal(Mode::Race, seed, cx);
    }

    fn deal(&mut self, mode: Mode, seed: Option<i64>, cx: &mut Context) {
        let run = Run::new(mode, seed.unwrap_or_else(|| cx.settings.next_seed() as i64));
        let (search, waiting) = (BestRun::new(), Waiting::default());
        match mode {
            Mode::Endless => self.start(run),
            _ => {
                self.screen = Screen::Dealing { run, search, must_finish: seed.is_none(), waiting }
            }
        }
    }

    fn start(&mut self, run: Run) {
        (self.run, self.screen) = (Some(run), Screen::Ready);
        self.coach.role = Role::Silent;
        self.coach.forget();
    }

    fn restart(&mut self) {
        if let Some(Run { record, .. }) = self.run {
            let mut run = Run::new(record.mode, record.seed);
            run.record.best = record.best;
            self.start(run);
        }
    }

    fn halt(&mut self, screen: Screen) {
        self.run.iter_mut().for_each(Run::halt);
        self.coach.role =
            if self.coach.role == Role::Playing { Role::Silent } else { self.coach.role };
        self.screen = screen;
    }

    fn in_progress(&self) -> Option<&Run> {
        self.run.as_ref().filter(|run| run.ending.is_none())
    }

    /// The run in progress and the agent, or `None` while both are as they were at first.
    pub fn record(&self) -> Option<(Option<Record>, Choice)> {
        let (run, choice) = (self.in_progress().map(|run| run.record), self.coach.choice);
        (run.is_some() || choice != Choice::default()).then_some((run, choice))
    }

    /// Changes nothing and returns `None` if the record makes no sense.
    pub fn adopt(&mut self, record: Option<(Option<Record>, Choice)>) -> Option<()> {
        let is_valid = |(run, _): &(Option<Record>, _)| run.is_none_or(|run| run.is_valid());
        let (run, choice) = Some(record.unwrap_or_default()).filter(is_valid)?;
        (self.run, self.coach.choice) = (run.map(Run::at), choice);
        Some(())
    }

    pub fn status(&self) -> Option<RunnerStatus> {
        let Run { record: Record { seed, runner, is_helped, best, .. }, ending, .. } =
            *self.run.as_ref()?;
        let hint = self.coach.advice.filter(|_| self.coach.role == Role::Advising);
        Some(RunnerStatus { seed, runner, ending, best, is_helped, hint })
    }
}

impl<'m> Cartridge<'m> for RunnerCartridge {
    fn show_lobby(&mut self, _: &Context) {
        self.screen = Screen::Lobby;
    }

    fn show_game(&mut self) {
        self.halt(Screen::Ready);
    }

    fn unfinished(&self) -> Option<&dyn Text> {
        Some(self.in_progress()?)
    }

    fn input(&mut self, input: Input, cx: &mut Context<'m>) -> Option<Leave> {
        self.route(input, cx)
    }

    fn update(&mut self, is_in_front: bool, _: &mut Context<'m>) {
        if !is_in_front {
            self.coach.forget();
            match &mut self.screen {
                Screen::Running { .. } => self.halt(Screen::Ready),
                Screen::Dealing { search, .. } => *search = BestRun::new(),
                _ => {}
            }
        }
        if let (Some(run), Some(action), Role::Playing) =
            (&mut self.run, self.coach.advice, self.coach.role)
            && run.chosen.is_none()
        {
            run.choose(action);
        }
    }

    fn think(&mut self, work: u32, cx: &mut Context<'m>, _: &mut dyn Stopwatch) -> Option<Solve> {
        let Screen::Dealing { run, search, must_finish, .. } = &mut self.screen else {
            self.coach.think(work, self.run.as_mut()?, cx.memory);
            return None;
        };
        let best = search.advance(work, run.situation(), cx.memory).transpose()?.ok();
        if *must_finish && best.is_some_and(|best| best.column < LENGTH - 1) {
            (*run, *search) =
                (Run::new(run.record.mode, cx.settings.next_seed() as i64), BestRun::new());
        } else if let Screen::Dealing { mut run, .. } = core::mem::take(&mut self.screen) {
            run.record.best = best.map(|best| (best.column, best.score));
            self.start(run);
        }
        None
    }

    fn tick(&mut self, ms: u32, cx: &mut Context<'m>) -> bool {
        match (&mut self.screen, &mut self.run) {
            (Screen::Dealing { waiting, .. }, _) => waiting.tick(ms),
            (Screen::Over { aftermath_ms, .. }, _) => {
                core::mem::replace(aftermath_ms, aftermath_ms.saturating_sub(ms)) > 0
            }
            (Screen::Running { is_answering }, Some(run)) => {
                let Some(tile) = run.advance(ms, self.coach.role == Role::Playing) else {
                    return true;
                };
                *is_answering = false;
                self.coach.forget();
                match (run.ending, tile) {
                    (Some(ending), _) => {
                        let is_new_best = report::record(run.record, ending, cx);
                        self.screen = Screen::Over { aftermath_ms: AFTERMATH_MS, is_new_best };
                        cx.is_save_urgent = true;
                        cx.play(if ending == Ending::Finished { sound::WIN } else { sound::LOSE });
                    }
                    (_, Tile::Coin) => cx.play(sound::HINT),
                    (_, Tile::PowerUp) => cx.play(sound::LIFT),
                    _ => {}
                }
                true
            }
            _ => false,
        }
    }

    fn activity(&self) -> Activity {
        let moving = |is_answering| Activity {
            frame_ms: Some(FRAME_MS),
            is_answering,
            ..Activity::default()
        };
        match self.screen {
            Screen::Dealing { .. } => Activity::default().and_thinking(true),
            Screen::Ready => Activity::default().and_thinking(self.coach.is_wanted()),
            Screen::Running { is_answering } => {
                Activity { is_thinking: self.coach.is_wanted(), ..moving(is_answering) }
            }
            Screen::Over { aftermath_ms: 1.., .. } => moving(true),
            _ => Activity::default(),
        }
    }

    fn screen_name(&self) -> &'static str {
        match self.screen {
            Screen::Lobby | Screen::Dealing { .. } => "lobby",
            Screen::Rules => "rules",
            Screen::Question(_) => "question",
            Screen::Menu(_) => "menu",
            Screen::Over { aftermath_ms: 0, .. } => "report",
            Screen::Ready | Screen::Running { .. } | Screen::Over { .. } => "runner",
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        self.draw_screen(scene, cx);
    }
}
