//! The panel over time, as an animated GIF.

use std::path::{Path, PathBuf};

use anyhow::Context;
use embedded_graphics_simulator::OutputSettings;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use huarong_core::console::SIDE;

use crate::handheld::Panel;
use crate::output::{OutFile, cannot_write};

/// Browsers slow down any frame that is shorter.
pub const SHORTEST_FRAME_MS: u32 = 20;
/// How long the end stays before the GIF starts again.
const ENDING_MS: u64 = 1500;
const WIDTH: usize = SIDE as usize;

type Picture = Vec<[u8; 3]>;

pub struct Recording {
    path: PathBuf,
    encoder: Encoder<OutFile>,
    /// What the frames so far add up to, and how long they last.
    written: Option<Picture>,
    written_ms: u64,
    /// What shows now. It is written once its length is known.
    showing: Picture,
    now_ms: u64,
}

fn picture(panel: &Panel) -> Picture {
    let image = panel.to_rgb_output_image(&OutputSettings::default());
    image.as_image_buffer().as_chunks().0.to_vec()
}

impl Recording {
    pub fn start(path: &Path, panel: &Panel) -> anyhow::Result<Self> {
        let create = || {
            let file = OutFile::create(path)?;
            let mut encoder = Encoder::new(file, SIDE as u16, SIDE as u16, &[])?;
            encoder.set_repeat(Repeat::Infinite).map(|()| encoder)
        };
        let (encoder, showing) = (create().with_context(|| cannot_write(path))?, picture(panel));
        Ok(Self { path: path.into(), encoder, written: None, written_ms: 0, showing, now_ms: 0 })
    }

    pub fn wait(&mut self, ms: u32) {
        self.now_ms += u64::from(ms);
    }

    /// From now on the panel shows this.
    pub fn show(&mut self, panel: &Panel) -> anyhow::Result<()> {
        if self.now_ms - self.written_ms >= u64::from(SHORTEST_FRAME_MS) {
            self.write_frame()?;
        }
        self.showing = picture(panel);
        Ok(())
    }

    pub fn finish(mut self) -> anyhow::Result<()> {
        self.now_ms = self.now_ms.max(self.written_ms + ENDING_MS);
        self.write_frame()?;
        let flushed = self.encoder.into_inner().and_then(|file| Ok(file.finish()?));
        flushed.with_context(|| cannot_write(&self.path))
    }

    /// The frame is the least rectangle round what has changed, and clear where nothing has.
    fn write_frame(&mut self) -> anyhow::Result<()> {
        let is_new =
            |at: usize| self.written.as_ref().is_none_or(|old| old[at] != self.showing[at]);
        let changed: Vec<usize> = (0..self.showing.len()).filter(|&at| is_new(at)).collect();
        let span = |place: fn(&usize) -> usize| {
            let places = || changed.iter().map(place);
            places().min().unwrap_or(0)..places().max().unwrap_or(0) + 1
        };
        let (columns, rows) = (span(|at| at % WIDTH), span(|at| at / WIDTH));
        let places = rows.clone().flat_map(|y| columns.clone().map(move |x| y * WIDTH + x));
        let rgba = places.flat_map(|at| match self.showing[at] {
            [red, green, blue] if is_new(at) => [red, green, blue, u8::MAX],
            _ => [0; 4],
        });
        let (width, height) = (columns.len() as u16, rows.len() as u16);
        let hundredths = (self.now_ms - self.written_ms) / 10;
        let frame = Frame {
            left: columns.start as u16,
            top: rows.start as u16,
            delay: hundredths.try_into().unwrap_or(u16::MAX),
            dispose: DisposalMethod::Keep,
            ..Frame::from_rgba_speed(width, height, &mut rgba.collect::<Vec<_>>(), 1)
        };
        self.encoder.write_frame(&frame).with_context(|| cannot_write(&self.path))?;
        self.written = Some(self.showing.clone());
        self.written_ms += hundredths * 10;
        Ok(())
    }
}
