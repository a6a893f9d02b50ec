//! The ST7789, with the least waits that its datasheet allows.

use embassy_futures::join::join;
use embassy_rp::Peri;
use embassy_rp::gpio::{AnyPin, Level, Output};
use embassy_rp::spi::{self, Async, Instance, Spi};
use embassy_time::{Duration, Instant, Timer};
use embedded_graphics::primitives::Rectangle;
use huarong_core::console::{Console, STRIP_PIXELS};

use crate::sleep::wait;

const SLEEP_IN: u8 = 0x10;
const SLEEP_OUT: u8 = 0x11;
const NORMAL_MODE: u8 = 0x13;
const INVERSION_ON: u8 = 0x21;
const DISPLAY_ON: u8 = 0x29;
const COLUMNS: u8 = 0x2A;
const ROWS: u8 = 0x2B;
const WRITE: u8 = 0x2C;
const ORIENTATION: u8 = 0x36;
const PIXEL_FORMAT: u8 = 0x3A;
const RGB565: u8 = 0x05;

const RESET_PULSE: Duration = Duration::from_micros(20);
/// After a change between sleep and waking.
const BEFORE_COMMANDS: Duration = Duration::from_millis(5);
/// After such a change, or a reset.
const BEFORE_SLEEP_CHANGE: Duration = Duration::from_millis(120);

/// One strip is painted while the other is on the wire.
pub type Strips = [[u16; STRIP_PIXELS]; 2];

/// The fastest that the panel takes, in mode 0.
pub fn spi_config() -> spi::Config {
    let mut config = spi::Config::default();
    config.frequency = 62_500_000;
    config
}

/// The screen.
pub struct Panel<T: Instance + 'static> {
    spi: Spi<'static, T, Async>,
    select: Output<'static>,
    is_data: Output<'static>,
    /// Dropping it would let the line float.
    _reset: Output<'static>,
    orientation: u8,
    last_sleep_change: Instant,
}

impl<T: Instance> Panel<T> {
    /// Resets the panel. The pins are chip select, data/command and reset.
    ///
    /// `orientation` is the value of MADCTL. One that reverses the rows would need an offset of 80.
    pub fn new(
        spi: Spi<'static, T, Async>,
        pins: [Peri<'static, AnyPin>; 3],
        orientation: u8,
    ) -> Self {
        let [select, is_data, mut reset] = pins.map(|pin| Output::new(pin, Level::High));
        reset.set_low();
        wait(Timer::after(RESET_PULSE));
        reset.set_high();
        Self { spi, select, is_data, _reset: reset, orientation, last_sleep_change: Instant::now() }
    }

    /// Leaves the panel selected and taking data.
    fn command(&mut self, command: u8, data: &[u8]) {
        // The edge puts the panel back in step, should it have missed a clock pulse.
        self.select.set_high();
        self.is_data.set_low();
        self.select.set_low();
        // A write-only bus has nothing that could fail.
        let _ = self.spi.blocking_write(&[command]);
        self.is_data.set_high();
        let _ = self.spi.blocking_write(data);
    }

    /// Wakes the panel after its reset, and shows the first picture.
    pub(crate) fn start(&mut self, console: &mut Console, strips: &mut Strips) {
        self.set_awake(true);
        self.command(PIXEL_FORMAT, &[RGB565]);
        self.command(ORIENTATION, &[self.orientation]);
        self.command(INVERSION_ON, &[]);
        self.command(NORMAL_MODE, &[]);
        self.show(console, strips);
        self.command(DISPLAY_ON, &[]);
    }

    /// The panel keeps its picture while it sleeps.
    pub(crate) fn set_awake(&mut self, is_awake: bool) {
        wait(Timer::at(self.last_sleep_change + BEFORE_SLEEP_CHANGE));
        self.command(if is_awake { SLEEP_OUT } else { SLEEP_IN }, &[]);
        self.last_sleep_change = Instant::now();
        wait(Timer::after(BEFORE_COMMANDS));
    }

    /// Sends all that has changed.
    #[inline(never)]
    pub(crate) fn show(&mut self, console: &mut Console, strips: &mut Strips) {
        let [mut sending, mut painting] = strips.each_mut();
        let mut next = console.next_strip(sending);
        while let Some(Rectangle { top_left, size }) = next {
            for (command, first, length) in
                [(COLUMNS, top_left.x, size.width), (ROWS, top_left.y, size.height)]
            {
                let ends = [first as u16, first as u16 + length as u16 - 1];
                self.command(command, ends.map(u16::to_be_bytes).as_flattened());
            }
            self.command(WRITE, &[]);
            let bytes = bytemuck::cast_slice(&sending[..(size.width * size.height) as usize]);
            (_, next) = wait(join(self.spi.write(bytes), async { console.next_strip(painting) }));
            (sending, painting) = (painting, sending);
        }
    }
}
