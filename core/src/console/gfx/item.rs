//! The shapes of a scene, and how each is painted.

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Circle, PrimitiveStyle, Rectangle, StyledDrawable, Triangle};

use super::canvas::Canvas;
use super::{Sprite, font, parts, rect};
use crate::klotski::Direction;

/// A shape, which paints nothing outside its bounds.
#[derive(Clone, Copy, Hash)]
pub struct Item {
    pub bounds: Rectangle,
    pub shape: Shape,
}

#[derive(Clone, Copy, Hash)]
pub enum Shape {
    Fill(Rgb565),
    /// A fill without its four corner pixels, with a border of one pixel.
    Plate {
        fill: Rgb565,
        border: Rgb565,
    },
    Outline {
        colour: Rgb565,
        width: u8,
    },
    Shade,
    Disc(Rgb565),
    Arrowhead(Rgb565, Direction),
    /// Its corner lies this far left of the bounds.
    Sprite(&'static Sprite, i16),
    /// At twice its size.
    LargeSprite(&'static Sprite),
    /// From corner to corner, rising to the right if it says so.
    Segment {
        colour: Rgb565,
        girth: u8,
        is_rising: bool,
    },
    /// A range of the scene's letters.
    Text {
        start: u16,
        end: u16,
        colour: Rgb565,
        zoom: u8,
    },
}

impl Item {
    pub fn paint(&self, canvas: &mut Canvas, letters: &str) {
        let (x, y, width, height) = parts(self.bounds);
        match self.shape {
            Shape::Fill(colour) => canvas.fill(self.bounds, colour),
            Shape::Plate { fill, border } => {
                canvas.fill(rect(x + 1, y + 1, width - 2, height - 2), fill);
                for edge_y in [y, y + height - 1] {
                    canvas.fill(rect(x + 1, edge_y, width - 2, 1), border);
                }
                for edge_x in [x, x + width - 1] {
                    canvas.fill(rect(edge_x, y + 1, 1, height - 2), border);
                }
            }
            Shape::Outline { colour, width: stroke } => {
                let style = PrimitiveStyle::with_stroke(colour, stroke.into());
                let middle = self.bounds.offset(-i32::from(stroke / 2));
                let Ok(()) = middle.draw_styled(&style, canvas);
            }
            Shape::Shade => canvas.shade(self.bounds),
            Shape::Disc(colour) => {
                let disc = Circle::new(self.bounds.top_left, self.bounds.size.width);
                let Ok(()) = disc.draw_styled(&PrimitiveStyle::with_fill(colour), canvas);
            }
            Shape::Arrowhead(colour, direction) => {
                let (right, bottom, centre) = (x + width - 1, y + height - 1, self.bounds.center());
                let [a, b, c] = match direction {
                    Direction::Up => [(x, bottom), (right, bottom), (centre.x, y)],
                    Direction::Down => [(x, y), (right, y), (centre.x, bottom)],
                    Direction::Left => [(right, y), (right, bottom), (x, centre.y)],
                    Direction::Right => [(x, y), (x, bottom), (right, centre.y)],
                };
                let head = Triangle::new(a.into(), b.into(), c.into());
                let Ok(()) = head.draw_styled(&PrimitiveStyle::with_fill(colour), canvas);
            }
            Shape::Sprite(sprite, skipped) => {
                canvas.sprite(sprite, Point::new(x - i32::from(skipped), y), self.bounds);
            }
            Shape::LargeSprite(sprite) => canvas.large_sprite(sprite, self.bounds),
            Shape::Segment { colour, girth, is_rising } => {
                canvas.segment(self.bounds, girth.into(), is_rising, colour)
            }
            Shape::Text { colour, zoom, .. } => {
                let corner = Point::new(x, y + (font::ABOVE << zoom));
                canvas.text(self.text(letters).unwrap_or_default(), corner, colour, zoom);
            }
        }
    }

    pub fn text<'l>(&self, letters: &'l str) -> Option<&'l str> {
        match self.shape {
            Shape::Text { start, end, .. } => letters.get(start.into()..end.into()),
            _ => None,
        }
    }
}
