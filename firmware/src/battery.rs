//! The battery's charge, judged by its voltage.

use core::ops::Range;

use embassy_rp::Peri;
use embassy_rp::adc::{Adc, AdcPin, Blocking, Channel, Config};
use embassy_rp::gpio::Pull;
use embassy_rp::peripherals::ADC;
use embassy_time::{Duration, Instant};

const REFERENCE_MILLIVOLTS: u32 = 3300;
const FULL_SCALE: u32 = 4096;
/// Seldom enough that the mark does not flicker between two bars.
const INTERVAL: Duration = Duration::from_secs(20);

/// A battery on an analogue pin.
pub struct Battery {
    adc: Adc<'static, Blocking>,
    channel: Channel<'static>,
    divisor: u32,
    millivolts: Range<u32>,
    next_reading: Instant,
}

impl Battery {
    /// The pin has the voltage divided by `divisor`. The range runs from empty to full.
    pub fn new(
        adc: Peri<'static, ADC>,
        pin: Peri<'static, impl AdcPin>,
        divisor: u32,
        millivolts: Range<u32>,
    ) -> Self {
        let (adc, channel) =
            (Adc::new_blocking(adc, Config::default()), Channel::new_pin(pin, Pull::None));
        Self { adc, channel, divisor, millivolts, next_reading: Instant::MIN }
    }

    /// The charge in percent, if it is time for a new reading.
    pub(crate) fn poll(&mut self) -> Option<u8> {
        if Instant::now() < self.next_reading {
            return None;
        }
        self.next_reading = Instant::now() + INTERVAL;
        let sample = u32::from(self.adc.blocking_read(&mut self.channel).ok()?);
        let Range { start: empty, end: full } = self.millivolts;
        let millivolts =
            (sample * REFERENCE_MILLIVOLTS * self.divisor / FULL_SCALE).clamp(empty, full);
        Some((100 * (millivolts - empty) / (full - empty)) as u8)
    }
}
