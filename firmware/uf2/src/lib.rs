//! Where things lie in the flash of both boards, and the UF2 files that put them there.
//!
//! A board erases only the sectors that a UF2 names, so the firmware, the level pack and the save
//! leave each other alone. Moving the last two would lose what players have there.

#![no_std]

use core::ops::Range;

/// The address at which the flash appears. The ranges below count from here.
pub const FLASH_START: u32 = 0x1000_0000;
/// The boot loader and the program.
pub const FIRMWARE: Range<u32> = 0..0x1C_0000;
/// The level pack.
pub const PACK: Range<u32> = 0x1C_0000..0x1E_0000;
/// The save. It ends where the smaller board's flash does.
pub const SAVE: Range<u32> = 0x1E_0000..0x20_0000;

const PAGE_BYTES: usize = 256;
const SECTOR_BYTES: usize = 4096;
const BLOCK_BYTES: usize = 512;
const START_MAGIC: [u32; 2] = [0x0A32_4655, 0x9E5D_5157];
const END_MAGIC: u32 = 0x0AB1_6F30;
const HAS_FAMILY: u32 = 0x2000;
const RP2040: u32 = 0xE48B_FF56;

/// The blocks of a UF2 that writes `bytes` at `address`, the start of a sector.
///
/// They fill whole sectors, since the boot ROM can miss the erase of one that is only partly named.
///
/// ```
/// assert_eq!(huarong_uf2::blocks(huarong_uf2::FLASH_START, &[1, 2, 3]).count(), 16);
/// ```
pub fn blocks(address: u32, bytes: &[u8]) -> impl Iterator<Item = [u8; BLOCK_BYTES]> {
    let count = (bytes.len().next_multiple_of(SECTOR_BYTES) / PAGE_BYTES) as u32;
    let pages = bytes.chunks(PAGE_BYTES).chain(core::iter::repeat(&[][..]));
    (0..count).zip(pages).map(move |(index, page)| {
        let ([first, second], size) = (START_MAGIC, PAGE_BYTES as u32);
        let header =
            [first, second, HAS_FAMILY, address + index * size, size, index, count, RP2040];
        let mut block = [0; BLOCK_BYTES];
        let (head, payload) = block.split_at_mut(size_of_val(&header));
        head.copy_from_slice(header.map(u32::to_le_bytes).as_flattened());
        payload[..PAGE_BYTES].fill(0xFF);
        payload[..page.len()].copy_from_slice(page);
        block[BLOCK_BYTES - 4..].copy_from_slice(&END_MAGIC.to_le_bytes());
        block
    })
}
