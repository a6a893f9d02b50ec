//! A console with a player's fingers.

use std::ops::{Deref, DerefMut};

use embedded_graphics::prelude::Point;
use huarong_core::console::{Button, Console, Event, KlotskiStatus, MEMORY_WORDS, STRIP_PIXELS};
use huarong_core::klotski::Direction;

pub const CLASSIC: &str = "VCCV/VCCV/VHHV/VSSV/S..S";
/// The first level, and the presses that win it at par.
pub const FIRST: &str = "VHHV/VCCV/SCCS/..../.SS.";
pub const FIRST_WON: &str = "vA<A >A>A ^<AvvA";
/// It takes the solver several hundred thousand states.
pub const SLOW: &str = ".CC./SCC./SVSS/SVS./.HHS";

pub type Memory = [u32; MEMORY_WORDS];

pub struct Rig<'m>(pub Console<'m>);

impl<'m> Deref for Rig<'m> {
    type Target = Console<'m>;

    fn deref(&self) -> &Console<'m> {
        &self.0
    }
}

impl<'m> DerefMut for Rig<'m> {
    fn deref_mut(&mut self) -> &mut Console<'m> {
        &mut self.0
    }
}

/// The middle of a cell on the screen.
pub fn cell(row: i32, column: i32) -> Point {
    Point::new(26 + 40 * column, 26 + 40 * row)
}

impl Rig<'static> {
    pub fn new() -> Self {
        Self(Console::new(Box::leak(Box::new([0; _]))))
    }

    pub fn playing(layout: &str) -> Self {
        let mut rig = Self::new();
        rig.open(layout);
        rig
    }
}

impl Rig<'_> {
    pub fn open(&mut self, layout: &str) -> &mut Self {
        self.open_klotski(None, layout.parse().unwrap());
        self.settle()
    }

    pub fn settle(&mut self) -> &mut Self {
        while !self.is_settled() {
            self.think(u32::MAX);
            if self.is_moving() {
                self.tick(50);
            }
        }
        self
    }

    pub fn tap(&mut self, button: Button) {
        self.handle(Event::Press(button));
        self.handle(Event::Release(button));
    }

    pub fn press(&mut self, buttons: &str) -> &mut Self {
        for button in huarong_tests::buttons(buttons) {
            self.tap(button);
            self.settle();
        }
        self
    }

    pub fn press_times(&mut self, buttons: &str, times: usize) -> &mut Self {
        self.press(&buttons.repeat(times))
    }

    pub fn drag(&mut self, points: &[Point]) -> &mut Self {
        self.handle(Event::PointerDown(points[0]));
        points.iter().for_each(|&point| self.handle(Event::PointerMove(point)));
        self.handle(Event::PointerUp(points[points.len() - 1]));
        self.settle()
    }

    pub fn click(&mut self, point: Point) -> &mut Self {
        self.drag(&[point])
    }

    #[track_caller]
    pub fn click_on(&mut self, label: &str) -> &mut Self {
        let place =
            self.text_lines().find(|&(line, _)| line == label).map(|(_, area)| area.center());
        let place = place.unwrap_or_else(|| panic!("no {label:?} in {:?}", self.text()));
        self.click(place)
    }

    pub fn scroll_down(&mut self) {
        self.handle(Event::Scroll(Direction::Down));
    }

    pub fn wait(&mut self, ms: u32) -> &mut Self {
        (0..ms / 10).for_each(|_| self.tick(10));
        self
    }

    pub fn game(&self) -> KlotskiStatus {
        self.status().klotski.unwrap()
    }

    /// The layout and the count.
    pub fn position(&self) -> (String, u32) {
        (self.game().layout.board().to_string(), self.game().moves)
    }

    pub fn screen(&self) -> &'static str {
        self.status().screen
    }

    /// All that the screen says, with a space between lines.
    pub fn text(&mut self) -> String {
        self.text_lines().map(|(line, _)| line).collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    pub fn assert_shows(&mut self, words: &str) -> &mut Self {
        let text = self.text();
        assert!(text.contains(words), "no {words:?} in {text:?}");
        self
    }

    /// Brings a frame buffer up to date, and returns how many pixels that took.
    pub fn paint(&mut self, frame: &mut [u16]) -> usize {
        let (mut strip, mut sent) = ([0xDEAD; STRIP_PIXELS], 0);
        while let Some(area) = self.next_strip(&mut strip) {
            let (width, height) = (area.size.width as usize, area.size.height as usize);
            for (row, y) in strip.chunks(width).take(height).zip(area.top_left.y as usize..) {
                frame[y * 240 + area.top_left.x as usize..][..width].copy_from_slice(row);
            }
            sent += width * height;
        }
        sent
    }

    pub fn picture(&mut self) -> Vec<u16> {
        let mut frame = vec![0; 240 * 240];
        self.forget_screen();
        self.paint(&mut frame);
        frame
    }
}
