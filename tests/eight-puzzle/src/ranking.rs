//! Numbers the positions, which bounds the memory that any of them takes.
//!
//! No move changes whether the tiles, in reading order, are an even or an odd permutation. So the
//! blank's cell and the first six tiles tell the last two.

use huarong_core::search::{Puzzle, Ranked, Ranking};

use crate::{BLANK, CELLS, EightPuzzle, Tiles};

const TILES: usize = CELLS - 1;
/// Half of 8!.
const ORDERS: u32 = 20_160;

/// The positions of one parity.
pub struct Half {
    parity: u32,
}

/// The Lehmer code: for each tile, how many smaller ones follow it.
fn digits(Tiles(cells): Tiles) -> impl Iterator<Item = u32> {
    (0..CELLS).filter(move |&cell| cells[cell] != BLANK).map(move |cell| {
        cells[cell..].iter().filter(|&&later| later != BLANK && later < cells[cell]).count() as u32
    })
}

impl Ranked for EightPuzzle {
    type Ranking = Half;

    fn ranking(&self, start: Tiles, _: &mut [u32]) -> Option<Half> {
        Some(Half { parity: digits(start).sum::<u32>() % 2 })
    }
}

impl Ranking for Half {
    fn count(&self) -> u32 {
        CELLS as u32 * ORDERS
    }

    fn rank(&self, _: &[u32], key: u64) -> u32 {
        let tiles = EightPuzzle.state(key);
        let bases = (3..=TILES as u32).rev();
        digits(tiles)
            .zip(bases)
            .fold(tiles.blank() as u32, |rank, (digit, base)| rank * base + digit)
    }

    fn unrank(&self, _: &[u32], mut rank: u32) -> u64 {
        let mut digits = [0; TILES];
        for (digit, base) in digits[..TILES - 2].iter_mut().rev().zip(3..) {
            (*digit, rank) = (rank % base, rank / base);
        }
        digits[TILES - 2] = (self.parity + digits.iter().sum::<u32>()) % 2;

        let Tiles(mut cells) = Tiles::SOLVED;
        for (cell, digit) in digits.into_iter().enumerate() {
            cells[cell..=cell + digit as usize].rotate_right(1);
        }
        cells[rank as usize..].rotate_right(1);
        EightPuzzle.key(Tiles(cells))
    }
}
