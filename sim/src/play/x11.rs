//! Pixels to an X11 window.
//!
//! softbuffer can do this too, but with its X11 back end every command would load Xlib and six more
//! libraries before `main`.

use anyhow::ensure;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;
use x11rb::connection::Connection;
use x11rb::image::{BitsPerPixel, Image, ImageOrder, ScanlinePad};
use x11rb::protocol::xproto::{ConnectionExt, CreateGCAux};
use x11rb::rust_connection::RustConnection;

use super::surface::{Paint, Surface};

pub struct X11Surface {
    connection: RustConnection,
    window: u32,
    context: u32,
    depth: u8,
    pixels: Vec<u32>,
}

impl X11Surface {
    /// `None` if the window is of another system.
    pub fn open(window: &Window) -> anyhow::Result<Option<Self>> {
        let RawWindowHandle::Xlib(handle) = window.window_handle()?.as_raw() else {
            return Ok(None);
        };
        let (window, (connection, _)) = (handle.window as u32, RustConnection::connect(None)?);
        let depth = connection.get_geometry(window)?.reply()?.depth;
        ensure!(matches!(depth, 24 | 32), "the display has {depth}-bit colour, not 24-bit");
        let context = connection.generate_id()?;
        connection.create_gc(context, window, &CreateGCAux::new())?.check()?;
        Ok(Some(Self { connection, window, context, depth, pixels: Vec::new() }))
    }
}

impl Surface for X11Surface {
    fn show(&mut self, [width, height]: [u32; 2], paint: Paint) -> anyhow::Result<()> {
        self.pixels.resize(width as usize * height as usize, 0);
        paint(&mut self.pixels);
        let image = Image::new(
            width.try_into()?,
            height.try_into()?,
            ScanlinePad::Pad32,
            self.depth,
            BitsPerPixel::B32,
            if cfg!(target_endian = "big") { ImageOrder::MsbFirst } else { ImageOrder::LsbFirst },
            bytemuck::cast_slice(&self.pixels).into(),
        )?;
        // Waiting for the server keeps frames from piling up. It refuses them only once the window
        // is gone, which the event loop hears of.
        for request in image.put(&self.connection, self.window, self.context, 0, 0)? {
            let _ = request.check();
        }
        Ok(())
    }
}
