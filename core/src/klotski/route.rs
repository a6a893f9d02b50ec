//! A move as people describe it: who goes, and along which straight legs.

use core::fmt;

use heapless::Vec;

use super::geometry::{CELLS, Cells, Metric, cells_of, destinations};
use super::{Board, Cell, Layout, Piece, Role, key};

/// A way across the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Direction {
    /// Away from the exit.
    Up,
    /// Towards the exit.
    Down,
    /// Towards the first column.
    Left,
    /// Towards the last column.
    Right,
}

impl Direction {
    /// Every direction.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];
}

/// A straight part of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Leg {
    /// Which way it goes.
    pub direction: Direction,
    /// How far it goes.
    pub cells: u8,
}

impl Leg {
    fn between(from: Cell, to: Cell) -> Self {
        let direction = match (from.row() == to.row(), from < to) {
            (false, false) => Direction::Up,
            (false, true) => Direction::Down,
            (true, false) => Direction::Left,
            (true, true) => Direction::Right,
        };
        let cells = from.row().abs_diff(to.row()) + from.column().abs_diff(to.column());
        Self { direction, cells: cells as u8 }
    }
}

impl fmt::Display for Leg {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let direction = match self.direction {
            Direction::Up => "up",
            Direction::Down => "down",
            Direction::Left => "left",
            Direction::Right => "right",
        };
        write!(f, "{direction} {}", self.cells)
    }
}

/// One piece's way from one place to another. Displays as `兵 1 down 1, right 1`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Move {
    /// Who moves.
    pub role: Role,
    /// The piece before the move.
    pub piece: Piece,
    /// Its anchor after the move.
    pub to: Cell,
    /// A route with the fewest turns.
    pub legs: Vec<Leg, CELLS>,
}

impl Move {
    pub(super) fn between(layout: &Layout, next: Board) -> Option<Self> {
        let board = layout.board();
        let (piece, role) =
            layout.pieces().find(|&(piece, _)| !next.pieces().any(|other| other == piece))?;
        let (shape, from) = (piece.shape, piece.anchor.index());
        let lifted = board.key() ^ key::piece(shape, from);
        let to = Cell::all().find(|to| lifted ^ key::piece(shape, to.index()) == next.key())?;

        // Legs can be walked both ways, so a search from the far end leaves the way there.
        let room = key::blanks(board.key()) | piece.cover();
        let mut onward = [to; CELLS];
        let (mut reached, mut frontier): (Cells, Cells) =
            (1 << to.index(), 1 << to.index() & shape.fits(room));
        while reached >> from & 1 == 0 {
            if frontier == 0 {
                return None;
            }
            for turn in cells_of(core::mem::take(&mut frontier)) {
                let new = destinations(shape, turn, room, Metric::Slide) & !reached;
                cells_of(new).for_each(|cell| onward[cell] = Cell::at(turn));
                (reached, frontier) = (reached | new, frontier | new);
            }
        }
        let (mut legs, mut at) = (Vec::new(), piece.anchor);
        while at != to {
            legs.push(Leg::between(at, onward[at.index()])).ok()?;
            at = onward[at.index()];
        }
        Some(Self { role, piece, to, legs })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.role.fmt(f)?;
        for (index, leg) in self.legs.iter().enumerate() {
            write!(f, "{} {leg}", if index == 0 { "" } else { "," })?;
        }
        Ok(())
    }
}
