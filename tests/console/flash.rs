//! A flash chip whose power can fail.

use embedded_storage_async::nor_flash::{ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash};
use huarong_core::console::{FLASH_WORD_BYTES, SAVE_BYTES, SECTOR_BYTES};

/// What an interrupted erase leaves.
#[derive(Clone, Copy, Debug)]
pub enum Tear {
    /// A file is cleared from its start.
    StartErased,
    EndErased,
    /// A chip first programs every bit, and then lets them all rise together.
    StartZeroed,
    Noise,
}

impl Tear {
    pub const ALL: [Self; 4] = [Self::StartErased, Self::EndErased, Self::StartZeroed, Self::Noise];
}

#[derive(Clone)]
pub struct Flash {
    pub bytes: Vec<u8>,
    /// How many bytes have been written or erased.
    pub used: usize,
    /// The value of `used` at the start of each erase, and the sector.
    pub erases: Vec<(usize, usize)>,
    pub cut: Option<(usize, Tear)>,
}

impl Flash {
    pub fn holding(bytes: &[u8]) -> Self {
        let mut bytes = bytes.to_vec();
        bytes.resize(SAVE_BYTES, 0xFF);
        Self { bytes, used: 0, erases: Vec::new(), cut: None }
    }

    /// How many of these bytes are done, if the power fails before the last.
    fn spend(&mut self, bytes: usize) -> Option<(usize, Tear)> {
        let left = self.cut.map(|(at, tear)| (at.saturating_sub(self.used), tear));
        self.used += bytes;
        left.filter(|&(left, _)| left < bytes)
    }
}

impl ErrorType for Flash {
    type Error = NorFlashErrorKind;
}

impl ReadNorFlash for Flash {
    const READ_SIZE: usize = FLASH_WORD_BYTES;

    async fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        bytes.copy_from_slice(&self.bytes[offset as usize..][..bytes.len()]);
        Ok(())
    }

    fn capacity(&self) -> usize {
        SAVE_BYTES
    }
}

impl NorFlash for Flash {
    const WRITE_SIZE: usize = FLASH_WORD_BYTES;
    const ERASE_SIZE: usize = SECTOR_BYTES;

    async fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        self.erases.push((self.used, from as usize / SECTOR_BYTES));
        let torn = self.spend((to - from) as usize);
        let sector = &mut self.bytes[from as usize..to as usize];
        match torn {
            None => sector.fill(0xFF),
            Some((done, Tear::StartErased)) => sector[..done].fill(0xFF),
            Some((done, Tear::EndErased)) => sector[SECTOR_BYTES - done..].fill(0xFF),
            Some((done, Tear::StartZeroed)) => sector[..done].fill(0),
            Some((done, Tear::Noise)) => {
                let mut rng = fastrand::Rng::with_seed(done as u64);
                let mut bit = || u8::from(rng.usize(..SECTOR_BYTES) < done);
                sector.fill_with(|| (0..8).fold(0, |byte, _| byte << 1 | bit()));
            }
        }
        torn.map_or(Ok(()), |_| Err(NorFlashErrorKind::Other))
    }

    async fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        assert!((offset as usize | bytes.len()).is_multiple_of(FLASH_WORD_BYTES));
        let torn = self.spend(bytes.len());
        let done = &bytes[..torn.map_or(bytes.len(), |(done, _)| done)];
        self.bytes[offset as usize..].iter_mut().zip(done).for_each(|(old, new)| *old &= new);
        torn.map_or(Ok(()), |_| Err(NorFlashErrorKind::Other))
    }
}
