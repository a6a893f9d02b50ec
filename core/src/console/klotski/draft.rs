//! A layout while it is being made, which need not be legal yet.

use heapless::Vec;

use crate::klotski::{
    Board, BoardError, CELLS, COLUMNS, Cell, General, Layout, Piece, ROWS, Role, Shape,
};

/// Pieces that lie on the board and do not overlap, with one 2x2 at most.
#[derive(Clone, Default)]
pub struct Draft {
    pub pieces: Vec<(Piece, Role), CELLS>,
}

impl Draft {
    pub fn layout(&self) -> Result<Layout, BoardError> {
        let mut claimed = [None; CELLS];
        for &(piece, role) in &self.pieces {
            if let Role::General(general) = role {
                claimed[piece.anchor.index()] = Some(general);
            }
        }
        Ok(Layout::with_generals(Board::new(self.pieces.iter().map(|&(piece, _)| piece))?, claimed))
    }

    pub fn piece_at(&self, cell: Cell) -> Option<Piece> {
        let mut pieces = self.pieces.iter().map(|&(piece, _)| piece);
        pieces.find(|piece| piece.cells().any(|under| under == cell))
    }

    /// A place in which a new piece would cover `cell`. A new 2x2 takes the old one away.
    pub fn room(&self, shape: Shape, cell: Cell) -> Option<Piece> {
        let shifts =
            (0..shape.height()).flat_map(|up| (0..shape.width()).map(move |left| (up, left)));
        let mut places = shifts.filter_map(|(up, left)| {
            let (row, column) = (cell.row().checked_sub(up)?, cell.column().checked_sub(left)?);
            let fits = row + shape.height() <= ROWS && column + shape.width() <= COLUMNS;
            Some(Piece { shape, anchor: Cell::new(row, column).filter(|_| fits)? })
        });
        let is_free = |cell| {
            self.piece_at(cell)
                .is_none_or(|old| old.shape == Shape::Square && shape == Shape::Square)
        };
        places.find(|place| place.cells().all(is_free))
    }

    /// `piece` is one that [`room`](Self::room) gave.
    pub fn add(&mut self, piece: Piece) {
        let role = match piece.shape {
            Shape::Square => Role::CaoCao,
            Shape::Soldier => Role::Soldier(0),
            Shape::Horizontal | Shape::Vertical => Role::General(self.idle_general(piece.shape)),
        };
        self.pieces.retain(|&(_, old)| old != Role::CaoCao || role != Role::CaoCao);
        self.pieces.extend([(piece, role)]);
    }

    /// 关羽 is kept for the first horizontal domino.
    fn idle_general(&self, shape: Shape) -> General {
        let is_idle = |&general: &General| {
            self.pieces.iter().all(|&(_, role)| role != Role::General(general))
                && (general != General::GuanYu || shape == Shape::Horizontal)
        };
        General::ALL.into_iter().find(is_idle).unwrap_or(General::GuanYu)
    }

    pub fn remove(&mut self, piece: Piece) {
        self.pieces.retain(|&(old, _)| old != piece);
    }

    pub fn mirror(&mut self) {
        for (Piece { shape, anchor }, _) in &mut self.pieces {
            let column = COLUMNS - anchor.column() - shape.width();
            *anchor = Cell::new(anchor.row(), column).unwrap_or(*anchor);
        }
    }
}
