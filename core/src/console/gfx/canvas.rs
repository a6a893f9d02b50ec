//! A strip of the screen, while it is painted.

use core::convert::Infallible;
use core::ops::Range;

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use fixed::types::I16F16;

use super::font::{GLYPH_SIDE, Glyph};
use super::{Sprite, parts, rect};

/// Pixels go in runs of this many, since on a Cortex-M0+ a loop costs as much as its body.
const RUN: usize = 8;

/// Takes screen coordinates, and ignores whatever falls outside its area. Pixels are big-endian,
/// as panels take them.
pub struct Canvas<'p> {
    area: Rectangle,
    pixels: &'p mut [u16],
}

fn overlap(start: i32, length: i32, other_start: i32, other_length: i32) -> Range<i32> {
    start.max(other_start)..(start + length).min(other_start + other_length)
}

impl<'p> Canvas<'p> {
    /// `pixels` has one for each point of `area`.
    pub fn new(area: Rectangle, pixels: &'p mut [u16]) -> Self {
        Self { area, pixels }
    }

    pub fn touches(&self, area: Rectangle) -> bool {
        let (columns, rows) = self.clip(area);
        !rows.is_empty() && !columns.is_empty()
    }

    #[inline(always)]
    fn clip(&self, area: Rectangle) -> (Range<i32>, Range<i32>) {
        let ((x, y, width, height), own) = (parts(area), parts(self.area));
        (overlap(x, width, own.0, own.2), overlap(y, height, own.1, own.3))
    }

    /// Visits each row of `area` that is on the canvas, with the place of its first pixel.
    #[inline(always)]
    fn rows(&mut self, area: Rectangle, mut visit: impl FnMut(Point, &mut [u16])) {
        let ((columns, rows), (left, top, width, _)) = (self.clip(area), parts(self.area));
        if columns.is_empty() {
            return;
        }
        for y in rows {
            let first = ((y - top) * width + columns.start - left) as usize;
            visit(Point::new(columns.start, y), &mut self.pixels[first..first + columns.len()]);
        }
    }

    pub fn fill(&mut self, area: Rectangle, colour: Rgb565) {
        let colour = colour.into_storage().to_be();
        self.rows(area, |_, row| row.fill(colour));
    }

    /// The trail of a square brush from one corner of `area` to the opposite one. It goes a row at a
    /// time, so that a strip pays only for its own part.
    pub fn segment(&mut self, area: Rectangle, girth: i32, is_rising: bool, colour: Rgb565) {
        let (x, y, width, height) = parts(area.offset(-girth));
        let (run, colour) =
            (I16F16::from_num(width) / height.max(1), colour.into_storage().to_be());
        let column =
            |row: i32| (run * row.clamp(0, height) + const { I16F16::lit("0.5") }).to_num::<i32>();
        self.rows(area, |first, pixels| {
            let row = if is_rising { y + height - 1 - first.y } else { first.y - y };
            let start = column(row - girth).min(width - 1);
            let end = column(row + girth + 1).max(start + 1);
            let place = |column: i32| (x + column - first.x).clamp(0, pixels.len() as i32) as usize;
            let span = place(start - girth)..place(end + girth);
            pixels[span].fill(colour);
        });
    }

    /// Leaves a quarter of the light.
    pub fn shade(&mut self, area: Rectangle) {
        const KEPT_BITS: u16 = 0b111 << 11 | 0b1111 << 5 | 0b111;
        let shade = |pixel: &mut u16| *pixel = (u16::from_be(*pixel) >> 2 & KEPT_BITS).to_be();
        self.rows(area, |_, row| {
            let (runs, last) = row.as_chunks_mut::<RUN>();
            runs.iter_mut().for_each(|run| run.iter_mut().for_each(shade));
            last.iter_mut().for_each(shade);
        });
    }

    /// Draws the part that lies in `within` of a sprite whose corner is at `corner`.
    pub fn sprite(&mut self, sprite: &Sprite, corner: Point, within: Rectangle) {
        self.rows(within, |first, row| {
            let start = (first.y - corner.y) * sprite.width + first.x - corner.x;
            let put = |(pixel, &index): (&mut u16, &u8)| {
                if let Some(&colour) = sprite.palette.get(usize::from(index)) {
                    *pixel = colour;
                }
            };
            let (indices, last_indices) =
                sprite.pixels[start as usize..][..row.len()].as_chunks::<RUN>();
            let (runs, last) = row.as_chunks_mut::<RUN>();
            runs.iter_mut()
                .zip(indices)
                .for_each(|(run, from)| run.iter_mut().zip(from).for_each(put));
            last.iter_mut().zip(last_indices).for_each(put);
        });
    }

    /// `area` is twice the sprite's size.
    pub fn large_sprite(&mut self, sprite: &Sprite, area: Rectangle) {
        self.rows(area, |first, row| {
            let Point { x, y } = first - area.top_left;
            let indices = &sprite.pixels[(y / 2 * sprite.width) as usize..];
            for (pixel, column) in row.iter_mut().zip(x as usize..) {
                *pixel = *sprite.palette.get(usize::from(indices[column / 2])).unwrap_or(pixel);
            }
        });
    }

    /// Each pixel of the font becomes a square of `1 << zoom` on a side.
    pub fn text(&mut self, text: &str, corner: Point, colour: Rgb565, zoom: u8) {
        let (mut x, side, colour) =
            (corner.x, (GLYPH_SIDE as i32) << zoom, colour.into_storage().to_be());
        for glyph in text.chars().map(Glyph::of) {
            let top = corner.y + (glyph.top() << zoom);
            self.rows(rect(x, top, side, side), |first, row| {
                let lit = glyph.row((first.y - top) as usize >> zoom);
                for (pixel, column) in row.iter_mut().zip((first.x - x) as u32..) {
                    match lit >> (column >> zoom) {
                        0 => break,
                        rest if rest & 1 == 1 => *pixel = colour,
                        _ => {}
                    }
                }
            });
            x += glyph.advance() << zoom;
        }
    }
}

impl Dimensions for Canvas<'_> {
    fn bounding_box(&self) -> Rectangle {
        self.area
    }
}

impl DrawTarget for Canvas<'_> {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<Rgb565>>,
    {
        for Pixel(point, colour) in pixels {
            self.fill(rect(point.x, point.y, 1, 1), colour);
        }
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, colour: Rgb565) -> Result<(), Infallible> {
        self.fill(*area, colour);
        Ok(())
    }
}
