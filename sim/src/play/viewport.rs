//! The panel in a window, at the largest whole scale that fits.

use std::rc::Rc;

use embedded_graphics::prelude::Point;
use embedded_graphics_simulator::OutputSettingsBuilder;
use huarong_core::console::SIDE;
use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use super::display::no_window;
use super::keys::TITLE;
use super::surface::{self, Surface};
use crate::handheld::Panel;

const FIRST_SCALE: u32 = 3;
const SURROUND: u32 = 0x0E0A12;

pub struct Viewport {
    surface: Box<dyn Surface>,
    window: Rc<Window>,
}

impl Viewport {
    pub fn open(events: &ActiveEventLoop) -> anyhow::Result<Self> {
        let attributes = Window::default_attributes()
            .with_title(TITLE)
            .with_inner_size(LogicalSize::new(FIRST_SCALE * SIDE, FIRST_SCALE * SIDE))
            .with_min_inner_size(PhysicalSize::new(SIDE, SIDE));
        let window = Rc::new(events.create_window(attributes).map_err(no_window)?);
        Ok(Self { surface: surface::open(window.clone()).map_err(no_window)?, window })
    }

    pub fn request_redraw(&self) {
        self.window.request_redraw();
    }

    /// The window's size, the scale, and the corner of the picture.
    fn layout(&self) -> (PhysicalSize<u32>, u32, [u32; 2]) {
        let size = self.window.inner_size();
        let scale = (size.width.min(size.height) / SIDE).max(1);
        (size, scale, [size.width, size.height].map(|room| room.saturating_sub(scale * SIDE) / 2))
    }

    pub fn on_panel(&self, position: PhysicalPosition<f64>) -> Point {
        let (_, scale, [left, top]) = self.layout();
        let along =
            |at: f64, start: u32| ((at - f64::from(start)) / f64::from(scale)).floor() as i32;
        Point::new(along(position.x, left), along(position.y, top))
    }

    pub fn present(&mut self, panel: &Panel, brightness_percent: u8) -> anyhow::Result<()> {
        let (size, scale, [left, top]) = self.layout();
        if size.width == 0 || size.height == 0 {
            return Ok(());
        }
        let image = panel.to_rgb_output_image(&OutputSettingsBuilder::new().scale(scale).build());
        // A desktop has a backlight of its own, so the lowest setting need only look dimmer.
        let light = 256 * (100 + u32::from(brightness_percent)) / 200;
        self.surface.show(size.into(), &|buffer| {
            buffer.fill(SURROUND);
            let window_rows = buffer.chunks_exact_mut(size.width as usize).skip(top as usize);
            for (window_row, row) in window_rows.zip(image.as_image_buffer().rows()) {
                for (shown, pixel) in window_row[left as usize..].iter_mut().zip(row) {
                    *shown = pixel
                        .0
                        .iter()
                        .fold(0, |rgb, &part| rgb << 8 | (u32::from(part) * light) >> 8);
                }
            }
        })
    }
}
