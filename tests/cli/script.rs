//! `huarong script` and `solve --gif`.

use std::fs;
use std::path::Path;

use huarong_tests::data;
use serde_json::json;
use tempfile::{TempDir, tempdir};

use crate::{CLASSIC, Ran, command, finish, run, run_with_input};

const SCREENS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/screens");

fn script(text: impl AsRef<[u8]>) -> Ran {
    run_with_input(&["script", "-"], text)
}

fn script_in(folder: &TempDir, options: &[&str], text: impl AsRef<[u8]>) -> Ran {
    finish(command(&["script", "-"]).args(options).current_dir(folder), text)
}

fn pixels(file: impl AsRef<Path>) -> Vec<u8> {
    let picture = image::open(&file).unwrap_or_else(|error| panic!("{:?}: {error}", file.as_ref()));
    assert_eq!((picture.width(), picture.height()), (240, 240));
    picture.into_rgb8().into_raw()
}

/// The last picture of a GIF, its number of frames and its length in milliseconds.
fn film(file: impl AsRef<Path>) -> (Vec<u8>, usize, u32) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let (mut picture, mut frames, mut ms) = (vec![0; 240 * 240 * 3], 0, 0);
    for frame in options.read_info(fs::File::open(file).unwrap()).unwrap() {
        let frame = frame.unwrap();
        for (at, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0) {
            let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
            let place = (top + at / width) * 240 + left + at % width;
            picture[3 * place..][..3].copy_from_slice(&pixel[..3]);
        }
        assert!(frame.delay >= 2);
        (frames, ms) = (frames + 1, ms + 10 * u32::from(frame.delay));
    }
    (picture, frames, ms)
}

/// A GIF has 256 colours to a frame, so it is close to the screen and no more.
fn difference(one: &[u8], other: &[u8]) -> f64 {
    one.iter().zip(other).map(|(a, b)| f64::from(a.abs_diff(*b))).sum::<f64>() / one.len() as f64
}

/// `BLESS=1` replaces the references.
#[test]
fn every_screen_is_as_its_reference_in_both_languages() {
    for (language, choice) in [("en", ""), ("zh", "press up\npress a")] {
        let (folder, levels) = (tempdir().unwrap(), format!("{SCREENS}/levels.txt"));
        for (name, options, code) in [
            ("tour", &[][..], 0),
            ("river", &[], 0),
            ("runner", &[], 0),
            ("conquest", &[], 0),
            ("campaign", &[], 0),
            ("moments", &["--levels", &levels], 1),
        ] {
            let save = ["--save", &format!("{name}.save")];
            assert_eq!(script_in(&folder, &save, choice).code, 0);
            let text = fs::read(format!("{SCREENS}/{name}.txt")).unwrap();
            let ran = script_in(&folder, &[&save, options].concat(), text);
            assert_eq!(ran.code, code, "{}", ran.err);
        }
        let references = Path::new(SCREENS).join(language);
        let pictures = |folder: &Path| {
            let names = fs::read_dir(folder).unwrap().map(|file| file.unwrap().file_name());
            let names = names.filter(|name| name.as_encoded_bytes().ends_with(b".png"));
            names.collect::<std::collections::BTreeSet<_>>()
        };
        for name in pictures(folder.path()) {
            let (made, reference) = (folder.path().join(&name), references.join(&name));
            let is_same = reference.exists() && pixels(&made) == pixels(&reference);
            if !is_same && std::env::var_os("BLESS").is_some() {
                fs::copy(&made, &reference).unwrap();
            }
            assert!(pixels(made) == pixels(&reference), "{reference:?} differs");
        }
        assert_eq!(pictures(folder.path()), pictures(&references));
    }
}

#[test]
fn classic_is_won_in_81_by_hints() {
    let ran = script("open klotski 横刀立马\nstatus\npress x\nstatus\npress x 161\nstatus");
    assert_eq!(ran.column("screen"), json!(["klotski", "klotski", "victory"]));
    assert_eq!(ran.column("moves"), json!([0, 0, 81]));
    assert_eq!(ran.column("par"), json!([81, 81, 81]));
    assert_eq!(ran.column("won"), json!([false, false, true]));
    assert_eq!(ran.column("moves_left"), json!([null, 81, null]));
    assert_eq!(ran.records()[0]["layout"], CLASSIC);
}

#[test]
fn a_level_is_won_by_clicks_and_drags() {
    let moves = "click 66 186\nclick 26 186\ndrag 106 186 146 186\ndrag 86 86 86 166";
    let game = script(format!("press a 3\n{moves}\nstatus")).only_record();
    assert_eq!(
        (&game["won"], &game["moves"], &game["helped"]),
        (&json!(true), &json!(3), &json!(false))
    );
}

#[test]
fn a_script_reads_the_same_however_it_was_saved() {
    let clean = "open klotski classic\npress x 4\nstatus\n";
    let messy = "\u{FEFF}# a title\r\n\r\n  OPEN  Klotski\tclassic \r\nPress X 4 # twice\r\nSTATUS";
    let utf16: Vec<u8> = messy.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let expected = script(clean).only_record();
    for variant in [messy.as_bytes(), &utf16, clean.replace('\n', "\r").as_bytes()] {
        assert_eq!(script(variant).only_record(), expected);
    }
}

#[test]
fn a_bad_line_is_named_and_the_others_still_run() {
    for (line, cause) in [
        ("jump", "\"jump\" is not a command"),
        ("press z", "\"z\" is not a button"),
        ("press a -1", "TIMES is a whole number from 0 to 100000"),
        ("hold a", "expected `hold BUTTON MS`"),
        ("wait 99999999999", "MS is a whole number"),
        ("click 240 0", "X is a whole number from 0 to 239"),
        ("open chess", "no game called \"chess\""),
        ("open runner x", "SEED is a whole number"),
        ("open klotski 1,2,3", "this one has 3"),
        ("open conquest nowhere.toml", "nowhere.toml: cannot open"),
        ("open conquest Cargo.toml", "Cargo.toml:"),
    ] {
        let ran = script(format!("status\n{line}\nstatus"));
        assert_eq!((ran.code, ran.column("screen")), (1, json!(["home", "home"])));
        assert!(ran.err.contains("standard input:2: ") && ran.err.contains(cause), "{}", ran.err);
    }
    let titled = script("My tour\npres a\n\u{FEFF}status");
    assert_eq!(
        (titled.column("screen"), titled.err.matches("title").count()),
        (json!(["home"]), 1)
    );
    let ran = script("screenshot /no/such/folder/a.png");
    assert!(
        ran.code == 1 && ran.err.contains(":1: cannot write /no/such/folder/a.png"),
        "{}",
        ran.err
    );
}

#[test]
fn a_save_file_is_resumed_even_if_it_was_cut_short() {
    let (folder, save) = (tempdir().unwrap(), ["--save", "game.save"]);
    let first = script_in(&folder, &save, "open klotski classic\npress x 6\nstatus").only_record();
    let file = folder.path().join(save[1]);
    fs::write(&file, &fs::read(&file).unwrap()[..5000]).unwrap();
    let ran = script_in(&folder, &save, "status\npress b");
    assert_eq!((&ran.only_record()["layout"], &first["moves"]), (&first["layout"], &json!(3)));
    assert_eq!(script_in(&folder, &save, "status").only_record()["moves"], 2);
    assert_eq!(script_in(&folder, &[], "status").only_record()["screen"], "home");
}

#[test]
fn a_file_that_is_no_save_or_is_in_use_is_left_alone() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("notes"), "my notes").unwrap();
    let ran = script_in(&folder, &["--save", "notes"], "press a 3");
    assert!(ran.code == 1 && ran.err.contains("notes: this is not a huarong save"), "{}", ran.err);
    assert_eq!(fs::read(folder.path().join("notes")).unwrap(), b"my notes");

    let other = fs::File::create(folder.path().join("busy")).unwrap();
    other.lock().unwrap();
    let ran = script_in(&folder, &["--save", "busy"], "press a 3");
    assert!(ran.code == 1 && ran.err.contains("another huarong"), "{}", ran.err);
}

#[test]
fn a_level_file_is_listed_and_one_past_the_limit_is_refused() {
    let folder = tempdir().unwrap();
    let open_second = "press a\npress down\npress a\npress down\npress a\nstatus";
    let game =
        script_in(&folder, &["--levels", &data::path("config.txt")], open_second).only_record();
    assert_eq!((&game["par"], &game["text"].to_string().contains("层拦叠障")), (&json!(62), &true));

    fs::write(folder.path().join("many.txt"), "4WVE1\n".repeat(1001)).unwrap();
    let ran = script_in(&folder, &["--levels", "many.txt"], "status");
    assert_eq!((ran.code, ran.column("screen")), (1, json!(["notice"])));
    assert!(ran.err.contains("holds 1000 levels, but this file has more"), "{}", ran.err);
}

#[test]
fn a_recording_lasts_as_long_as_the_script_and_ends_as_the_screen_does() {
    let folder = tempdir().unwrap();
    let text =
        "open klotski classic\nrecord a b.gif\nwait 1000\npress x 6\nwait 2000\nscreenshot end.png";
    let films = [0, 1].map(|_| {
        assert_eq!(script_in(&folder, &[], text).code, 0);
        fs::read(folder.path().join("a b.gif")).unwrap()
    });
    assert!(films[0] == films[1], "every run gives the same frames");
    let (end, frames, ms) = film(folder.path().join("a b.gif"));
    assert!(frames > 15 && (3360..4200).contains(&ms), "{frames} frames, {ms} ms");
    assert!(difference(&end, &pixels(folder.path().join("end.png"))) < 1.5);
}

#[test]
fn solve_draws_its_solution_in_any_metric() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("solution.gif");
    let draw = |options: &[&str]| {
        let ran = run(&[&["solve", "--json", "--gif", file.to_str().unwrap()], options].concat());
        (ran.only_record()["moves"].as_u64(), film(&file))
    };
    let level = "VHHV/VCCV/SCCS/..../.SS.";
    let ((moves, by_move), (steps, by_step)) = (draw(&[level]), draw(&[level, "--metric", "step"]));
    assert_eq!((moves, steps), (Some(3), Some(4)));
    assert!(by_move.1 > 20 && by_step.2 > by_move.2);

    // An unsolvable layout stands still, as the console draws it.
    let (_, (picture, frames, _)) = draw(&["走投无路"]);
    script_in(&folder, &[], "open klotski 走投无路\nscreenshot still.png");
    let above_the_keys = ..3 * 240 * 224;
    let still = pixels(folder.path().join("still.png"));
    assert!(frames == 1 && difference(&picture[above_the_keys], &still[above_the_keys]) < 1.5);

    let ran = run(&["solve", "classic", "AXCZN", "--gif", file.to_str().unwrap()]);
    assert!(ran.code == 1 && ran.err.contains("one layout, but 2 were given"), "{}", ran.err);
}
