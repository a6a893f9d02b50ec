//! Keeps the console's state in flash, where a power cut can lose no more than the last change.
//!
//! The first sector says which version of the format the rest is in. The rest is a
//! `sequential-storage` map, which appends each new record with a checksum and goes round the
//! sectors, so the newest sound record of each key is the one that counts. docs/saves.md has the
//! format.

mod header;
mod records;

use embedded_storage_async::nor_flash::NorFlash;
use hash32::{FnvHasher, Hasher as _};
use heapless::LinearMap;
use sequential_storage::Error;
use sequential_storage::cache::key_pointers::ArrayKeyPointers;
use sequential_storage::cache::page_states::ArrayPageStates;
use sequential_storage::cache::{Cache, Uncached};
use sequential_storage::map::{MapConfig, MapStorage, SerializationError, Value};

use super::Console;
use super::notice::Topic;
pub use header::SAVE_MAGIC;
use records::KEY_COUNT;

/// The size of the flash that a [`Store`] uses.
pub const SAVE_BYTES: usize = 32 * SECTOR_BYTES;
/// The `ERASE_SIZE` of that flash.
pub const SECTOR_BYTES: usize = 4096;
/// The `READ_SIZE` and `WRITE_SIZE` of that flash. The format depends on it.
pub const FLASH_WORD_BYTES: usize = 4;

const MAP_SECTORS: usize = SAVE_BYTES / SECTOR_BYTES - 1;

/// Without the keys' places, recycling a sector would search the flash for each record in it.
type Places = Cache<ArrayPageStates<MAP_SECTORS>, Uncached, ArrayKeyPointers<u8, KEY_COUNT>, u8>;

/// What has to be done before a record can be written.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Readiness {
    Ready,
    NeedsHeader,
    NeedsErasing,
    ReadOnly,
}

/// A save in flash. Call [`load`](Self::load) once, and [`save`](Self::save) whenever
/// [`Console::is_save_due`].
pub struct Store<F> {
    flash: F,
    readiness: Readiness,
    places: Option<Places>,
    /// Of each record as it is in the flash, so that only those that have changed are written.
    checksums: LinearMap<u8, u32, KEY_COUNT>,
    buffer: [u8; SECTOR_BYTES],
}

pub(super) fn checksum(bytes: &[u8]) -> u32 {
    let mut hasher = FnvHasher::default();
    core::hash::Hasher::write(&mut hasher, bytes);
    hasher.finish32()
}

fn open<F: NorFlash>(flash: F, places: Option<Places>) -> MapStorage<u8, F, Places> {
    let config = const {
        assert!(F::READ_SIZE == FLASH_WORD_BYTES && F::WRITE_SIZE == FLASH_WORD_BYTES);
        assert!(F::ERASE_SIZE == SECTOR_BYTES);
        MapConfig::new(SECTOR_BYTES as u32..SAVE_BYTES as u32)
    };
    let fresh = || Cache::new(ArrayPageStates::new(), Uncached, ArrayKeyPointers::new());
    MapStorage::new(flash, config, places.unwrap_or_else(fresh))
}

/// Tells a failure of the flash, which is for the shell to explain, from damage to what is in it.
fn is_sound<E>(result: Result<(), Error<E>>) -> Result<bool, E> {
    match result {
        Err(Error::Storage { value, .. }) => Err(value),
        other => Ok(other.is_ok()),
    }
}

impl<F: NorFlash> Store<F> {
    /// Uses the first [`SAVE_BYTES`] of `flash`, and writes nothing until it has been loaded.
    pub fn new(flash: F) -> Self {
        let (readiness, checksums) = (Readiness::ReadOnly, LinearMap::new());
        Self { flash, readiness, places: None, checksums, buffer: [0; _] }
    }

    /// The flash.
    pub fn flash(&mut self) -> &mut F {
        &mut self.flash
    }

    /// Gives a new console what was saved, and has it tell the player of anything that was not.
    ///
    /// Fails only if the flash does, and then nothing is ever written.
    pub async fn load(&mut self, console: &mut Console<'_>) -> Result<(), F::Error> {
        let version = header::read(&mut self.flash).await?;
        if version > Some(header::VERSION) {
            console.notify(Topic::NewerSave, "");
            return Ok(());
        }
        let is_sound = is_sound(self.read_records(console).await)?;
        console.resume();
        let is_ours = version.is_some() || !self.checksums.is_empty();
        if is_ours && !is_sound {
            console.notify(Topic::DamagedSave, "");
        }
        self.readiness = match version {
            _ if !is_ours || !is_sound => Readiness::NeedsErasing,
            None => Readiness::NeedsHeader,
            Some(_) => Readiness::Ready,
        };
        Ok(())
    }

    /// Oldest first, so that a record which makes no sense leaves the one before it in force.
    async fn read_records(&mut self, console: &mut Console<'_>) -> Result<(), Error<F::Error>> {
        let mut map = open(&mut self.flash, None);
        let mut records = map.fetch_all_items(&mut self.buffer).await?;
        while let Some((key, bytes)) = records.next::<&[u8]>(&mut self.buffer).await? {
            if records::adopt(console, key, bytes).is_some() {
                let _ = self.checksums.insert(key, checksum(bytes));
            }
        }
        Ok(())
    }

    /// Writes the records that have changed. If the flash fails, the next call writes them again.
    pub async fn save(&mut self, console: &mut Console<'_>) -> Result<(), F::Error> {
        console.mark_saved();
        // The console holds all that the flash does, so damage is mended by starting afresh.
        for _ in 0..2 {
            if self.readiness == Readiness::ReadOnly {
                return Ok(());
            }
            self.prepare().await?;
            if is_sound(self.write_records(console).await)? {
                return Ok(());
            }
            self.readiness = Readiness::NeedsErasing;
        }
        console.notify(Topic::CannotSave, "");
        Ok(())
    }

    async fn prepare(&mut self) -> Result<(), F::Error> {
        let sectors = match self.readiness {
            Readiness::NeedsErasing => {
                self.checksums.clear();
                self.places = None;
                1 + MAP_SECTORS
            }
            Readiness::NeedsHeader => 1,
            Readiness::Ready | Readiness::ReadOnly => return Ok(()),
        };
        for start in (0..sectors).map(|sector| (sector * SECTOR_BYTES) as u32) {
            self.flash.read(start, &mut self.buffer).await?;
            if self.buffer.iter().any(|&byte| byte != 0xFF) {
                self.flash.erase(start, start + SECTOR_BYTES as u32).await?;
            }
        }
        header::write(&mut self.flash).await?;
        self.readiness = Readiness::Ready;
        Ok(())
    }

    async fn write_records(&mut self, console: &Console<'_>) -> Result<(), Error<F::Error>> {
        let mut map = open(&mut self.flash, self.places.take());
        for key in records::keys() {
            let record = Record { console, key };
            let length = record.serialize_into(&mut self.buffer)?;
            let sum = checksum(&self.buffer[..length]);
            if sum != self.checksums.get(&key).copied().unwrap_or(checksum(records::EMPTY)) {
                map.store_item(&mut self.buffer, &key, &record).await?;
                let _ = self.checksums.insert(key, sum);
            }
        }
        self.places = Some(map.destroy().1);
        Ok(())
    }
}

/// Encodes straight into the map's buffer, which saves having a second one.
struct Record<'c, 'm> {
    console: &'c Console<'m>,
    key: u8,
}

impl Value<'_> for Record<'_, '_> {
    fn serialize_into(&self, buffer: &mut [u8]) -> Result<usize, SerializationError> {
        records::encode(self.console, self.key, buffer).ok_or(SerializationError::BufferTooSmall)
    }

    fn deserialize_from(_: &[u8]) -> Result<(Self, usize), SerializationError> {
        Err(SerializationError::InvalidFormat)
    }
}
