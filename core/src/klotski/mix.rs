//! Which pieces a board has, wherever they stand.

use super::geometry::{ALL, CELLS, COLUMNS, Cells, Shape, cells_of};
use super::{Board, key, subset};

/// How many pieces of each shape a board has besides the 2x2. No move changes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Mix {
    horizontals: u8,
    verticals: u8,
    soldiers: u8,
}

impl Mix {
    /// All 203 mixes that some board has.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=7_u8)
            .flat_map(|horizontals| {
                (0..=7 - horizontals).map(move |verticals| (horizontals, verticals))
            })
            .flat_map(|(horizontals, verticals)| {
                (0..=14 - 2 * (horizontals + verticals)).map(move |soldiers| Self {
                    horizontals,
                    verticals,
                    soldiers,
                })
            })
            // The 2x2 leaves two columns room for one vertical each, and the others hold two.
            .filter(|mix| mix.verticals < 7)
    }

    /// How many pieces of a shape there are.
    pub fn count(self, shape: Shape) -> u32 {
        match shape {
            Shape::Soldier => self.soldiers.into(),
            Shape::Vertical => self.verticals.into(),
            Shape::Horizontal => self.horizontals.into(),
            Shape::Square => 1,
        }
    }

    /// How many cells the pieces leave blank.
    pub fn blanks(self) -> u32 {
        CELLS as u32 - 4 - u32::from(2 * (self.horizontals + self.verticals) + self.soldiers)
    }

    /// How many boards have these pieces.
    pub fn board_count(self) -> u32 {
        let mut skeletons = 0;
        for square in cells_of(Shape::Square.fits(ALL)) {
            self.skeletons(square, Shape::Vertical, &mut |_| skeletons += 1);
        }
        skeletons * subset::count(u32::from(self.soldiers) + self.blanks(), self.blanks())
    }

    /// A board with these pieces.
    pub fn example(self) -> Board {
        // With the square in the corner the rest divides into 2x2 blocks and the last row, and a
        // block holds two dominoes of one kind.
        const VERTICALS: [usize; 6] = [2, 3, 8, 9, 10, 11];
        const HORIZONTALS: [usize; 7] = [16, 18, 14, 10, 12, 8, 6];
        let verticals =
            VERTICALS.iter().take(self.verticals.into()).map(|&at| key::piece(Shape::Vertical, at));
        let horizontals = HORIZONTALS
            .iter()
            .take(self.horizontals.into())
            .map(|&at| key::piece(Shape::Horizontal, at));
        let skeleton = verticals.chain(horizontals).sum();
        let soldiers = cells_of(key::open_cells(skeleton)).take(self.soldiers.into());
        Board::from_key(soldiers.fold(skeleton, |key, cell| key | key::piece(Shape::Soldier, cell)))
    }

    /// Visits the key, without soldiers, of every way to lay the dominoes round the square: in
    /// ascending order of the anchors of the `outer` shape, then of the other's.
    pub(super) fn skeletons(self, square: usize, outer: Shape, visit: &mut dyn FnMut(u64)) {
        let inner = outer.turned();
        let free = ALL ^ Shape::Square.cover(1 << square);
        lay(outer, self.count(outer), outer.fits(free), 0, &mut |outers| {
            let partial = key::piece(Shape::Square, square) | key::pieces(outer, outers);
            lay(
                inner,
                self.count(inner),
                inner.fits(free ^ outer.cover(outers)),
                0,
                &mut |inners| {
                    visit(partial | key::pieces(inner, inners));
                },
            );
        });
    }
}

/// Visits every way to add `count` dominoes at anchors in `room`, in ascending order.
fn lay(shape: Shape, count: u32, room: Cells, laid: Cells, visit: &mut dyn FnMut(Cells)) {
    if count == 0 {
        return visit(laid);
    }
    let length = if shape == Shape::Vertical { COLUMNS } else { 1 };
    for last in cells_of(room).skip(count as usize - 1) {
        let last = 1 << last;
        lay(shape, count - 1, room & (last - 1) & !(last >> length), laid | last, visit);
    }
}

impl Board {
    /// Which pieces the board has.
    pub fn mix(self) -> Mix {
        let count = |shape| key::anchors(self.key(), shape).count_ones() as u8;
        Mix {
            horizontals: count(Shape::Horizontal),
            verticals: count(Shape::Vertical),
            soldiers: count(Shape::Soldier),
        }
    }
}
