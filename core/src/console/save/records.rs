//! What is saved under each key, in postcard's encoding.

use serde::de::DeserializeOwned;

use crate::console::Console;
use crate::console::cartridge::Games;
use crate::console::frame::{Play, RESULT_PAGES};
use crate::console::klotski::KlotskiGame;
use crate::console::river::RiverGame;
use crate::console::settings::Settings;

const SETTINGS: u8 = 0;
const KLOTSKI_GAME: u8 = 1;
const KLOTSKI_LEVELS: u8 = 2;
const RIVER_GAME: u8 = 3;
const RUNNER_GAME: u8 = 4;
const CURRENT_GAME: u8 = 5;
const CONQUEST_GAME: u8 = 6;
const FIRST_RESULTS: u8 = 0x80;

/// A cut between a game's record and its result must lose neither. Loading a won game records the
/// win again, so those come first. A run that is over leaves no record, so it comes after.
const BEFORE_RESULTS: [u8; 3] = [KLOTSKI_GAME, RIVER_GAME, CONQUEST_GAME];
const AFTER_RESULTS: [u8; 4] = [RUNNER_GAME, CURRENT_GAME, KLOTSKI_LEVELS, SETTINGS];
pub const KEY_COUNT: usize = BEFORE_RESULTS.len() + RESULT_PAGES + AFTER_RESULTS.len();

/// No game, the first game, or an empty list: the same as no record.
pub const EMPTY: &[u8] = &[0];

pub fn keys() -> impl Iterator<Item = u8> {
    BEFORE_RESULTS.into_iter().chain((FIRST_RESULTS..).take(RESULT_PAGES)).chain(AFTER_RESULTS)
}

pub fn is_game(key: u8) -> bool {
    matches!(key, KLOTSKI_GAME | RIVER_GAME | RUNNER_GAME | CONQUEST_GAME)
}

/// The length of the record.
pub fn encode(console: &Console, key: u8, buffer: &mut [u8]) -> Option<usize> {
    let Console { cx, games: Games { current, klotski, river, runner, conquest }, .. } = console;
    let encoded = match key {
        SETTINGS => postcard::to_slice(&cx.settings, buffer),
        KLOTSKI_GAME => postcard::to_slice(&klotski.play.as_ref().map(Play::record), buffer),
        RIVER_GAME => postcard::to_slice(&river.play.as_ref().map(Play::record), buffer),
        RUNNER_GAME => postcard::to_slice(&runner.record(), buffer),
        CONQUEST_GAME => postcard::to_slice(&conquest.record(), buffer),
        CURRENT_GAME => postcard::to_slice(current, buffer),
        KLOTSKI_LEVELS => postcard::to_slice(&klotski.library.own, buffer),
        _ => postcard::to_slice(&cx.results.page((key - FIRST_RESULTS).into()), buffer),
    };
    Some(encoded.ok()?.len())
}

/// Not inlined, so that only one record's value is on the stack at a time.
#[inline(never)]
fn decode<T: DeserializeOwned>(bytes: &[u8], take: impl FnOnce(T) -> Option<()>) -> Option<()> {
    take(postcard::from_bytes(bytes).ok()?)
}

/// Changes nothing and returns `None` if the record makes no sense.
#[inline(never)]
pub fn adopt(console: &mut Console, key: u8, bytes: &[u8]) -> Option<()> {
    let Console { cx, games: Games { current, klotski, river, runner, conquest }, .. } = console;
    match key {
        SETTINGS => cx.settings = postcard::from_bytes(bytes).ok().filter(Settings::is_valid)?,
        KLOTSKI_GAME => Play::adopt(&mut klotski.play, &KlotskiGame, bytes)?,
        RIVER_GAME => Play::adopt(&mut river.play, &RiverGame, bytes)?,
        RUNNER_GAME => decode(bytes, |record| runner.adopt(record))?,
        CONQUEST_GAME => conquest.adopt(bytes)?,
        CURRENT_GAME => *current = postcard::from_bytes(bytes).ok()?,
        KLOTSKI_LEVELS => decode(bytes, |own| {
            klotski.library.own = own;
            Some(())
        })?,
        _ => {
            let page = key.checked_sub(FIRST_RESULTS)?.into();
            decode(bytes, |entries| cx.results.set_page(page, entries))?;
        }
    }
    Some(())
}
