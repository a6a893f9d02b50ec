//! What is saved under each key, in postcard's encoding.

use crate::console::Console;
use crate::console::frame::RESULT_PAGES;
use crate::console::settings::Settings;

const SETTINGS: u8 = 0;
const KLOTSKI_GAME: u8 = 1;
const KLOTSKI_LEVELS: u8 = 2;
const FIRST_RESULTS: u8 = 0x80;

/// A won game comes before the results: loading it records the win again, so a cut between the two
/// still leaves the whole of the new state.
const SINGLE_KEYS: [u8; 3] = [KLOTSKI_GAME, KLOTSKI_LEVELS, SETTINGS];
pub const KEY_COUNT: usize = SINGLE_KEYS.len() + RESULT_PAGES;

/// No game, or an empty list: the same as no record.
pub const EMPTY: &[u8] = &[0];

pub fn keys() -> impl Iterator<Item = u8> {
    SINGLE_KEYS.into_iter().chain((FIRST_RESULTS..).take(RESULT_PAGES))
}

pub fn is_game(key: u8) -> bool {
    key == KLOTSKI_GAME
}

/// The length of the record.
pub fn encode(console: &Console, key: u8, buffer: &mut [u8]) -> Option<usize> {
    let Console { cx, klotski, .. } = console;
    let encoded = match key {
        SETTINGS => postcard::to_slice(&cx.settings, buffer),
        KLOTSKI_GAME => postcard::to_slice(&klotski.record(), buffer),
        KLOTSKI_LEVELS => postcard::to_slice(&klotski.library.own, buffer),
        _ => postcard::to_slice(&cx.results.page((key - FIRST_RESULTS).into()), buffer),
    };
    Some(encoded.ok()?.len())
}

/// Changes nothing and returns `None` if the record makes no sense.
pub fn adopt(console: &mut Console, key: u8, bytes: &[u8]) -> Option<()> {
    let Console { cx, klotski, .. } = console;
    match key {
        SETTINGS => cx.settings = postcard::from_bytes(bytes).ok().filter(Settings::is_valid)?,
        KLOTSKI_GAME => klotski.adopt(postcard::from_bytes(bytes).ok()?)?,
        KLOTSKI_LEVELS => klotski.library.own = postcard::from_bytes(bytes).ok()?,
        _ => {
            let page = key.checked_sub(FIRST_RESULTS)?.into();
            cx.results.set_page(page, postcard::from_bytes(bytes).ok()?)?;
        }
    }
    Some(())
}
