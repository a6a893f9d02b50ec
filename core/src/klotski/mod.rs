//! Klotski (华容道): slide the pieces until the 2x2 stands at the exit.
//!
//! A [`Board`] is a legal position in 64 bits. A [`Layout`] adds who is who, parses from every
//! [`Form`] and from the [`Traditional`] names, and describes each [`Move`]; a [`LevelFile`] reads
//! many. [`Klotski`] is the game as a [`search`](crate::search) puzzle, in any [`Metric`].
//! [`Rearrange`] and [`Roam`] change its aim. [`Optima`] solves all the boards of a [`Mix`] at
//! once, and [`Generator`] makes new levels.
//!
//! With [`Algorithm::Auto`](crate::search::Algorithm::Auto), any board is solved in a buffer of
//! [`ANY_BOARD_BYTES`], and any with two blanks in [`TWO_BLANKS_BYTES`].

mod board;
mod corridor;
mod generator;
mod geometry;
mod key;
mod layout;
mod mix;
mod moves;
mod notation;
mod open;
mod optima;
mod pattern;
mod piece;
mod puzzle;
mod ranking;
mod role;
mod route;
mod squeeze;
mod subset;
mod traditional;
mod two_blanks;
mod variants;

pub use board::{Board, BoardError};
pub use generator::{Generated, Generator};
pub use geometry::{CELLS, COLUMNS, Metric, ROWS, Shape};
pub use layout::Layout;
pub use mix::Mix;
pub use notation::{Form, Level, LevelFile, ParseError, SHORT_CODE_DIGITS};
pub use optima::Optima;
pub use piece::{Cell, Piece};
pub use puzzle::Klotski;
pub use ranking::MixRanking;
pub use role::{General, Role};
pub use route::{Direction, Leg, Move};
pub use traditional::Traditional;
pub use variants::{Rearrange, Roam};

/// A buffer of this size is enough for any board, in any metric.
pub const ANY_BOARD_BYTES: usize = 128 * 1024;

/// A buffer of this size is enough for any board with two blanks, in any metric.
pub const TWO_BLANKS_BYTES: usize = 48 * 1024;

/// The longest optimum of any board: 峰回路转's, in steps.
pub const LONGEST_SOLUTION: usize = 179;

/// A list with room for the boards of any solution.
pub type Path = crate::search::PathOf<Board, { LONGEST_SOLUTION + 1 }>;
