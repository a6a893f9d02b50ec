//! The backlight, which dims and then goes out when nobody plays.

use embassy_rp::pwm::{Config, Pwm};
use embassy_time::{Duration, Instant};

const UNTIL_DIM: Duration = Duration::from_secs(60);
const UNTIL_SLEEP: Duration = Duration::from_secs(180);
const DIM_PERCENT: u8 = 12;

pub struct Backlight {
    pwm: Pwm<'static>,
    percent: u8,
    last_activity: Instant,
}

impl Backlight {
    pub fn new(pwm: Pwm<'static>) -> Self {
        Self { pwm, percent: 0, last_activity: Instant::now() }
    }

    pub fn note_activity(&mut self) {
        self.last_activity = Instant::now();
    }

    pub fn is_time_to_sleep(&self) -> bool {
        self.last_activity.elapsed() >= UNTIL_SLEEP
    }

    fn is_dim(&self) -> bool {
        self.last_activity.elapsed() >= UNTIL_DIM
    }

    /// When it next has to change by itself.
    pub fn deadline(&self) -> Instant {
        self.last_activity + if self.percent == DIM_PERCENT { UNTIL_SLEEP } else { UNTIL_DIM }
    }

    /// Shines as the player has set it, unless it is time to dim.
    pub fn update(&mut self, percent: u8) {
        self.set(if self.is_dim() { DIM_PERCENT } else { percent });
    }

    /// The eye sees about the square root of the light.
    pub fn set(&mut self, percent: u8) {
        if core::mem::replace(&mut self.percent, percent) != percent {
            let (mut config, duty) = (Config::default(), u16::from(percent).pow(2));
            (config.top, config.compare_a, config.compare_b) = (100 * 100 - 1, duty, duty);
            self.pwm.set_config(&config);
        }
    }
}
