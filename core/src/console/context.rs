//! What all the screens and games share.

use super::frame::Results;
use super::notice::Notice;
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
    pub fn play(&mut self, tune: Tune) {
        self.tune = self.settings.has_sound.then_some(tune);
    }
}
