//! A level pack: a player's level file, solved and laid out to be read in place from flash.
//! docs/saves.md has the format.

use super::{Level, stored};
use crate::console::frame::{NAME_BYTES, Par};
use crate::console::save::checksum;
use crate::console::text::shortened;
use crate::klotski::Layout;

const MAGIC: [u8; 8] = *b"hrlevels";
const VERSION: u16 = 1;
const HEADER_BYTES: usize = 16;
const UNSOLVABLE: u8 = u8::MAX;

/// The layout, the par, and the name with zeros after it.
type Entry = [u8; 8 + 1 + NAME_BYTES];

/// Why some bytes are not a level pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum PackError {
    /// They never were one.
    #[error("there is no level pack")]
    Absent,
    /// They are cut short or fail the checksum.
    #[error("the level pack is damaged")]
    Damaged,
    /// They are in a later version of the format.
    #[error("the level pack is from a newer version")]
    Newer,
}

/// A level on its way into a pack.
#[derive(Clone, Copy, Debug)]
pub struct PackedLevel<'n> {
    /// Only the first 55 bytes are kept, which is more than a screen shows.
    pub name: Option<&'n str>,
    /// The start.
    pub layout: Layout,
    /// Its optimum in moves, or `None` if it is unsolvable.
    pub par: Option<u8>,
}

/// Levels that are known to be whole. The default has none.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pack<'b>(&'b [Entry]);

impl<'b> Pack<'b> {
    /// The most levels that a pack holds.
    pub const MOST_LEVELS: usize = 1000;
    /// The size of a full pack.
    pub const MOST_BYTES: usize = HEADER_BYTES + Self::MOST_LEVELS * size_of::<Entry>();

    /// Lays out levels at the start of `room`. `None` if there are too many.
    pub fn write<'r>(
        levels: &[PackedLevel],
        room: &'r mut [u8; Pack::MOST_BYTES],
    ) -> Option<&'r [u8]> {
        let bytes = room.get_mut(..HEADER_BYTES + levels.len() * size_of::<Entry>())?;
        bytes.fill(0);
        for (entry, level) in bytes[HEADER_BYTES..].chunks_mut(size_of::<Entry>()).zip(levels) {
            let name = shortened::<NAME_BYTES>(level.name.unwrap_or_default());
            entry[..8].copy_from_slice(&stored::to_bits(&level.layout).to_le_bytes());
            entry[8] = level.par.unwrap_or(UNSOLVABLE);
            entry[9..][..name.len()].copy_from_slice(name.as_bytes());
        }
        bytes[..8].copy_from_slice(&MAGIC);
        bytes[8..10].copy_from_slice(&VERSION.to_le_bytes());
        bytes[10..12].copy_from_slice(&(levels.len() as u16).to_le_bytes());
        let sum = checksum(&bytes[HEADER_BYTES..]);
        bytes[12..16].copy_from_slice(&sum.to_le_bytes());
        Some(bytes)
    }

    /// Checks the pack at the start of `bytes`. Whatever follows it is ignored.
    pub fn read(bytes: &'b [u8]) -> Result<Self, PackError> {
        let rest = bytes.strip_prefix(&MAGIC).ok_or(PackError::Absent)?;
        let (&[v0, v1, n0, n1, sum @ ..], rest) =
            rest.split_first_chunk::<8>().ok_or(PackError::Damaged)?;
        let entries = rest.as_chunks().0.get(..u16::from_le_bytes([n0, n1]).into());
        match (u16::from_le_bytes([v0, v1]), entries) {
            (VERSION, Some(entries)) if checksum(entries.as_flattened()).to_le_bytes() == sum => {
                Ok(Self(entries))
            }
            (0 | VERSION | u16::MAX, _) => Err(PackError::Damaged),
            _ => Err(PackError::Newer),
        }
    }

    pub(super) fn count(self) -> usize {
        self.0.len()
    }

    pub(super) fn bits(self, index: usize) -> Option<u64> {
        Some(u64::from_le_bytes(*self.0.get(index)?.first_chunk()?))
    }

    pub(super) fn level(self, index: usize) -> Option<Level> {
        let [_, _, _, _, _, _, _, _, par, name @ ..] = self.0.get(index)?;
        Some(Level {
            start: stored::from_bits(self.bits(index)?)?,
            name: shortened(str::from_utf8(name).ok()?.trim_end_matches('\0')),
            par: if *par == UNSOLVABLE { Par::Unsolvable } else { Par::Moves((*par).into()) },
            is_listed: true,
        })
    }
}
