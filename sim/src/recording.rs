//! The panel over time, as an animated GIF.

use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::Context;
use embedded_graphics::pixelcolor::{Rgb565, Rgb888};
use embedded_graphics::prelude::{IntoStorage, Point, RgbColor};
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use huarong_core::console::SIDE;

use crate::handheld::Panel;
use crate::output::{OutFile, cannot_write};

/// Browsers slow down any frame that is shorter.
pub const SHORTEST_FRAME_MS: u32 = 20;
/// How long the end stays before the GIF starts again.
const ENDING_MS: u64 = 1500;
const WIDTH: usize = SIDE as usize;

type Picture = Vec<[Rgb565; WIDTH]>;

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
    let row = |y| std::array::from_fn(|x| panel.get_pixel(Point::new(x as i32, y)));
    (0..SIDE as i32).map(row).collect()
}

/// The columns and rows of the least rectangle round the differences, or of one pixel.
fn changes(old: &Picture, new: &Picture) -> (Range<usize>, Range<usize>) {
    let spans = old.iter().zip(new).enumerate().filter(|(_, (old, new))| old != new);
    let spans = spans.filter_map(|(y, (old, new))| {
        let differs = |&x: &usize| old[x] != new[x];
        Some(((0..WIDTH).find(differs)?..(0..WIDTH).rfind(differs)? + 1, y..y + 1))
    });
    let join =
        |one: Range<usize>, other: Range<usize>| one.start.min(other.start)..one.end.max(other.end);
    spans.reduce(|all, row| (join(all.0, row.0), join(all.1, row.1))).unwrap_or((0..1, 0..1))
}

fn rgb(colour: Rgb565) -> [u8; 3] {
    let colour = Rgb888::from(colour);
    [colour.r(), colour.g(), colour.b()]
}

/// `None` is clear. Most frames have few colours, and a table of all 65,536 finds their places fast.
fn indexed(width: u16, height: u16, pixels: &[Option<Rgb565>]) -> Frame<'static> {
    const CLEAR: u8 = 0;
    let (mut places, mut palette) = (vec![CLEAR; 1 << 16], vec![0; 3]);
    let mut buffer = vec![CLEAR; pixels.len()];
    for (index, pixel) in buffer.iter_mut().zip(pixels) {
        let Some(colour) = *pixel else { continue };
        let place = &mut places[usize::from(colour.into_storage())];
        if *place == CLEAR {
            let Ok(next) = u8::try_from(palette.len() / 3) else {
                return quantised(width, height, pixels);
            };
            *place = next;
            palette.extend(rgb(colour));
        }
        *index = *place;
    }
    Frame::from_palette_pixels(width, height, buffer, palette, Some(CLEAR))
}

fn quantised(width: u16, height: u16, pixels: &[Option<Rgb565>]) -> Frame<'static> {
    let rgba = |pixel: &Option<Rgb565>| match pixel.map(rgb) {
        Some([red, green, blue]) => [red, green, blue, u8::MAX],
        None => [0; 4],
    };
    let mut rgba: Vec<_> = pixels.iter().map(rgba).collect();
    Frame::from_rgba_speed(width, height, rgba.as_flattened_mut(), 1)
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
        let old = self.written.as_ref();
        let (columns, rows) = old.map_or((0..WIDTH, 0..WIDTH), |old| changes(old, &self.showing));
        let mut pixels = Vec::with_capacity(columns.len() * rows.len());
        for y in rows.clone() {
            let (old, new) = (old.map(|old| &old[y]), &self.showing[y]);
            let if_new = |x: usize| Some(new[x]).filter(|&new| old.is_none_or(|old| old[x] != new));
            pixels.extend(columns.clone().map(if_new));
        }
        let (width, height) = (columns.len() as u16, rows.len() as u16);
        let hundredths = (self.now_ms - self.written_ms) / 10;
        let frame = Frame {
            left: columns.start as u16,
            top: rows.start as u16,
            delay: hundredths.try_into().unwrap_or(u16::MAX),
            dispose: DisposalMethod::Keep,
            ..indexed(width, height, &pixels)
        };
        self.encoder.write_frame(&frame).with_context(|| cannot_write(&self.path))?;
        self.written = Some(self.showing.clone());
        self.written_ms += hundredths * 10;
        Ok(())
    }
}
