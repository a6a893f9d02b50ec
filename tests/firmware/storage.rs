//! Saves and level packs in the flash.

use std::fs;

use huarong_tests::data;
use huarong_tests::device::{Board, Device};
use huarong_tests::flash::fullest_save;
use huarong_uf2::SAVE;
use serde_json::json;
use tempfile::{NamedTempFile, TempDir, tempdir};

use crate::{
    BEGUN, assert_is_as_after, assert_runs_as_simulated, assert_shows, assert_stack_has_room,
    count, huarong, presses, simulate, switched_on,
};

/// A resumed game starts with the cursor on 曹操.
const AS_RESUMED: &str = "^<";

#[test]
fn progress_survives_a_reset_a_level_pack_and_a_reflash() {
    let folder = tempdir().unwrap();
    let levels =
        huarong(&folder, &["generate", "--moves", "5..90", "--count", "998", "--seed", "1"]).stdout;
    let file = folder.path().join("levels.txt");
    fs::write(&file, [fs::read(data::path("config.txt")).unwrap(), b"\n".into(), levels].concat())
        .unwrap();
    assert!(huarong(&folder, &["pack", "levels.txt", "--out", "levels.uf2"]).status.success());

    for board in Board::ALL {
        let mut device = switched_on(board);
        device.press_all(BEGUN).until("saved").switch_on();
        assert_is_as_after(&mut device, &format!("{BEGUN} {AS_RESUMED}"));
        device.copy(&folder.path().join("levels.uf2"));
        device.copy(&device.firmware.image.uf2);
        device.switch_on();

        // The simulator, given the device's save and the same file, goes on in the same way.
        let save = folder.path().join("save");
        fs::write(&save, save_of(&mut device, &folder)).unwrap();
        let script = presses("AvvA B")
            + "screenshot won.png\n"
            + &presses("B vA")
            + "screenshot first.png\n"
            + &presses("^")
            + "screenshot last.png\n"
            + &presses("AX")
            + "screenshot hint.png";
        let options = ["--save", save.to_str().unwrap(), "--levels", file.to_str().unwrap()];
        assert_runs_as_simulated(&mut device, &script, &options);
        assert_eq!(device.screen(), "klotski");
    }
}

fn save_of(device: &mut Device, folder: &TempDir) -> Vec<u8> {
    let file = folder.path().join("flash");
    device.ask::<()>(json!({ "do": "dump", "file": file }));
    fs::read(file).unwrap()[SAVE.start as usize..].to_vec()
}

#[test]
fn a_damaged_pack_is_ignored_with_a_message() {
    let folder = tempdir().unwrap();
    assert!(huarong(&folder, &["pack", &data::path("config.txt")]).status.success());
    let file = folder.path().join("levels.uf2");
    let mut uf2 = fs::read(&file).unwrap();
    uf2[32 + 20] ^= 1;
    fs::write(&file, uf2).unwrap();

    let mut device = Device::new(Board::PicoLcd);
    device.copy(&file);
    assert_eq!(device.switch_on().screen(), "notice");
    assert!(device.log.iter().any(|line| line == "level pack: Damaged"), "{:?}", device.log);
    assert_is_as_after(device.press_all("A A"), "A");
}

#[test]
fn a_cut_during_a_program_leaves_the_old_state() {
    for board in Board::ALL {
        let mut device = switched_on(board);
        device
            .press_all(BEGUN)
            .until("saved")
            .ask::<()>(json!({ "do": "cut", "during": "program" }));
        assert!(!device.press_all("B").until("saved").is_powered);
        assert_is_as_after(device.switch_on(), &format!("{BEGUN} {AS_RESUMED}"));
        device.press_all("B").until("saved").switch_on();
        assert_is_as_after(&mut device, "AAA vA<A ^>");
    }
}

fn about_to_erase(board: Board) -> Device {
    let mut device = Device::new(board);
    device.put(SAVE.start, &fullest_save());
    device.switch_on();
    device
}

/// The device must show what the simulator does after these presses from the same save.
#[track_caller]
fn assert_goes_on(device: &mut Device, buttons: &str) {
    let save = NamedTempFile::new().unwrap();
    fs::write(&save, fullest_save()).unwrap();
    let options = ["--save", save.path().to_str().unwrap()];
    let folder = simulate(&(presses(buttons) + "screenshot due.png"), &options);
    assert_shows(device, &folder.path().join("due.png"));
}

#[test]
fn a_cut_during_an_erase_leaves_the_old_state() {
    for board in Board::ALL {
        let mut device = about_to_erase(board);
        device.ask::<()>(json!({ "do": "cut", "during": "erase" }));
        assert!(!device.press_all("B").until("saved").is_powered);
        assert_goes_on(device.switch_on(), "");
        device.press_all("BB").until("saved").switch_on().press_all("Y vvvA");
        assert_goes_on(&mut device, "BB Y vvvA");
        assert_stack_has_room(&mut device);
    }
}

#[test]
fn a_tap_during_an_erase_is_not_lost() {
    let mut device = about_to_erase(Board::Picosystem);
    device.ask::<()>(json!({ "do": "tap during erase", "index": 7 }));
    device.press_all("B").until("saved").wait(100.0);
    assert_eq!((count(&device, "erase"), device.screen()), (1, "menu"));
    assert_goes_on(&mut device, "BY");
}
