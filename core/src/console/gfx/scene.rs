//! All that is on the screen, and what a click on each part means.

use core::hash::Hash;

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use hash32::{FnvHasher, Hasher};
use heapless::{String, Vec};

use super::canvas::Canvas;
use super::item::{Item, Shape};
use super::tiles::Tiles;
use super::{SCREEN, Sprite, font, parts, rect};
use crate::console::input::Button;
use crate::console::text::Language;
use crate::console::ui::colours::INK;
use crate::klotski::Direction;

/// Enough for every screen but those of a map file, which only a desktop opens.
const HANDHELD_ITEMS: usize = 288;
const ITEMS: usize = if cfg!(target_os = "none") { HANDHELD_ITEMS } else { 1280 };

/// What a part of the screen stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Button(Button),
    Entry(usize),
}

/// Shapes in the order in which they are painted.
pub struct Scene {
    pub language: Language,
    items: Vec<Item, ITEMS>,
    letters: String<1280>,
    targets: Vec<(Rectangle, Target), 40>,
    /// The items that lie under a dialog.
    covered: usize,
    tiles: Tiles,
}

/// The capacities are enough for every screen, as the tests show. One that was not would lose a
/// shape, and nothing else.
fn expect_room<E>(pushed: Result<(), E>) {
    debug_assert!(pushed.is_ok(), "the scene is full");
}

impl Scene {
    pub const fn new() -> Self {
        Self {
            language: Language::English,
            items: Vec::new(),
            letters: String::new(),
            targets: Vec::new(),
            covered: 0,
            tiles: Tiles::EMPTY,
        }
    }

    pub fn clear(&mut self, language: Language) {
        self.items.clear();
        self.letters.clear();
        self.targets.clear();
        (self.language, self.covered, self.tiles) = (language, 0, Tiles::EMPTY);
    }

    fn add(&mut self, bounds: Rectangle, shape: Shape) {
        self.add_hashed(Item { bounds, shape }, shape);
    }

    fn add_hashed(&mut self, item: Item, looks: impl Hash) {
        let mut hasher = FnvHasher::default();
        (item.bounds, looks).hash(&mut hasher);
        self.tiles.add(item.bounds, hasher.finish32());
        expect_room(self.items.push(item));
    }

    pub fn fill(&mut self, area: Rectangle, colour: Rgb565) {
        self.add(area, Shape::Fill(colour));
    }

    pub fn plate(&mut self, area: Rectangle, fill: Rgb565, border: Rgb565) {
        self.add(area, Shape::Plate { fill, border });
    }

    /// The line lies inside `area`.
    pub fn outline(&mut self, area: Rectangle, colour: Rgb565, width: u8) {
        self.add(area, Shape::Outline { colour, width });
    }

    pub fn shade(&mut self, area: Rectangle) {
        self.add(area, Shape::Shade);
    }

    pub fn disc(&mut self, centre: Point, diameter: u32, colour: Rgb565) {
        self.add(Rectangle::with_center(centre, Size::new_equal(diameter)), Shape::Disc(colour));
    }

    /// A right-angled triangle with its tip at `tip`.
    pub fn arrowhead(&mut self, tip: Point, direction: Direction, length: i32, colour: Rgb565) {
        let (x, y, base) = (tip.x - length + 1, tip.y - length + 1, 2 * length - 1);
        let bounds = match direction {
            Direction::Up => rect(x, tip.y, base, length),
            Direction::Down => rect(x, y, base, length),
            Direction::Left => rect(tip.x, y, length, base),
            Direction::Right => rect(x, y, length, base),
        };
        self.add(bounds, Shape::Arrowhead(colour, direction));
    }

    pub fn sprite(&mut self, sprite: &'static Sprite, x: i32, y: i32) {
        self.sprite_between(sprite, x, y, x..x + sprite.width);
    }

    pub fn large_sprite(&mut self, sprite: &'static Sprite, x: i32, y: i32) {
        self.add(rect(x, y, 2 * sprite.width, 2 * sprite.height), Shape::LargeSprite(sprite));
    }

    /// `girth` more pixels on either side make it thick.
    pub fn segment(&mut self, from: Point, to: Point, girth: u8, colour: Rgb565) {
        let is_rising = (from.x < to.x) == (from.y > to.y);
        let bounds = Rectangle::with_corners(from, to).offset(girth.into());
        self.add(bounds, Shape::Segment { colour, girth, is_rising });
    }

    /// Only the part in these columns of the screen.
    pub fn sprite_between(
        &mut self,
        sprite: &'static Sprite,
        x: i32,
        y: i32,
        columns: core::ops::Range<i32>,
    ) {
        let (left, right) = (columns.start.max(x), columns.end.min(x + sprite.width));
        let bounds = rect(left, y, right - left, sprite.height);
        self.add(bounds, Shape::Sprite(sprite, (left - x) as i16));
    }

    /// One line that is `width` wide, in two pieces.
    pub(super) fn line(&mut self, text: [&str; 2], area: Rectangle, colour: Rgb565, zoom: u8) {
        let start = self.letters.len() as u16;
        text.iter().for_each(|piece| expect_room(self.letters.push_str(piece)));
        let (x, y, width, _) = parts(area);
        // A glyph may overhang its advance by a pixel.
        let bounds = rect(x, y - (font::ABOVE << zoom), width + 2, font::ROWS << zoom);
        let shape = Shape::Text { start, end: self.letters.len() as u16, colour, zoom };
        self.add_hashed(Item { bounds, shape }, (text, colour));
    }

    pub fn target(&mut self, area: Rectangle, target: Target) {
        expect_room(self.targets.push((area, target)));
    }

    /// Darkens all that is there so far, and takes it out of the pointer's reach.
    pub fn cover(&mut self) {
        self.shade(SCREEN);
        self.targets.clear();
        self.covered = self.items.len();
    }

    pub fn target_at(&self, point: Point) -> Option<Target> {
        self.targets.iter().rfind(|(area, _)| area.contains(point)).map(|&(_, target)| target)
    }

    /// The lines of text that are not under a dialog, each with the room that its letters take.
    pub fn lines(&self) -> impl Iterator<Item = (&str, Rectangle)> {
        self.items[self.covered..].iter().filter_map(|item| {
            let (x, y, width, height) = parts(item.bounds);
            let area = rect(x, y + height / 6, width - 2, height * 2 / 3);
            Some((item.text(&self.letters)?, area))
        })
    }

    pub fn fits_the_handheld(&self) -> bool {
        self.items.len() <= HANDHELD_ITEMS
    }

    pub fn tiles(&self) -> &Tiles {
        &self.tiles
    }

    /// `pixels` has one for each point of `area`.
    pub fn paint(&self, area: Rectangle, pixels: &mut [u16]) {
        let mut canvas = Canvas::new(area, pixels);
        canvas.fill(area, INK);
        for item in &self.items {
            if canvas.touches(item.bounds) {
                item.paint(&mut canvas, &self.letters);
            }
        }
    }
}
