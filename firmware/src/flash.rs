//! The parts of the flash that hold the save and the level pack.

use embassy_rp::Peri;
use embassy_rp::flash::{Blocking, Error, Flash};
use embassy_rp::peripherals::FLASH;
use embedded_storage_async::nor_flash::{ErrorType, NorFlash, ReadNorFlash};
use huarong_core::console::{FLASH_WORD_BYTES, Pack, SAVE_BYTES, SECTOR_BYTES};
use huarong_uf2::{FLASH_START, PACK, SAVE};

const _: () = assert!((SAVE.end - SAVE.start) as usize == SAVE_BYTES);
const _: () = assert!((PACK.end - PACK.start) as usize >= Pack::MOST_BYTES);

#[allow(unsafe_code)]
pub fn pack_bytes() -> &'static [u8] {
    // SAFETY: the flash is mapped there for good, and only the boot ROM writes that part of it.
    unsafe { core::slice::from_raw_parts((FLASH_START + PACK.start) as *const u8, PACK.len()) }
}

/// A write or an erase stops the processor, with interrupts off, until it is done.
pub struct SaveFlash(Flash<'static, FLASH, Blocking, { SAVE.end as usize }>);

impl SaveFlash {
    pub fn new(flash: Peri<'static, FLASH>) -> Self {
        Self(Flash::new_blocking(flash))
    }
}

impl ErrorType for SaveFlash {
    type Error = Error;
}

impl ReadNorFlash for SaveFlash {
    const READ_SIZE: usize = FLASH_WORD_BYTES;

    async fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Error> {
        self.0.blocking_read(SAVE.start + offset, bytes)
    }

    fn capacity(&self) -> usize {
        SAVE_BYTES
    }
}

impl NorFlash for SaveFlash {
    const WRITE_SIZE: usize = FLASH_WORD_BYTES;
    const ERASE_SIZE: usize = SECTOR_BYTES;

    async fn erase(&mut self, from: u32, to: u32) -> Result<(), Error> {
        self.0.blocking_erase(SAVE.start + from, SAVE.start + to)
    }

    async fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), Error> {
        self.0.blocking_write(SAVE.start + offset, bytes)
    }
}
