//! Layouts, level files, maps, tracks, scripts and sizes.

use std::fs;
use std::process::Command;

use fastrand::Rng;
use huarong_core::console::Console;
use huarong_core::klotski::{Form, Layout, LevelFile};
use huarong_sim::readers::{self, TextFile};
use huarong_sim::script::language::{self, Line};
use huarong_tests::random;

use crate::{fuzz, mutated, pick, play_on};

#[rustfmt::skip]
const WORDS: &[&str] = &[
    "", " ", "\t", "\n", "\r", "\r\n", "\n\n", "\u{FEFF}", "\u{A0}", "\u{3000}", "\u{1b}[2J", "\u{202E}",
    "#", " #", "＃", "=", "＝", ",", "，", ";", "\"", "'", "/", ".", "-", "_", "\\", "<", "&", "横", "𝄞", "İ",
    "0", "1", "-1", "11", "255", "256", "65536", "2147483647", "4294967295", "9223372036854775808", ".0",
    "1e308", "1e-320", "nan", "inf", "0x", "name", "layout", "CC", "V", "HH", "S", "G", "P", "K", "MiB",
    "[", "]", "{", "}", "True", "neutral", "\\u0000", "\"\"\"", "[[cities]]\n", "one_way = TRUE, ",
];
const LEVELS: [&str; 3] = [
    include_str!("../data/config.txt"),
    "# mine\nLevel #2 = 4XC8D # hard\n峰回路转\n\ngrid=\nSCCS\nSCCS\nVVVV\nVVVV\n.HH.\n0x1A9BF0C",
    "My levels\nname,layout,par\n\"a, b\",abbc/abbc/deef/dghf/i..j,81\nc,classic,\n",
];
const MAPS: [&str; 2] =
    [include_str!("../data/greedy-trap.toml"), include_str!("../data/three-kingdoms.toml")];
const TRACKS: [&str; 2] = [include_str!("../data/track-42.txt"), "Mine\n. G C\n.,A,P # b\n...\n"];
const SCRIPT: &str = "open klotski a=4WVE1\nopen runner -7\nopen conquest \"a b\"\npress a 3 # c\n\
    hold up 20\nwait 5\nclick 0 239\ndrag 1 2 3 4\nrecord a#.gif\nscreenshot b\nstatus\nopen river";

/// Mostly valid UTF-8, as it is after decoding.
fn text(samples: &[&str], rng: &mut Rng) -> String {
    String::from_utf8_lossy(&mutated(pick(samples, rng).as_bytes(), WORDS, rng)).into()
}

/// The same text with other line ends and a byte order mark, and perhaps in UTF-16.
fn saved_otherwise(text: &str, rng: &mut Rng) -> TextFile {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let text = format!("\u{FEFF}{}", text.replace('\n', pick(&["\r", "\r\n"], rng)));
    let utf16 = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    file(if rng.bool() { utf16 } else { text.into_bytes() }).unwrap()
}

fn file(bytes: impl AsRef<[u8]>) -> Option<TextFile> {
    TextFile::decode("file".into(), bytes.as_ref(), encoding_rs::UTF_8).ok()
}

/// A reader gives the same result for both ways to save a text, and any fault names its line.
fn read_both<T: PartialEq + std::fmt::Debug>(
    text: &str,
    rng: &mut Rng,
    read: impl Fn(TextFile) -> anyhow::Result<T>,
) -> Option<T> {
    let plain = read(file(text)?);
    assert_eq!(plain.as_ref().ok(), read(saved_otherwise(text, rng)).as_ref().ok());
    plain.inspect_err(|error| assert!(error.to_string().starts_with("file:"), "{error}")).ok()
}

#[test]
fn a_layout_that_is_read_is_legal_and_reads_back_from_every_form() {
    let input = |rng: &mut Rng| {
        let layout = Layout::from(random::board(rng.u32(..random::LAYOUTS)));
        text(&[&layout.written(pick(&Form::ALL, rng)).to_string()], rng)
    };
    fuzz(50_000, input, |text, _| match text.parse::<Layout>() {
        Ok(layout) => {
            for form in Form::ALL {
                assert_eq!(layout.written(form).to_string().parse(), Ok(layout.board()));
            }
            true
        }
        Err(error) => error.to_string().is_empty(),
    });
}

#[test]
fn level_files() {
    let read = |file: TextFile| {
        let levels = LevelFile::new(&file.text);
        Ok(levels.map(|level| (level.line, level.name.map(String::from), level.layout)).collect())
    };
    fuzz(
        20_000,
        |rng| text(&LEVELS, rng),
        |text, rng| {
            let levels: Vec<_> = read_both(text, rng, read).unwrap_or_default();
            assert!(levels.is_sorted_by(|one, next| one.0 < next.0));
            levels.iter().all(|level| level.2.is_ok())
        },
    );
}

#[test]
fn tracks() {
    fuzz(
        10_000,
        |rng| text(&TRACKS, rng),
        |text, rng| {
            let track = read_both(text, rng, |file| readers::track(&file));
            track.inspect(|track| assert!(!track.is_empty())).is_some()
        },
    );
}

#[test]
fn scripts() {
    let read = |file: TextFile| {
        let line = |(number, text): (_, &str)| {
            (number, text.parse().map(|line: Line| format!("{line:?}")).map_err(|e| e.to_string()))
        };
        Ok(language::lines(&file.text).map(line).collect())
    };
    fuzz(
        10_000,
        |rng| text(&[SCRIPT], rng),
        |text, rng| {
            let lines: Vec<_> = read_both(text, rng, read).unwrap_or_default();
            lines.iter().all(|line| line.1.is_ok())
        },
    );
}

#[test]
fn sizes() {
    fuzz(
        20_000,
        |rng| text(&["48K", "1.5 MiB", "49152", "1G"], rng),
        |text, _| readers::size(text).inspect(|&bytes| assert!(bytes <= 1 << 30)).is_ok(),
    );
}

/// Gives some numbers extreme values, which changes to bytes would seldom leave valid.
fn with_odd_numbers(map: &str, rng: &mut Rng) -> String {
    let numbers = ["0", "1", "10", "255", "65535", "65536", "1000000", "2147483647", "4294967295"];
    let parts = map.split_inclusive("= ").map(|part| {
        let rest = part.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
        let is_odd = rest.len() < part.len() && rng.usize(..map.len() / 200) == 0;
        if is_odd { format!("{}{rest}", pick(&numbers, rng)) } else { part.into() }
    });
    parts.collect()
}

#[test]
fn a_map_that_is_read_is_played_planned_and_drawn() {
    let folder = tempfile::tempdir().unwrap();
    let input = |rng: &mut Rng| match rng.u8(..8) {
        0 => with_odd_numbers(pick(&MAPS, rng), rng),
        _ => text(&MAPS, rng),
    };
    fuzz(1000, input, |text, rng| {
        let read = |file| readers::map(file).map(|map| format!("{map:?}"));
        if read_both(text, rng, read).is_none() {
            return false;
        }
        let (map, mut memory) = (readers::map(file(text).unwrap()).unwrap(), [0; _]);
        let mut console = Console::new(&mut memory);
        if console.open_conquest("map", map).is_ok() {
            play_on(&mut console, "XX", 10, rng);
        }
        if rng.u8(..4) == 0 {
            fs::write(folder.path().join("map"), text).unwrap();
            let mut huarong = Command::new(env!("CARGO_BIN_EXE_huarong"));
            let ran = huarong.args(["conquest", "map", "--svg", "svg"]).current_dir(&folder);
            let ran = ran.output().unwrap();
            assert!(ran.status.success() && !ran.stdout.contains(&0x1B), "{ran:?}");
            let svg = fs::read_to_string(folder.path().join("svg")).unwrap();
            assert!(roxmltree::Document::parse(&svg).is_ok() && !svg.contains("NaN"));
        }
        true
    });
}
