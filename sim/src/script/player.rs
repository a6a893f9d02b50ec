//! Does what a script's lines say, on a virtual clock.

use embedded_graphics::prelude::Point;
use huarong_core::console::{Button, Event};

use super::language::Line;
use super::status;
use crate::conquest::map_file;
use crate::handheld::{Handheld, png};
use crate::output::{json_line, print, write_file};
use crate::recording::{Recording, SHORTEST_FRAME_MS};
use crate::text_file::EncodingOption;

/// About as fast as the device, so that a script sees the progress that a player would.
const STATES_PER_MS: u32 = 100;
const FRAME_MS: u32 = SHORTEST_FRAME_MS;
const TAP_MS: u32 = 3 * FRAME_MS;
const DRAG_FRAMES: i32 = 8;

/// A failure that has changed nothing, so that the script can go on.
#[derive(Debug, thiserror::Error)]
#[error("{0:#}")]
pub struct BadLine(anyhow::Error);

pub struct Player {
    handheld: Handheld,
    recording: Option<Recording>,
    encoding: EncodingOption,
}

impl Player {
    pub fn new(handheld: Handheld, encoding: EncodingOption) -> Self {
        Self { handheld, recording: None, encoding }
    }

    /// Writes the save and the recording.
    pub fn finish(mut self) -> anyhow::Result<()> {
        self.handheld.save().and(self.recording.map_or(Ok(()), Recording::finish))
    }

    pub fn obey(&mut self, line: Line) -> anyhow::Result<()> {
        match line {
            Line::OpenKlotski(name, layout) => {
                self.handheld.console.open_klotski(name.as_deref(), layout);
                self.settle()
            }
            Line::OpenRiver => {
                self.handheld.console.open_river();
                self.settle()
            }
            Line::OpenRunner(seed) => {
                self.handheld.console.open_runner(seed);
                self.settle()
            }
            Line::OpenConquest(path) => {
                let (name, map) = map_file::playable(&path, self.encoding).map_err(BadLine)?;
                self.handheld.console.open_conquest(name, map)?;
                self.settle()
            }
            Line::Press(button, times) => (0..times).try_for_each(|_| {
                self.hold(button, TAP_MS)?;
                self.settle()
            }),
            Line::Hold(button, ms) => self.hold(button, ms),
            Line::Wait(ms) => self.wait(ms),
            Line::Drag(from, to) => self.drag(from, to),
            Line::Screenshot(path) => {
                self.draw()?;
                write_file(&path, png(&self.handheld.panel)?)
            }
            Line::Record(path) => {
                self.draw()?;
                self.recording.take().map_or(Ok(()), Recording::finish)?;
                self.recording = Some(Recording::start(&path, &self.handheld.panel)?);
                Ok(())
            }
            Line::Status => print(json_line(&status::report(&mut self.handheld.console))),
        }
    }

    fn hold(&mut self, button: Button, ms: u32) -> anyhow::Result<()> {
        self.handheld.console.handle(Event::Press(button));
        self.wait(ms)?;
        self.handheld.console.handle(Event::Release(button));
        Ok(())
    }

    fn drag(&mut self, from: Point, to: Point) -> anyhow::Result<()> {
        self.handheld.console.handle(Event::PointerDown(from));
        let frames = if from == to { 1 } else { DRAG_FRAMES };
        for frame in 1..=frames {
            self.handheld.console.handle(Event::PointerMove(from + (to - from) * frame / frames));
            self.wait(FRAME_MS)?;
        }
        self.handheld.console.handle(Event::PointerUp(to));
        self.settle()
    }

    fn is_busy(&self) -> bool {
        self.handheld.console.is_thinking() || self.handheld.console.is_moving()
    }

    fn settle(&mut self) -> anyhow::Result<()> {
        while !self.handheld.console.is_settled() {
            self.wait(FRAME_MS)?;
        }
        Ok(())
    }

    fn wait(&mut self, mut left_ms: u32) -> anyhow::Result<()> {
        while left_ms > 0 {
            let patience_ms = self.handheld.console.patience_ms().unwrap_or(u32::MAX);
            let ms = if self.is_busy() { FRAME_MS } else { patience_ms }.clamp(1, left_ms);
            if self.recording.is_some() {
                self.draw()?;
            }
            self.recording.iter_mut().for_each(|recording| recording.wait(ms));
            self.handheld.console.think(ms.saturating_mul(STATES_PER_MS));
            self.handheld.console.tick(ms);
            if self.handheld.console.is_save_due() {
                self.handheld.save()?;
            }
            left_ms -= ms;
        }
        if self.recording.is_some() { self.draw() } else { Ok(()) }
    }

    fn draw(&mut self) -> anyhow::Result<()> {
        match (self.handheld.draw(), &mut self.recording) {
            (true, Some(recording)) => recording.show(&self.handheld.panel),
            _ => Ok(()),
        }
    }
}
