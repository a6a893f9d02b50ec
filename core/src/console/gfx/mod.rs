//! Drawing without a frame buffer.
//!
//! A screen describes itself whole, as a [`Scene`]: a short list of shapes. Each 16x16 tile gets a
//! hash of the shapes that touch it, and the tiles whose hash has changed are painted, one strip at
//! a time. So no screen keeps track of what it has to redraw.

mod canvas;
mod font;
mod item;
mod painter;
mod scene;
mod sprite;
mod tiles;
mod typeset;

use embedded_graphics::prelude::{Point, Size};
use embedded_graphics::primitives::Rectangle;

pub use painter::Painter;
pub use scene::{Scene, Target};
pub use sprite::Sprite;
pub(super) use sprite::sprite;
pub use tiles::STRIP_PIXELS;
pub use typeset::{LINE, Pen};

/// The width and the height of the screen, in pixels.
pub const SIDE: u32 = 240;

pub const SCREEN: Rectangle = rect(0, 0, SIDE as i32, SIDE as i32);

/// A negative size counts as none.
pub const fn rect(x: i32, y: i32, width: i32, height: i32) -> Rectangle {
    const fn length(signed: i32) -> u32 {
        if signed > 0 { signed as u32 } else { 0 }
    }
    Rectangle::new(Point::new(x, y), Size::new(length(width), length(height)))
}

/// Left, top, width and height.
pub const fn parts(area: Rectangle) -> (i32, i32, i32, i32) {
    (area.top_left.x, area.top_left.y, area.size.width as i32, area.size.height as i32)
}
