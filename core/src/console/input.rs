//! What the player does, and the repeat of a held button.

use embedded_graphics::prelude::Point;

use crate::klotski::Direction;

const FIRST_REPEAT_MS: u32 = 350;
const REPEAT_MS: u32 = 90;

/// One of the handheld's eight buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Button {
    /// One way on the pad.
    Pad(Direction),
    /// Choose.
    A,
    /// Back.
    B,
    /// Hint.
    X,
    /// Menu.
    Y,
}

impl Button {
    /// Up, down, left, right, A, B, X and Y.
    pub const ALL: [Self; 8] = [
        Self::Pad(Direction::Up),
        Self::Pad(Direction::Down),
        Self::Pad(Direction::Left),
        Self::Pad(Direction::Right),
        Self::A,
        Self::B,
        Self::X,
        Self::Y,
    ];
}

/// Something that the player does. Points are in pixels of the screen, and may lie outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A button goes down. The console repeats it where that is useful.
    Press(Button),
    /// A button comes up.
    Release(Button),
    /// The mouse button goes down.
    PointerDown(Point),
    /// The mouse moves, with its button up or down.
    PointerMove(Point),
    /// The mouse button comes up.
    PointerUp(Point),
    /// The wheel turns by a notch, up or down.
    Scroll(Direction),
    /// A key that redoes a move.
    Redo,
    /// A key that restarts the level.
    Restart,
    /// A letter or digit, while [`Console::wants_letters`](super::Console::wants_letters).
    Letter(char),
}

/// An event as a screen sees it: clicks on buttons and entries are already recognised.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Input {
    Button(Button),
    Pick(usize),
    Hover(usize),
    Grab(Point),
    Drag(Point),
    Drop,
    Scroll(Direction),
    Redo,
    Restart,
    Letter(char),
}

/// The button that is held, and the time until it counts again.
#[derive(Clone, Copy)]
pub struct Repeat {
    pub button: Button,
    pub wait_ms: u32,
}

impl Repeat {
    pub fn new(button: Button) -> Self {
        Self { button, wait_ms: FIRST_REPEAT_MS }
    }

    /// Whether it counts again now. However long the shell was away, that is once at most.
    pub fn tick(&mut self, ms: u32) -> bool {
        let is_due = ms >= self.wait_ms;
        self.wait_ms = if is_due { REPEAT_MS } else { self.wait_ms - ms };
        is_due
    }
}

/// The point, brought close enough to the screen that no arithmetic on it overflows.
pub fn near(point: Point) -> Point {
    const FAR: Point = Point::new_equal(4096);
    point.component_min(FAR).component_max(-FAR)
}

/// One step that way, on the screen or on a board.
pub fn step(direction: Direction) -> Point {
    match direction {
        Direction::Up => Point::new(0, -1),
        Direction::Down => Point::new(0, 1),
        Direction::Left => Point::new(-1, 0),
        Direction::Right => Point::new(1, 0),
    }
}

/// `index` moved by `by` places in a ring of `count`.
pub fn wrapped(index: usize, by: i32, count: usize) -> usize {
    (index as i32 + by).checked_rem_euclid(count as i32).unwrap_or(0) as usize
}
