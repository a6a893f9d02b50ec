//! Passes the window's events and the time to the console, and sleeps when it can.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use anyhow::anyhow;
use arboard::Clipboard;
use embedded_graphics::prelude::Point;
use huarong_core::console::{Button, Event, Stopwatch, Topic};
use huarong_core::klotski::Direction;
use winit::application::ApplicationHandler;
use winit::event::{KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::keyboard::{ModifiersState, PhysicalKey};
use winit::window::WindowId;

use super::keys::{self, Meaning};
use super::viewport::Viewport;
use crate::handheld::Handheld;
use crate::input::one_layout;
use crate::output::complain;
use crate::text_file::EncodingOption;

/// A few milliseconds' worth, between looks at the keyboard.
const WORK_AT_ONCE: u32 = 20_000;
const SHORTEST_FRAME: Duration = Duration::from_millis(14);
/// How far a touchpad scrolls for one notch of a wheel.
const NOTCH_PIXELS: f64 = 40.0;

struct Since(Instant);

impl Stopwatch for Since {
    fn micros(&mut self) -> u64 {
        self.0.elapsed().as_micros() as u64
    }
}

pub struct App {
    handheld: Handheld,
    encoding: EncodingOption,
    viewport: Option<Viewport>,
    /// On X11, what was copied lasts only as long as this does.
    clipboard: Option<Clipboard>,
    /// The moment up to which the console has been told the time.
    told: Instant,
    shown: Instant,
    modifiers: ModifiersState,
    held: HashMap<PhysicalKey, Button>,
    pointer: Point,
    scrolled_notches: f64,
    /// So that a full disk is reported once, and not after every move.
    is_save_failing: bool,
    failure: Option<anyhow::Error>,
}

impl App {
    pub fn new(handheld: Handheld, encoding: EncodingOption) -> Self {
        Self {
            handheld,
            encoding,
            viewport: None,
            clipboard: None,
            told: Instant::now(),
            shown: Instant::now(),
            modifiers: ModifiersState::empty(),
            held: HashMap::new(),
            pointer: Point::zero(),
            scrolled_notches: 0.0,
            is_save_failing: false,
            failure: None,
        }
    }

    pub fn finish(mut self) -> anyhow::Result<()> {
        self.handheld.save()?;
        self.failure.map_or(Ok(()), Err)
    }

    fn fail(&mut self, events: &ActiveEventLoop, error: anyhow::Error) {
        self.failure = Some(error);
        events.exit();
    }

    fn tell_time(&mut self) {
        let ms = self.told.elapsed().as_millis().try_into().unwrap_or(u32::MAX);
        self.told += Duration::from_millis(ms.into());
        self.handheld.console.tick(ms);
    }

    fn key(&mut self, events: &ActiveEventLoop, key: &KeyEvent) {
        let console = &mut self.handheld.console;
        let outcome = match keys::meaning(&key.logical_key, self.modifiers, console.wants_letters())
        {
            Some(Meaning::Console(event)) => {
                if let Event::Press(button) = event {
                    self.held.insert(key.physical_key, button);
                }
                return console.handle(event);
            }
            Some(Meaning::Copy) => self.copy(),
            Some(Meaning::Paste) => self.paste(),
            Some(Meaning::Quit) => return events.exit(),
            None => return,
        };
        if let Err(error) = outcome {
            self.handheld.console.notify(Topic::Clipboard, &format!("{error:#}"));
        }
    }

    fn clipboard(&mut self) -> Result<&mut Clipboard, arboard::Error> {
        let clipboard = self.clipboard.take().map_or_else(Clipboard::new, Ok)?;
        Ok(self.clipboard.insert(clipboard))
    }

    fn copy(&mut self) -> anyhow::Result<()> {
        let layout = self.handheld.console.layout_on_show();
        let layout = layout.ok_or_else(|| anyhow!("there is no layout here to copy"))?;
        Ok(self.clipboard()?.set_text(layout.board().to_string())?)
    }

    fn paste(&mut self) -> anyhow::Result<()> {
        let named = one_layout(&self.clipboard()?.get_text()?, "paste")?;
        self.handheld.console.offer_klotski(named.name.as_deref(), named.layout);
        Ok(())
    }

    fn scroll(&mut self, delta: MouseScrollDelta) {
        self.scrolled_notches += match delta {
            MouseScrollDelta::LineDelta(_, notches) => notches.into(),
            MouseScrollDelta::PixelDelta(pixels) => pixels.y / NOTCH_PIXELS,
        };
        let way = if self.scrolled_notches > 0.0 { Direction::Up } else { Direction::Down };
        for _ in 0..self.scrolled_notches.abs() as u8 {
            self.handheld.console.handle(Event::Scroll(way));
        }
        self.scrolled_notches = self.scrolled_notches.fract();
    }

    fn save(&mut self) {
        let saved = self.handheld.save();
        if let (Err(error), false) = (&saved, self.is_save_failing) {
            complain(format_args!("{error:#}"));
            self.handheld.console.notify(Topic::CannotSave, &error.root_cause().to_string());
        }
        self.is_save_failing = saved.is_err();
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        match Viewport::open(events) {
            Ok(viewport) => self.viewport = Some(viewport),
            Err(error) => self.fail(events, error),
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.tell_time();
        let (Some(viewport), console) = (&mut self.viewport, &mut self.handheld.console) else {
            return;
        };
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => events.exit(),
            WindowEvent::Resized(_) => viewport.request_redraw(),
            WindowEvent::RedrawRequested => {
                self.shown = Instant::now();
                let brightness = console.brightness_percent();
                self.handheld.draw();
                if let Err(error) = viewport.present(&self.handheld.panel, brightness) {
                    self.fail(events, anyhow!("cannot draw the window: {error}"));
                }
            }
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::KeyboardInput { event: key, .. } if !key.state.is_pressed() => {
                let button = self.held.remove(&key.physical_key);
                button.into_iter().for_each(|button| console.handle(Event::Release(button)));
            }
            // The console has its own repeat.
            WindowEvent::KeyboardInput { event: key, is_synthetic: false, .. } if !key.repeat => {
                self.key(events, &key);
            }
            WindowEvent::Focused(false) => {
                self.held.drain().for_each(|(_, button)| console.handle(Event::Release(button)));
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.pointer = viewport.on_panel(position);
                console.handle(Event::PointerMove(self.pointer));
            }
            WindowEvent::MouseInput { button, state, .. } => match (button, state.is_pressed()) {
                (MouseButton::Left, true) => console.handle(Event::PointerDown(self.pointer)),
                (MouseButton::Left, false) => console.handle(Event::PointerUp(self.pointer)),
                (MouseButton::Right, true) => console.handle(Event::Press(Button::B)),
                (MouseButton::Right, false) => console.handle(Event::Release(Button::B)),
                _ => {}
            },
            WindowEvent::MouseWheel { delta, .. } => self.scroll(delta),
            WindowEvent::DroppedFile(file)
                if file.extension().is_some_and(|end| end.eq_ignore_ascii_case("toml")) =>
            {
                self.handheld.load_map(&file, self.encoding);
            }
            WindowEvent::DroppedFile(file) if self.handheld.load_levels(&file, self.encoding).0 => {
                self.handheld.console.show_pack();
            }
            _ => {}
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        self.tell_time();
        self.handheld.console.think_timed(WORK_AT_ONCE, &mut Since(self.told));
        if self.handheld.console.is_save_due() {
            self.save();
        }
        // Showing a frame wakes the loop, so a slide would otherwise be drawn as fast as possible.
        let is_early = self.handheld.console.is_moving() && self.shown.elapsed() < SHORTEST_FRAME;
        if !is_early && self.handheld.draw() {
            self.viewport.iter().for_each(Viewport::request_redraw);
        }
        events.set_control_flow(match self.handheld.console.patience_ms() {
            Some(1..) if is_early => ControlFlow::WaitUntil(self.shown + SHORTEST_FRAME),
            // A desktop can draw more frames than the console asks for.
            Some(1..) if self.handheld.console.is_moving() => {
                ControlFlow::WaitUntil(self.told + SHORTEST_FRAME)
            }
            Some(ms) => ControlFlow::WaitUntil(self.told + Duration::from_millis(ms.into())),
            None => ControlFlow::Wait,
        });
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // Both need the display, which goes with the event loop.
        (self.viewport, self.clipboard) = (None, None);
    }
}
