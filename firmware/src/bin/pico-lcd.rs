//! A Raspberry Pi Pico with the Waveshare Pico-LCD-1.3, held with the stick on the left.

#![no_std]
#![no_main]

use embassy_rp::spi::Spi;
use huarong_firmware::{Board, Buttons, Interrupts, Panel, Pwm, PwmConfig, spi_config};

#[cortex_m_rt::entry]
fn main() -> ! {
    let p = embassy_rp::init(Default::default());
    let spi = Spi::new_txonly(p.SPI1, p.PIN_10, p.PIN_11, p.DMA_CH0, Interrupts, spi_config());
    huarong_firmware::run(Board {
        name: "pico-lcd",
        panel: Panel::new(spi, [p.PIN_9.into(), p.PIN_8.into(), p.PIN_12.into()], 0x70),
        backlight: Pwm::new_output_b(p.PWM_SLICE6, p.PIN_13, PwmConfig::default()),
        buttons: Buttons::new(
            [p.PIN_2.into(), p.PIN_18.into(), p.PIN_16.into(), p.PIN_20.into()],
            [p.PIN_15.into(), p.PIN_17.into(), p.PIN_19.into(), p.PIN_21.into()],
            Some(p.PIN_3.into()),
        ),
        buzzer: None,
        battery: None,
        flash: p.FLASH,
        watchdog: p.WATCHDOG,
    })
}
