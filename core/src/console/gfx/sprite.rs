//! Pictures, as the build script leaves them.

use core::hash::{Hash, Hasher};

/// A picture with a byte for each pixel. An index past the palette is clear.
pub struct Sprite {
    pub width: i32,
    pub height: i32,
    /// Big-endian RGB565.
    pub palette: &'static [u16],
    pub pixels: &'static [u8],
}

impl Hash for Sprite {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.pixels.as_ptr(), self.palette.as_ptr()).hash(state);
    }
}

/// The picture in `art/NAME.png`. The build fails unless it has this size.
macro_rules! sprite {
    ($name:expr, $width:literal x $height:literal) => {{
        use $crate::console::gfx::Sprite;
        static SPRITE: Sprite = {
            let sprite = include!(concat!(env!("OUT_DIR"), "/art/", $name, ".rs"));
            assert!(
                sprite.width == $width && sprite.height == $height,
                concat!("art/", $name, ".png must be ", $width, "x", $height, " pixels")
            );
            sprite
        };
        &SPRITE
    }};
}
pub(crate) use sprite;
