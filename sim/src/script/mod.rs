//! `huarong script`: the console on a virtual clock, so that every run gives the same frames.

pub mod language;
mod status;

use std::path::PathBuf;

use anyhow::Context;
use embedded_graphics::prelude::Point;
use huarong_core::console::{Button, Event, Language};

use crate::Status;
use crate::conquest::map_file;
use crate::handheld::{Handheld, png};
use crate::output::{complain, json_line, print, write_file};
use crate::recording::{Recording, SHORTEST_FRAME_MS};
use crate::save_file::SaveFile;
use crate::text_file::{EncodingOption, TextFile};
use language::Line;

/// About as fast as the device, so that a script sees the progress that a player would.
const STATES_PER_MS: u32 = 100;
const FRAME_MS: u32 = SHORTEST_FRAME_MS;
const TAP_MS: u32 = 3 * FRAME_MS;
const DRAG_FRAMES: i32 = 8;
const MOST_FAULTS: usize = 100;

/// The options of `huarong script`.
#[derive(clap::Args)]
pub struct Args {
    /// The script, or - for standard input
    #[arg(value_name = "FILE")]
    script: PathBuf,
    /// Start from this save and keep it up to date [default: an empty save that is not kept]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Offer the levels of this file
    #[arg(long, value_name = "FILE")]
    levels: Option<PathBuf>,
    #[command(flatten)]
    encoding: EncodingOption,
    /// Changes nothing: `status` always prints JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Status> {
    let file = TextFile::read(&args.script, args.encoding)?;
    let save = args.save.as_deref().map(SaveFile::open).transpose()?.unwrap_or_default();
    let mut handheld = Handheld::switch_on(save, Language::English)?;
    let levels = args.levels.as_ref().map(|path| handheld.load_levels(path, args.encoding).1);
    let (mut runner, mut faults) =
        (Runner { handheld, recording: None, encoding: args.encoding }, 0);

    let ran = language::lines(&file.text).try_for_each(|(number, text)| {
        let place = || format!("{}:{number}", file.name);
        match text.parse() {
            _ if file.is_garbled(text) => complain(file.undecodable(number)),
            Ok(line) => return runner.obey(line).with_context(place),
            Err(error) => complain(format_args!("{}: {error:#}", place())),
        }
        faults += 1;
        anyhow::ensure!(faults < MOST_FAULTS, "{}: too many bad lines for a script", file.name);
        Ok(())
    });
    // Whatever has stopped the script, what it did so far is kept.
    let saved = runner.handheld.save();
    let recorded = runner.recording.map_or(Ok(()), Recording::finish);
    saved.and(recorded).and(ran)?;
    Ok(if faults > 0 { Status::BadInput } else { levels.unwrap_or(Status::Answered) })
}

struct Runner {
    handheld: Handheld,
    recording: Option<Recording>,
    encoding: EncodingOption,
}

impl Runner {
    fn obey(&mut self, line: Line) -> anyhow::Result<()> {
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
                let (name, map) = map_file::playable(&path, self.encoding)?;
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
