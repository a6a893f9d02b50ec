//! Seeded random layouts.

use fastrand::Rng;
use huarong_core::klotski::Board;

/// How many layouts there are.
pub const LAYOUTS: u32 = 29_334_498;

/// The short code of the layout with this index.
pub fn short_code(index: u32) -> String {
    let digits = b"123456789ABCDEFGHJKMNPQRSTUVWXYZ";
    (0..5).rev().map(|place| char::from(digits[(index >> (5 * place)) as usize % 32])).collect()
}

/// The layout with this index among all of them.
pub fn board(index: u32) -> Board {
    short_code(index).parse().expect("every index has a layout")
}

/// Layouts drawn uniformly from all of them.
pub fn boards(seed: u64) -> impl Iterator<Item = Board> {
    let mut rng = Rng::with_seed(seed);
    std::iter::repeat_with(move || board(rng.u32(..LAYOUTS)))
}
