//! A file that behaves as the device's flash does.

use std::fs::{File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use anyhow::{Context, bail, ensure};
use embedded_storage_async::nor_flash::{
    ErrorType, NorFlash, NorFlashError, NorFlashErrorKind, ReadNorFlash,
};
use huarong_core::console::{FLASH_WORD_BYTES, SAVE_BYTES, SAVE_MAGIC, SECTOR_BYTES};

const ERASED: u8 = 0xFF;
const NOT_A_SAVE: &str = "this is not a huarong save, so it is left alone";

/// Another process has the file.
#[derive(Debug, thiserror::Error)]
#[error("another huarong is using this save")]
pub struct InUse;

#[derive(Debug)]
pub struct FileError(pub io::Error);

impl NorFlashError for FileError {
    fn kind(&self) -> NorFlashErrorKind {
        NorFlashErrorKind::Other
    }
}

pub struct SaveFile {
    image: Vec<u8>,
    /// Without one, nothing is kept.
    file: Option<File>,
}

impl Default for SaveFile {
    fn default() -> Self {
        Self { image: vec![ERASED; SAVE_BYTES], file: None }
    }
}

impl SaveFile {
    /// Opens or creates the file, and keeps other processes from writing it.
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        let open = || {
            // Reading a pipe or a terminal would wait for ever.
            ensure!(path.is_file() || !path.exists(), NOT_A_SAVE);
            let file =
                File::options().read(true).write(true).create(true).truncate(false).open(path)?;
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => bail!(InUse),
                // Some network file systems have no locks, which is no reason not to save.
                Ok(()) | Err(TryLockError::Error(_)) => {}
            }
            Ok(Self { image: read_image(&file)?, file: Some(file) })
        };
        open().with_context(|| path.display().to_string())
    }

    /// What is in the file, for a game that will not be saved.
    pub fn copy_of(path: &Path) -> Option<Self> {
        let file = path.is_file().then(|| File::open(path))?.ok()?;
        Some(Self { image: read_image(&file).ok()?, file: None })
    }

    /// Waits until all that has been written is on the disk.
    pub fn sync(&self) -> Result<(), FileError> {
        self.file.as_ref().map_or(Ok(()), File::sync_data).map_err(FileError)
    }

    fn put(&mut self, offset: u32, bytes: &[u8]) -> io::Result<()> {
        if let Some(file) = &mut self.file {
            // A gap in a file would read as zeros, not as erased flash.
            let length = file.seek(SeekFrom::End(0))?;
            file.write_all(self.image.get(length as usize..).unwrap_or_default())?;
            file.seek(SeekFrom::Start(offset.into()))?;
            file.write_all(bytes)?;
        }
        self.image[offset as usize..][..bytes.len()].copy_from_slice(bytes);
        Ok(())
    }
}

/// A short file is one whose making was cut off.
fn read_image(file: &File) -> anyhow::Result<Vec<u8>> {
    let mut image = Vec::new();
    file.take(SAVE_BYTES as u64).read_to_end(&mut image)?;
    image.resize(SAVE_BYTES, ERASED);
    let starts_well =
        image.iter().zip(SAVE_MAGIC).all(|(&byte, due)| byte == due || byte == ERASED);
    if !starts_well && !image[..SECTOR_BYTES].chunks(16).any(|stamp| stamp.starts_with(&SAVE_MAGIC))
    {
        bail!(NOT_A_SAVE);
    }
    Ok(image)
}

impl ErrorType for SaveFile {
    type Error = FileError;
}

impl ReadNorFlash for SaveFile {
    const READ_SIZE: usize = FLASH_WORD_BYTES;

    async fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), FileError> {
        bytes.copy_from_slice(&self.image[offset as usize..][..bytes.len()]);
        Ok(())
    }

    fn capacity(&self) -> usize {
        SAVE_BYTES
    }
}

impl NorFlash for SaveFile {
    const WRITE_SIZE: usize = FLASH_WORD_BYTES;
    const ERASE_SIZE: usize = SECTOR_BYTES;

    async fn erase(&mut self, from: u32, to: u32) -> Result<(), FileError> {
        // The records that were moved out of the sector must reach the disk before it is cleared.
        self.sync()?;
        self.put(from, &vec![ERASED; (to - from) as usize]).map_err(FileError)
    }

    async fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), FileError> {
        let old = &self.image[offset as usize..];
        let programmed: Vec<u8> = bytes.iter().zip(old).map(|(new, old)| new & old).collect();
        self.put(offset, &programmed).map_err(FileError)
    }
}
