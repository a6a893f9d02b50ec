//! The Pimoroni PicoSystem.

#![no_std]
#![no_main]

use embassy_rp::spi::Spi;
use huarong_firmware::{Battery, Board, Buttons, Interrupts, Panel, Pwm, PwmConfig, spi_config};

#[cortex_m_rt::entry]
fn main() -> ! {
    let p = embassy_rp::init(Default::default());
    let spi = Spi::new_txonly(p.SPI0, p.PIN_6, p.PIN_7, p.DMA_CH0, Interrupts, spi_config());
    huarong_firmware::run(Board {
        name: "picosystem",
        panel: Panel::new(spi, [p.PIN_5.into(), p.PIN_9.into(), p.PIN_4.into()], 0x04),
        backlight: Pwm::new_output_a(p.PWM_SLICE6, p.PIN_12, PwmConfig::default()),
        buttons: Buttons::new(
            [p.PIN_23.into(), p.PIN_20.into(), p.PIN_22.into(), p.PIN_21.into()],
            [p.PIN_18.into(), p.PIN_19.into(), p.PIN_17.into(), p.PIN_16.into()],
            None,
        ),
        buzzer: Some(Pwm::new_output_b(p.PWM_SLICE5, p.PIN_11, PwmConfig::default())),
        battery: Some(Battery::new(p.ADC, p.PIN_26, 3, 2800..4100)),
        flash: p.FLASH,
        watchdog: p.WATCHDOG,
    })
}
