//! Finishes an erase that a power cut interrupted.
//!
//! The map marks a sector's first word when it starts on it and its last word when it is full, and
//! reads the sector's state from those alone. A half-erased sector may show any mix of the two.

use embedded_storage_async::nor_flash::NorFlash;

use super::{FLASH_WORD_BYTES, MAP_SECTORS, SECTOR_BYTES};

type Sector = [u8; SECTOR_BYTES];

/// By the map's own rule, which allows for a few wrong bits.
async fn is_marked<F: NorFlash>(flash: &mut F, address: usize) -> Result<bool, F::Error> {
    let mut word = [0; FLASH_WORD_BYTES];
    flash.read(address as u32, &mut word).await?;
    Ok(u32::from_le_bytes(word).count_zeros() >= 4)
}

/// Whether the sector is started, and whether it is full.
async fn marks<F: NorFlash>(flash: &mut F, sector: usize) -> Result<(bool, bool), F::Error> {
    let (start, end) = (sector * SECTOR_BYTES, (sector + 1) * SECTOR_BYTES);
    Ok((is_marked(flash, start).await?, is_marked(flash, end - FLASH_WORD_BYTES).await?))
}

/// Erases the sectors that look unused but are not blank, and those that wrongly look like the one
/// being written. That one follows a full sector, or else is the first.
pub async fn mend<F: NorFlash>(flash: &mut F, buffer: &mut Sector) -> Result<(), F::Error> {
    const FULL: (bool, bool) = (true, true);
    const STARTED: (bool, bool) = (true, false);
    let mut all = [FULL; MAP_SECTORS];
    for (own, sector) in all.iter_mut().zip(1..) {
        *own = marks(flash, sector).await?;
    }
    let started = || (0..MAP_SECTORS).filter(|&index| all[index] == STARTED);
    let follows_full = |&index: &usize| all[(index + MAP_SECTORS - 1) % MAP_SECTORS] == FULL;
    let current = started().find(follows_full).or_else(|| started().next());
    for index in (0..MAP_SECTORS).filter(|&index| all[index] != FULL && Some(index) != current) {
        make_blank(flash, index + 1, buffer).await?;
    }
    Ok(())
}

pub async fn make_blank<F: NorFlash>(
    flash: &mut F,
    sector: usize,
    buffer: &mut Sector,
) -> Result<(), F::Error> {
    let start = (sector * SECTOR_BYTES) as u32;
    flash.read(start, buffer).await?;
    if buffer.iter().any(|&byte| byte != 0xFF) {
        flash.erase(start, start + SECTOR_BYTES as u32).await?;
    }
    Ok(())
}
