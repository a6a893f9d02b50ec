//! The RP2040 shell around `huarong_core::console`: pins, panel, flash and clock, and no game logic.
//!
//! Each file in `bin` describes one [`Board`] and calls [`run`].

#![no_std]

mod battery;
mod buttons;
mod buzzer;
mod fault;
mod flash;
mod panel;
mod power;
mod shell;
mod sleep;

use defmt_rtt as _;
use embassy_rp::peripherals::{DMA_CH0, FLASH, WATCHDOG};
use embassy_rp::spi::Instance;
use embassy_rp::{Peri, bind_interrupts, dma};

pub use battery::Battery;
pub use buttons::Buttons;
pub use panel::{Panel, spi_config};
pub use shell::run;

pub use embassy_rp::pwm::{Config as PwmConfig, Pwm};

#[allow(missing_docs, unsafe_code, reason = "the macro declares the interrupt's handler")]
mod interrupts {
    use super::{DMA_CH0, bind_interrupts, dma};

    bind_interrupts!(pub struct Interrupts { DMA_IRQ_0 => dma::InterruptHandler<DMA_CH0>; });
}
pub use interrupts::Interrupts;

/// What a handheld is made of.
pub struct Board<Spi: Instance + 'static> {
    /// For the log.
    pub name: &'static str,
    /// A 240x240 ST7789.
    pub panel: Panel<Spi>,
    /// Either output of the slice drives the backlight, which is on when it is high.
    pub backlight: Pwm<'static>,
    /// The pad and the four buttons.
    pub buttons: Buttons,
    /// Either output of the slice drives the buzzer, if there is one.
    pub buzzer: Option<Pwm<'static>>,
    /// The battery, if there is one.
    pub battery: Option<Battery>,
    /// At least 2 MiB.
    pub flash: Peri<'static, FLASH>,
    /// Restarts the board if it hangs.
    pub watchdog: Peri<'static, WATCHDOG>,
}
