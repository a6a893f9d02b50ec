//! The handheld's whole program, for any shell that has a 240x240 screen and eight buttons.
//!
//! The [`Console`] never reads a clock, and has no source of chance but a seed in the save. So the
//! same events give the same pixels in a window, in a script and on a device. A shell's loop is:
//!
//! 1. [`tick`](Console::tick) with the time that has passed, and [`handle`](Console::handle) each
//!    event;
//! 2. [`think`](Console::think) for as much work as there is time for;
//! 3. [`draw`](Console::draw), or send each [`next_strip`](Console::next_strip) to the panel;
//! 4. [`Store::save`] if [`is_save_due`](Console::is_save_due);
//! 5. sleep until the next event, or for [`patience_ms`](Console::patience_ms).
//!
//! # Example
//!
//! ```
//! use huarong_core::console::{Button, Console, Event, MEMORY_WORDS, STRIP_PIXELS};
//!
//! let mut memory = [0; MEMORY_WORDS];
//! let mut console = Console::new(&mut memory);
//! console.open_klotski(None, "横刀立马".parse()?);
//! console.handle(Event::Press(Button::X));
//! while console.is_thinking() {
//!     console.think(1000);
//! }
//! assert_eq!(console.status().klotski.unwrap().hint_moves_left, Some(81));
//!
//! let mut pixels = [0; STRIP_PIXELS];
//! while let Some(area) = console.next_strip(&mut pixels) {
//!     println!("send {} pixels to {:?}", area.size.width * area.size.height, area.top_left);
//! }
//! # Ok::<(), huarong_core::klotski::ParseError>(())
//! ```

mod benchmark;
mod cartridge;
mod conquest;
mod context;
mod entrances;
mod frame;
mod gfx;
mod home;
mod input;
mod klotski;
mod notice;
mod output;
mod river;
mod runner;
mod save;
mod screens;
mod settings;
mod sound;
mod stopwatch;
mod text;
mod ui;

pub use cartridge::GameId;
use cartridge::{Activity, Games};
pub use conquest::ConquestStatus;
use context::Context;
use frame::Results;
use gfx::{Painter, Scene, Target};
pub use gfx::{SIDE, STRIP_PIXELS};
pub use input::{Button, Event};
use input::{Input, Repeat, near};
use klotski::KlotskiCartridge;
pub use klotski::{KlotskiStatus, Pack, PackError, PackedLevel, Replay};
use notice::Notice;
pub use notice::Topic;
pub use output::Status;
pub use river::RiverStatus;
pub use runner::RunnerStatus;
pub use save::{FLASH_WORD_BYTES, SAVE_BYTES, SAVE_MAGIC, SECTOR_BYTES, Store};
use screens::Screen;
use settings::Settings;
pub use sound::Note;
pub use stopwatch::{Solve, Stopwatch};
pub use text::Language;

use crate::klotski::ANY_BOARD_BYTES;
use crate::search::WORD_BYTES;

/// The size of the buffer that all the games think in: 128 KiB.
pub const MEMORY_WORDS: usize = ANY_BOARD_BYTES / WORD_BYTES;

/// From one frame of an animation to the next.
const FRAME_MS: u32 = 16;

/// A change is saved after this long without another, which spares the flash.
const QUIET_BEFORE_SAVE_MS: u32 = 1000;

/// The program. See the [module](self) for how to run it.
pub struct Console<'m> {
    cx: Context<'m>,
    screen: Screen,
    games: Games<'m>,
    held: Option<Repeat>,
    is_dragging: bool,
    battery_percent: Option<u8>,
    /// How long ago the last change was, unless it has been saved.
    unsaved_ms: Option<u32>,
    scene: Scene,
    is_scene_stale: bool,
    painter: Painter,
}

impl<'m> Console<'m> {
    /// Starts at the home screen, with nothing saved.
    // Not inlined, so that the parts take stack only while they are being put together.
    #[inline(never)]
    pub fn new(memory: &'m mut [u32; MEMORY_WORDS]) -> Self {
        Self {
            cx: Context {
                memory,
                settings: Settings::FIRST,
                results: Results::default(),
                notice: None,
                tune: None,
                may_repeat: false,
                is_save_urgent: false,
            },
            screen: Screen::home(),
            games: Games::default(),
            held: None,
            is_dragging: false,
            battery_percent: None,
            unsaved_ms: None,
            scene: Scene::new(),
            is_scene_stale: true,
            painter: Painter::NEW,
        }
    }

    /// Acts on something that the player does.
    pub fn handle(&mut self, event: Event) {
        let input = match event {
            Event::Press(button) => {
                self.cx.may_repeat = matches!(button, Button::Pad(_));
                self.act(Input::Button(button));
                self.held = self.cx.may_repeat.then(|| Repeat::new(button));
                return;
            }
            Event::Release(button) => {
                self.held.take_if(|held| held.button == button);
                return;
            }
            Event::PointerDown(point) => match self.scene().target_at(point) {
                Some(Target::Button(button)) => Input::Button(button),
                Some(Target::Entry(index)) => Input::Pick(index),
                None => {
                    self.is_dragging = true;
                    Input::Grab(near(point))
                }
            },
            Event::PointerMove(point) if self.is_dragging => Input::Drag(near(point)),
            Event::PointerMove(point) => match self.scene().target_at(point) {
                Some(Target::Entry(index)) => Input::Hover(index),
                _ => return,
            },
            Event::PointerUp(point) if core::mem::take(&mut self.is_dragging) => {
                self.act(Input::Drag(near(point)));
                Input::Drop
            }
            Event::PointerUp(_) => return,
            Event::Scroll(direction) => Input::Scroll(direction),
            Event::Redo => Input::Redo,
            Event::Restart => Input::Restart,
            Event::Letter(letter) => Input::Letter(letter),
        };
        self.act(input);
    }

    fn act(&mut self, input: Input) {
        self.route(input);
        self.update();
    }

    /// Follows up any change.
    fn update(&mut self) {
        let is_in_front = self.is_game_in_front();
        self.games.get_mut().update(is_in_front, &mut self.cx);
        (self.is_scene_stale, self.unsaved_ms) = (true, Some(0));
    }

    /// Lets time pass.
    pub fn tick(&mut self, ms: u32) {
        self.unsaved_ms = self.unsaved_ms.map(|quiet| quiet.saturating_add(ms));
        if self.is_game_in_front() && self.games.get_mut().tick(ms, &mut self.cx) {
            self.update();
        }
        if let Some(held) = &mut self.held
            && held.tick(ms)
        {
            let button = held.button;
            self.act(Input::Button(button));
        }
    }

    /// Lets a search expand about `work` more states. How its work is divided changes no answer.
    pub fn think(&mut self, work: u32) {
        self.think_timed(work, &mut ());
    }

    /// [`think`](Self::think) for a shell that has a clock. Returns a search that has just ended.
    pub fn think_timed(&mut self, work: u32, stopwatch: &mut dyn Stopwatch) -> Option<Solve> {
        if !self.is_thinking() {
            return None;
        }
        let solve = match &mut self.screen {
            Screen::Benchmark { screen, .. } => screen.think(&mut self.cx, stopwatch),
            _ => self.games.get_mut().think(work, &mut self.cx, stopwatch),
        };
        if solve.is_some() || !self.is_thinking() {
            self.update();
        }
        solve
    }

    fn activity(&self) -> Activity {
        match &self.screen {
            Screen::Benchmark { screen, .. } => Activity::default().and_thinking(screen.is_running),
            _ if self.is_game_in_front() => self.games.get().activity(),
            _ => Activity::default(),
        }
    }

    /// Whether [`think`](Self::think) has work to do.
    pub fn is_thinking(&self) -> bool {
        self.activity().is_thinking
    }

    /// While something on the screen moves, the time from one frame to the next.
    pub fn frame_ms(&self) -> Option<u32> {
        self.activity().frame_ms
    }

    /// Whether something on the screen moves.
    pub fn is_moving(&self) -> bool {
        self.frame_ms().is_some()
    }

    /// Whether the last press has had its whole effect: its search, its slide, or its tick of a run.
    pub fn is_settled(&self) -> bool {
        !self.activity().is_answering
    }

    /// How long the shell may sleep if no event comes. `None` is for ever.
    pub fn patience_ms(&self) -> Option<u32> {
        let Activity { is_thinking, frame_ms, wait_ms, .. } = self.activity();
        let repeat_ms = self.held.map(|held| held.wait_ms);
        let waits =
            [is_thinking.then_some(0), frame_ms.or(wait_ms), repeat_ms, self.save_wait_ms()];
        waits.into_iter().flatten().min()
    }

    /// A write may stall the processor, so it never comes during a slide or a search.
    fn save_wait_ms(&self) -> Option<u32> {
        let quiet_ms = self.unsaved_ms.filter(|_| !self.is_moving() && !self.is_thinking())?;
        Some(if self.cx.is_save_urgent { 0 } else { QUIET_BEFORE_SAVE_MS.saturating_sub(quiet_ms) })
    }

    /// Whether it is time for [`Store::save`]: after a win, and after a quiet second.
    pub fn is_save_due(&self) -> bool {
        self.save_wait_ms() == Some(0)
    }

    fn mark_saved(&mut self) {
        (self.unsaved_ms, self.cx.is_save_urgent) = (None, false);
    }

    /// Goes back into the game that a save has just brought.
    fn resume(&mut self) {
        self.cx.results.sort();
        self.games.all().into_iter().for_each(|game| game.finish_loading(&mut self.cx));
        if self.games.get().unfinished().is_some() {
            self.games.get_mut().show_game();
            self.screen = Screen::Game;
        }
        self.update();
        self.mark_saved();
    }

    /// Sets the language. One that is loaded afterwards takes its place.
    pub fn set_language(&mut self, language: Language) {
        self.cx.settings.language = language;
        self.is_scene_stale = true;
    }

    /// Shows a battery mark, from 0 to 100. There is none until this is called.
    pub fn set_battery(&mut self, percent: u8) {
        self.battery_percent = Some(percent);
        self.is_scene_stale = true;
    }

    /// Shows a message until the player has read it. `detail` may be empty.
    ///
    /// One that is still showing stays, since it came first and may be the cause.
    pub fn notify(&mut self, topic: Topic, detail: &str) {
        self.cx.notice.get_or_insert_with(|| Notice::new(topic, detail));
        self.games.get_mut().update(false, &mut self.cx);
        self.is_scene_stale = true;
    }

    fn klotski_in_front(&self) -> Option<&KlotskiCartridge<'m>> {
        (self.is_game_in_front() && self.games.current == GameId::Klotski)
            .then_some(&self.games.klotski)
    }

    /// Whether the keyboard's letters should be sent as letters, and not as buttons.
    pub fn wants_letters(&self) -> bool {
        self.klotski_in_front().is_some_and(KlotskiCartridge::wants_letters)
    }
}
