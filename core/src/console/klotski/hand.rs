//! The piece that the player has lifted.

use embedded_graphics::prelude::*;

use super::art::{self, CELL, corner, neighbour};
use super::game::Slide;
use crate::console::input::step;
use crate::klotski::{Board, Cell, Direction, Metric, Piece};

/// A pointer that strays less than this is clicking, not dragging.
const SLACK: i32 = 5;

#[derive(Clone, Copy)]
pub struct Hand {
    /// Where it was lifted.
    pub piece: Piece,
    /// Its anchor now.
    pub at: Cell,
    pub drag: Option<Drag>,
}

#[derive(Clone, Copy)]
pub struct Drag {
    /// Where the pointer went down, and where the piece's corner was then.
    grabbed: Point,
    corner: Point,
    pub has_moved: bool,
    /// Whether the piece was in hand before, so that a click puts it down.
    pub was_held: bool,
    /// How far the piece has been pulled out of its cell.
    pub pull: Point,
}

fn squared(offset: Point) -> i32 {
    offset.x * offset.x + offset.y * offset.y
}

impl Hand {
    pub fn lift(piece: Piece) -> Self {
        Self { piece, at: piece.anchor, drag: None }
    }

    pub fn slide(self) -> Option<Slide> {
        (self.at != self.piece.anchor).then_some(Slide { from: self.piece.anchor, to: self.at })
    }

    pub fn placed(self, anchor: Cell) -> Piece {
        Piece { anchor, ..self.piece }
    }

    /// All the anchors open to the piece. `board` is the one from which it was lifted.
    pub fn reach(self, board: Board) -> impl Iterator<Item = Cell> {
        board.destinations(self.piece, Metric::Move).chain([self.piece.anchor])
    }

    /// The anchor one step that way, if the piece can go there.
    pub fn next(self, board: Board, direction: Direction) -> Option<Cell> {
        neighbour(self.at, direction).filter(|&next| self.reach(board).any(|open| open == next))
    }

    /// The nearest anchor at which the piece would cover a cell.
    pub fn covering(self, board: Board, cell: Cell) -> Option<Cell> {
        let covers = |&anchor: &Cell| self.placed(anchor).cells().any(|under| under == cell);
        let distance = |&anchor: &Cell| squared(corner(anchor) - corner(self.at));
        self.reach(board).filter(covers).min_by_key(distance)
    }

    pub fn grab(&mut self, grabbed: Point, was_held: bool) {
        let corner = corner(self.at);
        self.drag = Some(Drag { grabbed, corner, has_moved: false, was_held, pull: Point::zero() });
    }

    /// Takes the piece to the open anchor nearest to the pointer, and pulls it on from there along
    /// whichever way is open.
    pub fn follow(&mut self, board: Board, pointer: Point) {
        let Some(mut drag) = self.drag else { return };
        let moved = pointer - drag.grabbed;
        drag.has_moved |= squared(moved) >= SLACK * SLACK;
        if !drag.has_moved {
            return;
        }
        let wanted = drag.corner + moved;
        let distance = |&anchor: &Cell| (squared(corner(anchor) - wanted), anchor != self.at);
        self.at = self.reach(board).min_by_key(distance).unwrap_or(self.at);
        let rest = wanted - art::corner(self.at);
        let pulls = Direction::ALL.into_iter().filter(|&way| self.next(board, way).is_some());
        let pulls = pulls.map(|way| (rest.x * step(way).x + rest.y * step(way).y, step(way)));
        let strongest = pulls.max_by_key(|&(length, _)| length);
        drag.pull =
            strongest.map_or(Point::zero(), |(length, way)| way * length.clamp(0, CELL / 2));
        self.drag = Some(drag);
    }
}
