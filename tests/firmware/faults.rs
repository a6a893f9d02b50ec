//! Whatever goes wrong, the board restarts and the player can go on.

use huarong_tests::device::{Board, Device};
use serde_json::json;

use crate::{BEGUN, assert_is_as_after, count, switched_on};

/// Thumb code that calls a function of the firmware with the address of zeros as its argument.
fn call(device: &Device, function: &str) -> Vec<u32> {
    let address = device.firmware.address(function) | 1;
    // ldr r0, zeros; ldr r1, address; bx r1; nop
    vec![0x4801, 0x4902, 0x4708, 0xBF00, 0x0800, 0x5010, address & 0xFFFF, address >> 16]
}

#[test]
fn every_kind_of_fault_restarts_into_the_saved_game() {
    for board in Board::ALL {
        let mut device = switched_on(board);
        device.press_all(BEGUN).until("saved");
        let while_drawing = device.firmware.address("art::draw_brackets");
        let faults = [
            (call(&device, "option::unwrap_failed"), "panic at"),
            (vec![], "hard fault at 0x"),
            // cpsid i; wfi; b .-2
            (vec![0xB672, 0xBF30, 0xE7FD], "restarted by the watchdog"),
            // push {r0-r7}; b .-2
            (vec![0xB4FF, 0xE7FD], "restarted by the watchdog"),
        ];
        for (restarts, (code, message)) in (1..).zip(faults) {
            let before = device.log.len();
            device
                .ask::<()>(json!({ "do": "trap", "trap": { "at": while_drawing, "code": code } }));
            device
                .hold(huarong_core::console::Button::ALL[0], 5.0)
                .ask::<()>(json!({ "do": "trap", "trap": null }));
            device.until("settled");
            assert_eq!(count(&device, "restart"), restarts);
            assert!(
                device.log[before..].iter().any(|line| line.starts_with(message)),
                "{:?}",
                device.log
            );
            assert_is_as_after(device.wait(10.0), &format!("{BEGUN} ^<"));
        }
    }
}

#[test]
fn a_saved_game_that_causes_a_fault_is_left_out_and_the_results_are_kept() {
    let mut device = switched_on(Board::Picosystem);
    device.press_all(BEGUN).press_all("^<AvvA A").until("saved");
    let trap = json!({ "at": device.firmware.address("art::draw_brackets"), "code": [] });
    device.ask::<()>(json!({ "do": "trap", "trap": trap }));
    assert_eq!(device.switch_on().screen(), "notice");
    assert_eq!(count(&device, "restart"), 2);
    device.press_all("A").until("saved").switch_on().press_all("AA");
    assert_eq!(count(&device, "restart"), 2);
    assert_is_as_after(&mut device, &format!("{BEGUN} ^<AvvA B v"));
}

#[test]
fn a_save_that_cannot_even_be_loaded_is_left_alone() {
    let mut device = switched_on(Board::PicoLcd);
    device.press_all(BEGUN).until("saved");
    let trap = json!({ "at": device.firmware.address("Shell<T>::load_save"), "code": [] });
    device.ask::<()>(json!({ "do": "trap", "trap": trap }));
    let programs = count(&device, "program");
    assert_eq!(device.switch_on().screen(), "notice");
    assert_eq!(device.press_all("A AAA XX").wait(2000.0).screen(), "klotski");
    assert_eq!((count(&device, "restart"), count(&device, "program")), (4, programs));
}
