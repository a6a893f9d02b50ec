//! Layouts and moves as they lie in saves and level packs. Changing this changes both formats.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::game::Slide;
use crate::klotski::{Board, CELLS, Cell, General, Layout, Role, Shape};

const CODE_BITS: u32 = 36;

/// The common code, and above it four bits for each domino in reading order: its general's number.
pub fn to_bits(layout: &Layout) -> u64 {
    let numbers = layout.pieces().filter_map(|(_, role)| match role {
        Role::General(general) => Some(general as u64),
        Role::CaoCao | Role::Soldier(_) => None,
    });
    let places = (CODE_BITS..u64::BITS).step_by(4);
    numbers.zip(places).fold(layout.board().common_code(), |bits, (number, at)| bits | number << at)
}

pub fn code_of(bits: u64) -> u64 {
    bits % (1 << CODE_BITS)
}

/// A bare common code gets the usual names.
pub fn from_bits(bits: u64) -> Option<Layout> {
    let board = Board::from_common_code(code_of(bits)).ok()?;
    let mut numbers = bits >> CODE_BITS;
    if numbers == 0 {
        return Some(board.into());
    }
    let mut claimed = [None; CELLS];
    for piece in board.pieces() {
        if matches!(piece.shape, Shape::Horizontal | Shape::Vertical) {
            let general = General::ALL.into_iter().find(|&general| general as u64 == numbers % 16);
            (claimed[piece.anchor.index()], numbers) = (general, numbers / 16);
        }
    }
    Some(Layout::with_generals(board, claimed))
}

impl Serialize for Layout {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        to_bits(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Layout {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        from_bits(u64::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("not a layout"))
    }
}

impl Serialize for Slide {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.from, self.to].map(|cell| cell.index() as u8).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Slide {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match <[u8; 2]>::deserialize(deserializer)?.map(|index| Cell::from_index(index.into())) {
            [Some(from), Some(to)] => Ok(Self { from, to }),
            _ => Err(D::Error::custom("not a cell")),
        }
    }
}
