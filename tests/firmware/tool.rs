//! `cargo firmware` and `huarong pack`.

use std::fs;

use huarong_firmware_tool::drive::flash;
use huarong_tests::device::{Board, Firmware};
use tempfile::tempdir;

use crate::huarong;

#[test]
fn each_image_fits_in_a_mebibyte_and_has_no_allocator() {
    for Firmware { image, symbols, .. } in Board::ALL.map(Firmware::of) {
        assert!(image.flash_bytes <= 1 << 20, "{}", image.flash_bytes);
        assert!(image.static_bytes + image.stack_bytes <= 264 * 1024);
        assert!(!symbols.iter().any(|(_, name)| name.contains("rust_alloc")));
    }
}

#[test]
fn flashing_copies_to_the_one_drive_that_is_a_board() {
    let folders = [(); 3].map(|()| tempdir().unwrap());
    let drives = folders.each_ref().map(|folder| folder.path().to_owned());
    let uf2 = &Firmware::of(Board::PicoLcd).image.uf2;
    let info = |drive: usize, id| {
        fs::write(drives[drive].join("INFO_UF2.TXT"), format!("Board-ID: {id}\n"))
    };

    info(0, "RP2350").unwrap();
    assert!(flash(Board::PicoLcd, uf2, &drives).unwrap_err().to_string().contains("hold BOOTSEL"));
    assert!(flash(Board::Picosystem, uf2, &drives).unwrap_err().to_string().contains("hold X"));
    info(1, "RPI-RP2").unwrap();
    assert_eq!(flash(Board::PicoLcd, uf2, &drives).unwrap(), drives[1]);
    assert!(fs::read(drives[1].join("huarong.uf2")).unwrap() == fs::read(uf2).unwrap());
    info(2, "RPI-RP2").unwrap();
    assert!(
        flash(Board::PicoLcd, uf2, &drives).unwrap_err().to_string().contains("several boards")
    );
}

#[test]
fn pack_keeps_the_good_levels_and_never_overwrites_its_input() {
    let folder = tempdir().unwrap();
    let (file, uf2) = (folder.path().join("mine.txt"), folder.path().join("levels.uf2"));
    for (text, args, cause, is_written) in [
        ("bad=1,2", &[][..], "mine.txt:1: ", false),
        (&"classic\n".repeat(1001), &[], "holds 1000 levels, but this file has more", false),
        ("classic", &["--out", "./mine.txt"], "is the level file itself", false),
        ("classic\nbad=1,2", &[], "mine.txt:2: ", true),
    ] {
        fs::write(&file, text).unwrap();
        let output = huarong(&folder, &[&["pack", "mine.txt"], args].concat());
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(1) && message.contains(cause), "{message}");
        assert_eq!((uf2.exists(), fs::read_to_string(&file).unwrap().as_str()), (is_written, text));
    }
}
