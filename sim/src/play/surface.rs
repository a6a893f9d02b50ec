//! Pixels to a window, on any system.

use std::num::NonZero;
use std::rc::Rc;

use anyhow::anyhow;
use winit::window::Window;

/// Fills a window's rows with `0xRRGGBB`.
pub type Paint<'a> = &'a dyn Fn(&mut [u32]);

pub trait Surface {
    fn show(&mut self, size: [u32; 2], paint: Paint) -> anyhow::Result<()>;
}

pub fn open(window: Rc<Window>) -> anyhow::Result<Box<dyn Surface>> {
    #[cfg(all(unix, not(target_vendor = "apple")))]
    if let Some(surface) = super::x11::X11Surface::open(&window)? {
        return Ok(Box::new(surface));
    }
    let context = softbuffer::Context::new(window.clone()).map_err(described)?;
    Ok(Box::new(softbuffer::Surface::new(&context, window).map_err(described)?))
}

impl Surface for softbuffer::Surface<Rc<Window>, Rc<Window>> {
    fn show(&mut self, [width, height]: [u32; 2], paint: Paint) -> anyhow::Result<()> {
        self.resize(NonZero::try_from(width)?, NonZero::try_from(height)?).map_err(described)?;
        let mut buffer = self.buffer_mut().map_err(described)?;
        paint(&mut buffer);
        buffer.present().map_err(described)
    }
}

/// These errors cannot cross threads, as anyhow's must.
fn described(error: softbuffer::SoftBufferError) -> anyhow::Error {
    anyhow!("{error}")
}
