//! Both UF2s, exactly as players get them, in the emulator.

mod faults;
mod hardware;
mod playing;
mod storage;
mod tool;

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use embedded_graphics::pixelcolor::{IntoStorage, Rgb565, Rgb888};
use huarong_sim::script::language::{self, Line};
use huarong_tests::device::{Board, Device};
use tempfile::{TempDir, tempdir};

/// The first level, opened from home and left after two of its three moves.
const BEGUN: &str = "AAA vA<A >A>A";

fn switched_on(board: Board) -> Device {
    let mut device = Device::new(board);
    device.switch_on();
    device
}

fn huarong(folder: &TempDir, args: &[&str]) -> Output {
    let output =
        Command::new(env!("CARGO_BIN_EXE_huarong")).args(args).current_dir(folder).output();
    output.unwrap()
}

/// Runs a script in the simulator, and returns the folder with its screenshots.
fn simulate(script: &str, options: &[&str]) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("script"), script).unwrap();
    let output = huarong(&folder, &[&["script", "script"], options].concat());
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    folder
}

/// A script of the presses that `^v<>ABXY` stand for.
fn presses(buttons: &str) -> String {
    let names = ["up", "down", "left", "right", "a", "b", "x", "y"];
    let lines = buttons.chars().filter_map(|button| "^v<>ABXY".find(button));
    lines.map(|index| format!("press {}\n", names[index])).collect()
}

/// Every pixel must be the simulator's, but for those of a battery mark.
#[track_caller]
fn assert_shows(device: &mut Device, screenshot: &Path) {
    let has_battery = device.board == Board::Picosystem;
    let (due, pixels) = (image::open(screenshot).unwrap().into_rgb8(), device.pixels());
    for ((x, y, due), shown) in due.enumerate_pixels().zip(pixels) {
        let due = Rgb565::from(Rgb888::new(due[0], due[1], due[2])).into_storage();
        let is_battery = has_battery && (222..239).contains(&x) && y < 7;
        assert!(due == shown || is_battery, "{screenshot:?} differs at {x}, {y}: {:?}", device.log);
    }
    let look = device.look();
    assert!(look.is_showing && look.backlight > 0.0);
}

/// The device must show what the simulator does after these presses from an empty save.
#[track_caller]
fn assert_is_as_after(device: &mut Device, buttons: &str) {
    let folder = simulate(&(presses(buttons) + "screenshot due.png"), &[]);
    assert_shows(device, &folder.path().join("due.png"));
}

/// Runs a script on the device's button pins, and compares each screenshot with the simulator's.
#[track_caller]
fn assert_runs_as_simulated(device: &mut Device, script: &str, options: &[&str]) {
    let folder = simulate(script, options);
    for (_, line) in language::lines(script) {
        match line.parse().unwrap() {
            Line::Press(button, times) => (0..times).for_each(|_| _ = device.press(button)),
            Line::Hold(button, ms) => _ = device.hold(button, ms.into()),
            Line::Wait(ms) => _ = device.wait(ms.into()),
            Line::Screenshot(file) => assert_shows(device, &folder.path().join(file)),
            other => panic!("only the simulator can do {other:?}"),
        }
    }
}

#[track_caller]
fn assert_stack_has_room(device: &mut Device) {
    let (used, size) = (device.look().stack_bytes, device.firmware.image.stack_bytes);
    assert!(used > 4096 && used + 8192 <= size, "{used} of {size}");
}

fn count(device: &Device, event: &str) -> usize {
    device.events.iter().filter(|(name, _)| name == event).count()
}
