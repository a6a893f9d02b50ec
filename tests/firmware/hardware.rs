//! Buttons, light, sound and battery.

use huarong_core::console::Button;
use huarong_core::klotski::Direction;
use huarong_tests::device::{Board, Device};
use serde_json::json;

use crate::{assert_is_as_after, assert_runs_as_simulated, presses, switched_on};

const DOWN: Button = Button::Pad(Direction::Down);

#[test]
fn a_bouncing_contact_is_one_press() {
    let mut device = switched_on(Board::Picosystem);
    for is_down in [true, false] {
        for bounce in 0..7 {
            device.set(DOWN, is_down ^ (bounce % 2 == 1)).wait(1.0);
        }
        device.wait(60.0);
    }
    assert_is_as_after(&mut device, "v");
}

#[test]
fn a_held_pad_repeats_as_in_the_simulator() {
    let script = presses("AA") + "hold down 660\nwait 100\nscreenshot list.png";
    assert_runs_as_simulated(&mut switched_on(Board::PicoLcd), &script, &[]);
}

#[test]
fn pressing_the_stick_in_is_a() {
    let mut device = switched_on(Board::PicoLcd);
    device.ask::<()>(json!({ "do": "button", "index": 8, "isDown": true }));
    assert_eq!(device.until("settled").screen(), "lobby");
}

#[test]
fn the_backlight_follows_its_setting_dims_and_sleeps() {
    for board in Board::ALL {
        let mut device = switched_on(board);
        assert_eq!(device.look().backlight, 1.0);
        let set = device.press_all("^^A vv<").look().backlight;
        assert!((0.5..0.8).contains(&set), "{set}");

        let asleep_ms = device.asleep_ms;
        assert_eq!(device.wait(59_000.0).look().backlight, set);
        assert!(device.asleep_ms - asleep_ms > 58_980.0, "the processor waits for interrupts");
        assert!((0.001..0.05).contains(&device.wait(2000.0).look().backlight));
        assert_eq!(device.press_all("^").look().backlight, set);

        let look = device.wait(181_000.0).look();
        assert!(!look.is_showing && look.backlight == 0.0);
        // The press that wakes it is not a move.
        device.wait(600_000.0).hold(Button::B, 60.0).wait(100.0);
        assert_is_as_after(&mut device, "^^A vv< ^");
        assert_eq!((device.look().backlight, crate::count(&device, "restart")), (set, 0));
    }
}

#[test]
fn the_picosystem_beeps_unless_it_is_muted() {
    let pitch = |device: &mut Device| {
        let hertz = device.set(DOWN, true).until("settled").wait(1.0).look().hertz;
        assert_eq!(device.wait(60.0).set(DOWN, false).wait(60.0).look().hertz, 0.0);
        hertz
    };
    let mut device = switched_on(Board::Picosystem);
    assert!((pitch(&mut device) - 1568.0).abs() < 5.0);
    assert_eq!(pitch(device.press_all("vvvA vA")), 0.0);
}

#[test]
fn the_battery_mark_follows_the_voltage() {
    let mut device = Device::new(Board::Picosystem);
    for (millivolts, bars) in [(4200, 4), (3700, 3), (3300, 2), (2950, 1), (2700, 0)] {
        device.ask::<()>(json!({ "do": "battery", "millivolts": millivolts }));
        let row = &device.switch_on().pixels()[3 * 240..];
        assert_eq!((0..4).filter(|bar| row[224 + 3 * bar] != row[223]).count(), bars);
    }
}
