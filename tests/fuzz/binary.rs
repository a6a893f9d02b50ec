//! Level packs and saves, damaged behind checksums that still hold.

use std::collections::BTreeMap;

use fastrand::Rng;
use huarong_core::conquest::MAPS;
use huarong_core::console::{Console, Pack, SAVE_BYTES, SECTOR_BYTES, Store};
use huarong_tests::flash::Flash;
use pollster::block_on;
use sequential_storage::cache::Cache;
use sequential_storage::map::{MapConfig, MapStorage};

use crate::{fuzz, mutated, pick, play_on};

const PACK: &[u8] = include_bytes!("../data/pack-v1.bin");
const SAVES: [&[u8]; 2] =
    [include_bytes!("../data/save-v1.bin"), include_bytes!("../data/save-v2.bin")];
/// Small numbers, and the ends of each size in postcard's encoding.
#[rustfmt::skip]
const WORDS: &[&[u8]] = &[
    &[0], &[1], &[2], &[3], &[5], &[6], &[19], &[20], &[30], &[63], &[64], &[0x7F], &[0xFF], &[0; 8],
    &[0xFF, 0xFF, 3], &[0xFF, 0xFF, 0xFF, 0xFF, 0x0F], &[0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 1],
];
const CURRENT_GAME: u8 = 5;
/// The key of each game's record, by the game's number.
const GAME_KEYS: [u8; 4] = [1, 3, 4, 6];

type Records = BTreeMap<u8, Vec<u8>>;

fn fnv(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0x811C_9DC5, |sum, &byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

#[test]
fn level_packs() {
    let input = |rng: &mut Rng| {
        let mut pack = mutated(PACK, WORDS, rng);
        if pack.len() >= 16 && rng.u8(..8) > 0 {
            let count = (pack.len() - 16) / 64;
            let sum = fnv(&pack[16..][..64 * count]);
            pack[10..12].copy_from_slice(&(count as u16).to_le_bytes());
            pack[12..16].copy_from_slice(&sum.to_le_bytes());
        }
        pack
    };
    fuzz(300, input, |bytes, rng| {
        let (Ok(pack), mut memory) = (Pack::read(bytes), [0; _]) else { return false };
        let mut console = Console::new(&mut memory);
        console.set_pack(pack);
        console.show_pack();
        play_on(&mut console, pick(&["AXX", "vAXX"], rng), 6, rng);
        true
    });
}

macro_rules! map {
    ($flash:expr) => {
        MapStorage::<u8, _, _>::new(
            $flash,
            MapConfig::new(SECTOR_BYTES as u32..SAVE_BYTES as u32),
            Cache::new_uncached(),
        )
    };
}

/// The newest of each key.
fn records(save: &[u8]) -> Records {
    let (mut map, mut buffer) = (map!(Flash::holding(save)), [0; SECTOR_BYTES]);
    let (mut items, mut records) =
        (block_on(map.fetch_all_items(&mut buffer)).unwrap(), Records::new());
    while let Some((key, bytes)) = block_on(items.next::<&[u8]>(&mut buffer)).unwrap() {
        records.insert(key, bytes.into());
    }
    records
}

fn save_of(records: &Records) -> Flash {
    let mut flash = Flash::holding(&SAVES[1][..SECTOR_BYTES]);
    let (mut map, mut buffer) = (map!(&mut flash), [0; SECTOR_BYTES]);
    for (key, bytes) in records {
        block_on(map.store_item(&mut buffer, key, &bytes.as_slice())).unwrap();
    }
    flash
}

/// Loads a save, plays on, and returns what is then saved.
fn sitting(flash: Flash, play: impl FnOnce(&mut Console)) -> Flash {
    let (mut memory, mut store) = ([0; _], Store::new(flash));
    let mut console = Console::new(&mut memory);
    block_on(store.load(&mut console)).unwrap();
    play(&mut console);
    block_on(store.save(&mut console)).unwrap();
    store.flash().clone()
}

/// The samples, and the second of them after some turns on each map.
fn samples() -> Vec<Records> {
    let conquests = MAPS.iter().map(|&(name, map)| {
        sitting(Flash::holding(SAVES[1]), |console| {
            console.open_conquest(name, *map).unwrap();
            play_on(console, &"X".repeat(60), 0, &mut Rng::with_seed(0));
        })
    });
    SAVES.map(records).into_iter().chain(conquests.map(|flash| records(&flash.bytes))).collect()
}

#[test]
fn records_that_make_no_sense() {
    let samples = samples();
    assert!(GAME_KEYS.iter().all(|key| samples[2].contains_key(key)));
    let input = |rng: &mut Rng| {
        let sample = rng.usize(..samples.len());
        let keys: Vec<u8> =
            samples[sample].keys().copied().chain(GAME_KEYS).chain([6, 6]).collect();
        let key = pick(&keys, rng);
        (sample, key, mutated(samples[sample].get(&key).unwrap_or(&vec![0]), WORDS, rng))
    };
    fuzz(1000, input, |(sample, key, bytes), rng| {
        let mut records = samples[*sample].clone();
        records.insert(*key, bytes.clone());
        let game = GAME_KEYS.iter().position(|own| own == key);
        records.extend(game.map(|game| (CURRENT_GAME, vec![game as u8])));
        let mut is_resumed = false;
        let saved = sitting(save_of(&records), |console| {
            is_resumed = game.is_some() && console.screen_name() != "home";
            if is_resumed || game.is_none() {
                play_on(console, pick(&["XX", "BB", "Y", "A"], rng), 12, rng);
            }
        });
        sitting(saved, |console| assert_ne!(console.screen_name(), "notice"));
        is_resumed
    });
}

#[test]
fn damaged_flash() {
    let input = |rng: &mut Rng| {
        let sample = rng.usize(..SAVES.len());
        let used: Vec<_> =
            (0..SAVES[sample].len()).filter(|&at| SAVES[sample][at] != 0xFF).collect();
        let count = rng.usize(1..20);
        let damage = |_| match rng.u8(..3) {
            0 => (rng.usize(1..32) * SECTOR_BYTES - rng.usize(..2) * 4 + rng.usize(..4), 0),
            _ => (pick(&used, rng), rng.u8(..)),
        };
        (sample, (0..count).map(damage).collect::<Vec<_>>())
    };
    fuzz(200, input, |(sample, damage), rng| {
        let mut flash = Flash::holding(SAVES[*sample]);
        damage.iter().for_each(|&(at, byte)| flash.bytes[at] = byte);
        let saved = sitting(flash, |console| {
            play_on(console, "", 3, rng);
            console.open_river();
        });
        sitting(saved, |console| assert!(console.status().river.is_some()));
        true
    });
}
