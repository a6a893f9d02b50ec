//! A board whose pieces have names.

use super::geometry::{CELLS, Shape};
use super::{Board, Cell, General, Move, Piece, Role};

/// A [`Board`] and who is who on it.
///
/// ```
/// use huarong_core::klotski::Layout;
///
/// let mut layout: Layout = "横刀立马".parse()?;
/// let played = layout.play("VCCV/VCCV/VHHV/V.SV/S.SS".parse()?).unwrap();
/// assert_eq!(played.to_string(), "兵 1 down 1, right 1");
/// # Ok::<(), huarong_core::klotski::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Layout {
    board: Board,
    /// By anchor. The other cells hold `CaoCao`, so that equal layouts compare equal.
    roles: [Role; CELLS],
}

impl Layout {
    /// Names the dominoes as `claimed` at their anchors. The first claim to a name has it.
    pub(crate) fn with_generals(board: Board, claimed: [Option<General>; CELLS]) -> Self {
        let mut roles = [Role::CaoCao; CELLS];
        let mut unused = General::ALL.map(Some);
        for (role, claim) in roles.iter_mut().zip(claimed) {
            if let Some(general) =
                unused.iter_mut().find_map(|name| name.take_if(|name| Some(*name) == claim))
            {
                *role = Role::General(general);
            }
        }
        let (mut unused, mut soldiers) = (unused.into_iter().flatten(), 0);
        for piece in board.pieces() {
            let role = &mut roles[piece.anchor.index()];
            if piece.shape == Shape::Soldier {
                soldiers += 1;
                *role = Role::Soldier(soldiers);
            } else if piece.shape != Shape::Square && *role == Role::CaoCao {
                // Nine names cover the seven dominoes that a board can hold.
                *role = unused.next().map_or(*role, Role::General);
            }
        }
        Self { board, roles }
    }

    /// The position alone.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The pieces with their names, in the reading order of their anchors.
    pub fn pieces(&self) -> impl Iterator<Item = (Piece, Role)> {
        self.board.pieces().map(|piece| (piece, self.roles[piece.anchor.index()]))
    }

    /// The layout after the piece anchored at `from` has moved to `to`, if it can get there.
    pub fn slid(&self, from: Cell, to: Cell) -> Option<Self> {
        let mut slid = Self { board: self.board.slid(from, to)?, roles: self.roles };
        slid.roles.swap(from.index(), to.index());
        Some(slid)
    }

    /// Makes the move that leads to `next`. Changes nothing and returns `None` if none does.
    pub fn play(&mut self, next: Board) -> Option<Move> {
        let played = Move::between(self, next)?;
        self.roles.swap(played.piece.anchor.index(), played.to.index());
        self.board = next;
        Some(played)
    }
}

/// The first horizontal domino is 关羽, and the others take the unused names in reading order.
impl From<Board> for Layout {
    fn from(board: Board) -> Self {
        let mut claimed = [None; CELLS];
        if let Some(piece) = board.pieces_of(Shape::Horizontal).next() {
            claimed[piece.anchor.index()] = Some(General::GuanYu);
        }
        Self::with_generals(board, claimed)
    }
}
