//! Plays tunes as square waves.

use embassy_rp::clocks::clk_sys_freq;
use embassy_rp::pwm::{Config, Pwm};
use embassy_time::{Duration, Instant};
use huarong_core::console::Note;

/// Slows the counter so that one period of the lowest note fits in its 16 bits.
const DIVIDER: u8 = 32;
/// A narrow pulse, because the buzzer is loud.
const PULSE_PARTS: u16 = 8;

pub struct Buzzer {
    pwm: Pwm<'static>,
    rest: &'static [Note],
    /// When the present note ends.
    pub deadline: Option<Instant>,
}

impl Buzzer {
    pub fn new(pwm: Pwm<'static>) -> Self {
        Self { pwm, rest: &[], deadline: None }
    }

    /// Starts a new tune, or goes on with the old one.
    pub fn update(&mut self, tune: Option<&'static [Note]>) {
        if tune.is_none() && self.deadline.is_none_or(|end| Instant::now() < end) {
            return;
        }
        self.rest = tune.unwrap_or(self.rest);
        let (note, mut config) = (self.rest.split_off_first(), Config::default());
        if let Some(note) = note {
            config.divider = DIVIDER.into();
            config.top = (clk_sys_freq() / u32::from(DIVIDER) / u32::from(note.hertz)) as u16;
            (config.compare_a, config.compare_b) =
                (config.top / PULSE_PARTS, config.top / PULSE_PARTS);
        }
        self.pwm.set_config(&config);
        self.deadline = note.map(|note| Instant::now() + Duration::from_millis(note.ms.into()));
    }
}
