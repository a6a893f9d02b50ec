//! Brings a screen up to date with a scene.

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::pixelcolor::raw::RawU16;
use embedded_graphics::prelude::DrawTarget;
use embedded_graphics::primitives::Rectangle;

use super::Scene;
use super::tiles::{STRIP_PIXELS, Tiles};

fn pixel_count(area: Rectangle) -> usize {
    (area.size.width * area.size.height) as usize
}

/// Remembers what the screen shows.
pub struct Painter(Tiles);

impl Painter {
    pub const NEW: Self = Self(Tiles::UNKNOWN);

    pub fn next_strip(
        &mut self,
        scene: &Scene,
        pixels: &mut [u16; STRIP_PIXELS],
    ) -> Option<Rectangle> {
        let area = self.0.catch_up(scene.tiles())?;
        scene.paint(area, &mut pixels[..pixel_count(area)]);
        Some(area)
    }

    /// Whether anything had changed.
    pub fn draw<D>(&mut self, scene: &Scene, target: &mut D) -> Result<bool, D::Error>
    where
        D: DrawTarget<Color = Rgb565>,
    {
        let (mut pixels, mut has_changed) = ([0; STRIP_PIXELS], false);
        while let Some(area) = self.next_strip(scene, &mut pixels) {
            let colours = pixels[..pixel_count(area)]
                .iter()
                .map(|&raw| RawU16::new(u16::from_be(raw)).into());
            target.fill_contiguous(&area, colours).inspect_err(|_| *self = Self::NEW)?;
            has_changed = true;
        }
        Ok(has_changed)
    }
}
