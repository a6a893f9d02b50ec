//! What all the screens and games share.

use super::frame::{Best, Results};
use super::notice::{Notice, Topic};
use super::settings::Settings;
use super::sound::Tune;

pub struct Context<'m> {
    /// The one buffer for thinking. Empty while a search has it.
    pub memory: &'m mut [u32],
    pub settings: Settings,
    pub results: Results,
    pub notice: Option<Notice>,
    pub tune: Option<Tune>,
    /// Set by a screen on which the button just pressed is worth holding down.
    pub may_repeat: bool,
    /// Set when something has happened that should not wait for a pause to be saved.
    pub is_save_urgent: bool,
}

impl Context<'_> {
    /// Keeps a result if it is the best so far, or tells the player that there is no room.
    pub fn record(&mut self, id: u64, result: Best, is_listed: bool) {
        if self.results.record(id, result, is_listed).is_err() {
            self.notice = Some(Notice::new(Topic::ResultsFull, ""));
        }
    }

    pub fn play(&mut self, tune: Tune) {
        self.tune = self.settings.has_sound.then_some(tune);
    }
}
