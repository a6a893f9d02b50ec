//! Keeps the console's state in flash, where a power cut can lose no more than the last change.
//!
//! The first sector says which version of the format the rest is in. The rest is a
//! `sequential-storage` map, which appends each new record with a checksum and goes round the
//! sectors, so the newest sound record of each key is the one that counts. docs/saves.md has the
//! format.

mod header;
mod ledger;
mod mend;
mod records;

use embedded_storage_async::nor_flash::NorFlash;
use sequential_storage::Error;
use sequential_storage::cache::key_pointers::ArrayKeyPointers;
use sequential_storage::cache::page_states::ArrayPageStates;
use sequential_storage::cache::{Cache, Uncached};
use sequential_storage::map::{MapConfig, MapStorage, SerializationError, Value};

use super::Console;
use super::notice::Topic;
pub use header::SAVE_MAGIC;
use ledger::Ledger;
pub(super) use ledger::checksum;
use records::KEY_COUNT;

/// The size of the flash that a [`Store`] uses.
pub const SAVE_BYTES: usize = 32 * SECTOR_BYTES;
/// The `ERASE_SIZE` of that flash.
pub const SECTOR_BYTES: usize = 4096;
/// The `READ_SIZE` and `WRITE_SIZE` of that flash. The format depends on it.
pub const FLASH_WORD_BYTES: usize = 4;

const MAP_SECTORS: usize = SAVE_BYTES / SECTOR_BYTES - 1;

// Loading keeps a record of each key in the thinking buffer.
const _: () = assert!(KEY_COUNT * SECTOR_BYTES <= size_of::<[u32; super::MEMORY_WORDS]>());

/// Without the keys' places, recycling a sector would search the flash for each record in it.
type Places = Cache<ArrayPageStates<MAP_SECTORS>, Uncached, ArrayKeyPointers<u8, KEY_COUNT>, u8>;

/// What has to be done before a record can be written.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Readiness {
    Ready,
    /// The save is of an earlier version, whose records all mean the same in this one.
    NeedsStamp,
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
    ledger: Ledger,
    buffer: [u8; SECTOR_BYTES],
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
        let (readiness, ledger) = (Readiness::ReadOnly, Ledger::default());
        Self { flash, readiness, places: None, ledger, buffer: [0; _] }
    }

    /// The flash.
    pub fn flash(&mut self) -> &mut F {
        &mut self.flash
    }

    /// Gives a new console what was saved, and has it tell the player of anything that was not.
    ///
    /// Fails only if the flash does, and then nothing is ever written.
    pub async fn load(&mut self, console: &mut Console<'_>) -> Result<(), F::Error> {
        self.load_only(console, |_| true).await
    }

    /// [`load`](Self::load) for a shell that keeps failing: all but the games in progress.
    pub async fn load_without_games(&mut self, console: &mut Console<'_>) -> Result<(), F::Error> {
        self.load_only(console, |key| !records::is_game(key)).await
    }

    async fn load_only(
        &mut self,
        console: &mut Console<'_>,
        is_wanted: fn(u8) -> bool,
    ) -> Result<(), F::Error> {
        let version = header::read(&mut self.flash).await?;
        if version > Some(header::VERSION) {
            console.notify(Topic::NewerSave, "");
            return Ok(());
        }
        // Flash with no header is mended only once its records have shown it to be a save.
        let mut is_save = version.is_some();
        let is_sound = loop {
            if is_save {
                mend::mend(&mut self.flash, &mut self.buffer).await?;
            }
            let is_sound = is_sound(self.read_records(console, is_wanted).await)?;
            if is_save || self.ledger.is_empty() {
                break is_sound;
            }
            (is_save, self.ledger) = (true, Ledger::default());
        };
        console.resume();
        if is_save && !is_sound {
            console.notify(Topic::DamagedSave, "");
        }
        self.readiness = match version {
            _ if !is_save || !is_sound => Readiness::NeedsErasing,
            None => Readiness::NeedsHeader,
            Some(header::VERSION) => Readiness::Ready,
            Some(_) => Readiness::NeedsStamp,
        };
        Ok(())
    }

    /// Adopting a record replays a game, so only the newest of each key is adopted. They wait in the
    /// thinking buffer. One that makes no sense leaves the last sound one before it in force.
    async fn read_records(
        &mut self,
        console: &mut Console<'_>,
        is_wanted: fn(u8) -> bool,
    ) -> Result<(), Error<F::Error>> {
        // A game that is thinking has the buffer.
        console.games.get_mut().update(false, &mut console.cx);
        let memory = core::mem::take(&mut console.cx.memory);
        let slots = bytemuck::cast_slice_mut::<_, u8>(memory).as_chunks_mut::<SECTOR_BYTES>().0;
        let (mut lengths, mut has_nonsense) = ([None; KEY_COUNT], false);
        let mut keep = |slot: usize, _, bytes: &[u8]| {
            slots[slot][..bytes.len()].copy_from_slice(bytes);
            lengths[slot] = Some(bytes.len());
            true
        };
        let read = self.visit_records(&mut keep).await;
        let mut adopt =
            |key, bytes: &[u8]| !is_wanted(key) || records::adopt(console, key, bytes).is_some();
        for ((key, slot), length) in records::keys().zip(slots).zip(lengths) {
            has_nonsense |= length.is_some_and(|length| !adopt(key, &slot[..length]));
        }
        let read = match has_nonsense {
            true => read.and(self.visit_records(&mut |_, key, bytes| adopt(key, bytes)).await),
            false => read,
        };
        console.cx.memory = memory;
        read
    }

    /// Oldest first, with each key's place among the keys. The ledger notes those that `visit` takes.
    async fn visit_records(
        &mut self,
        visit: &mut dyn FnMut(usize, u8, &[u8]) -> bool,
    ) -> Result<(), Error<F::Error>> {
        let mut map = open(&mut self.flash, None);
        let mut records = map.fetch_all_items(&mut self.buffer).await?;
        while let Some((key, bytes)) = records.next::<&[u8]>(&mut self.buffer).await? {
            let slot = records::keys().position(|known| known == key);
            if slot.is_some_and(|slot| visit(slot, key, bytes)) {
                self.ledger.note(key, checksum(bytes), bytes.len());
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
                self.ledger = Ledger::default();
                self.places = None;
                1 + MAP_SECTORS
            }
            Readiness::NeedsStamp if header::add(&mut self.flash).await? => {
                self.readiness = Readiness::Ready;
                return Ok(());
            }
            Readiness::NeedsStamp | Readiness::NeedsHeader => 1,
            Readiness::Ready | Readiness::ReadOnly => return Ok(()),
        };
        for sector in 0..sectors {
            mend::make_blank(&mut self.flash, sector, &mut self.buffer).await?;
        }
        header::add(&mut self.flash).await?;
        self.readiness = Readiness::Ready;
        Ok(())
    }

    async fn write_records(&mut self, console: &Console<'_>) -> Result<(), Error<F::Error>> {
        let mut map = open(&mut self.flash, self.places.take());
        for key in records::keys() {
            let record = Record { console, key };
            let length = record.serialize_into(&mut self.buffer)?;
            let sum = checksum(&self.buffer[..length]);
            if self.ledger.needs_writing(key, sum) {
                map.store_item(&mut self.buffer, &key, &record).await?;
                self.ledger.note(key, sum, length);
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
