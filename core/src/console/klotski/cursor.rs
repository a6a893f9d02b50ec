//! Jumping from piece to piece.

use super::art::{cell_at, corner};
use crate::console::input::step;
use crate::klotski::{Board, Cell, Direction};

/// The cell of another piece that is next in that direction: straight ahead if there is one, so
/// that the opposite direction leads back.
pub fn jump(board: Board, from: Cell, direction: Direction) -> Option<Cell> {
    let (here, way) = (board.piece_at(from), step(direction));
    let others = board.pieces().filter(|&piece| Some(piece) != here);
    let scored = others.flat_map(|piece| piece.cells()).filter_map(|cell| {
        let offset = corner(cell) - corner(from);
        let ahead = offset.x * way.x + offset.y * way.y;
        let aside = (offset.x * way.y + offset.y * way.x).abs();
        (ahead > 0).then_some((aside, ahead, cell))
    });
    scored.min().map(|(.., cell)| cell)
}

/// The cell that keeps its place within a piece whose anchor goes from `from` to `to`.
pub fn carried(cell: Cell, from: Cell, to: Cell) -> Cell {
    cell_at(corner(cell) + corner(to) - corner(from)).unwrap_or(to)
}
