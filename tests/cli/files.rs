//! Level files as people save them, and bad ones.

use std::fs;

use huarong_tests::data;
use serde_json::json;

use crate::{Ran, run, run_with_input};

fn config() -> String {
    fs::read_to_string(data::path("config.txt")).unwrap()
}

fn solve(bytes: impl AsRef<[u8]>, options: &[&str]) -> Ran {
    run_with_input(&[&["solve", "--json", "--file", "-"], options].concat(), bytes)
}

#[track_caller]
fn assert_is_config(ran: &Ran) {
    assert_eq!((ran.code, ran.err.as_str()), (0, ""));
    assert_eq!(
        (ran.column("name"), ran.column("moves")),
        (json!(["横刀立马", "层拦叠障"]), json!([81, 62]))
    );
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let (plain, marked) = (config(), format!("\u{FEFF}{}", config()));
    assert!(plain.ends_with("\r\n"));
    for bytes in [
        plain.replace("\r\n", "\n").into(),
        plain.replace("\r\n", "\r").into(),
        plain.trim_end().into(),
        plain.replace("\r\n", ",\r\n\r\n").into(),
        plain.replace(',', " , ").replace('=', "\u{3000}=\t").into(),
        plain.replace(',', "，").replace('=', "＝").into(),
        plain.replace('\n', "\n\u{FEFF}").into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        marked.into(),
    ] {
        assert_is_config(&solve(&bytes, &[]));
    }
}

#[test]
fn other_encodings_are_read_when_named_and_the_error_says_how() {
    let (gbk, unmarked) =
        (encoding_rs::GBK.encode(&config()).0.into_owned(), utf16(&config(), u16::to_le_bytes));
    assert_is_config(&solve(&gbk, &["--encoding", "GBK"]));
    assert_is_config(&solve(&unmarked, &["--encoding", "utf-16le"]));
    for bytes in [&gbk, &unmarked] {
        let ran = solve(bytes, &[]);
        assert_eq!((ran.code, ran.out.as_str()), (1, ""));
        assert!(
            ran.err.contains("standard input:1: this is not UTF-8")
                && ran.err.contains("--encoding gbk")
        );
    }
}

#[test]
fn undecodable_lines_leave_the_others_to_be_solved() {
    let ran = solve(b"# \xBA\xE1\n\xBA\xE1=4WVE1\nplain=4WVE1\n", &[]);
    assert_eq!((ran.code, ran.column("name")), (1, json!(["plain"])));
    assert!(ran.err.starts_with("huarong: standard input:2: this is not UTF-8"));
}

#[test]
fn a_bad_line_is_reported_with_file_line_and_cause() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("my levels.txt");
    let lines = [
        ("first=classic", ""),
        ("CCCC/CCCC/VHHV/VSSV/S..S", "two 2x2 pieces"),
        ("edge=5,1,-1,4,-1,-1,-1,-1,3,2,-1,6,-1,11,11,-1,3,0,0,11", "runs off the edge"),
        ("", ""),
        ("5,1,-1,4,-1,-1,-1,-1,3,2,-1,6,-1,11,11,-1,-1,0,0,11", "belongs to no piece"),
        ("5,1,-1,4,-1,-1,-1,-1,3,2,-1,6,-1,11,11,-1,11,0,0", "this one has 19"),
        ("last=4WVE1", ""),
    ];
    fs::write(&file, lines.map(|(line, _)| line).join("\r\n")).unwrap();
    let ran = run(&["solve", "--json", "--file", file.to_str().unwrap()]);
    assert_eq!((ran.code, ran.column("name")), (1, json!(["first", "last"])));
    let mut messages = ran.err.lines();
    for (number, (_, cause)) in (1..).zip(lines).filter(|(_, (_, cause))| !cause.is_empty()) {
        let message = messages.next().unwrap();
        assert!(
            message.contains(&format!("my levels.txt:{number}: ")) && message.contains(cause),
            "{message}"
        );
    }
    assert_eq!(messages.collect::<Vec<_>>(), ["huarong: skipped 4 bad inputs; see above"]);
}

#[test]
fn a_source_that_fails_leaves_the_others() {
    let config = data::path("config.txt");
    let ran = run(&[
        "solve",
        "--json",
        "classic",
        &config,
        "--file",
        "missing.txt",
        "--file",
        "-",
        "--file",
        &config,
    ]);
    assert_eq!((ran.code, ran.column("moves")), (1, json!([81, 81, 62])));
    for message in [
        "argument 2: ",
        "use --file",
        "missing.txt: cannot open",
        "standard input: there is no layout",
    ] {
        assert!(ran.err.contains(message), "{message}: {}", ran.err);
    }
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((64 << 20) + 1).unwrap();
    let ran = run(&["solve", "--file", file.path().to_str().unwrap()]);
    assert!(ran.code == 1 && ran.err.contains("the limit for a file is 64 MiB"));
}

#[test]
fn names_stay_text() {
    let (name, file) = ("a\u{1b}[2J\\\"<b>", "a\u{1b}[2J\\\"<b>=4WVE1\nbad=\u{1b}[31m");
    assert_eq!(solve(file, &[]).column("name"), json!([name]));
    let ran = run_with_input(&["solve", "--file", "-"], file);
    assert!(
        ran.out.starts_with("a\\u{1b}[2J")
            && !ran.out.contains('\u{1b}')
            && !ran.err.contains('\u{1b}')
    );
}

#[test]
fn json_escapes_what_a_terminal_would_obey() {
    let name = "横\u{9b}2J\u{202e}\u{2028}x";
    let ran = solve(format!("{name}=4WVE1"), &[]);
    assert!(ran.out.contains(r"横\u009b2J\u202e\u2028x"), "{}", ran.out);
    assert_eq!(ran.column("name"), json!([name]));
}

#[test]
fn no_name_reaches_a_csv_or_a_dot_file() {
    let (folder, level) = (tempfile::tempdir().unwrap(), "=evil(\"];\")=走投无路");
    let [out, dot] = ["", "/dot"].map(|name| format!("{}{name}", folder.path().display()));
    assert_eq!(run(&["study", level, "--budgets", "0", "--out", &out]).code, 0);
    assert_eq!(run(&["explore", level, "--dot", &dot]).code, 0);
    for file in [dot, out + "/study.csv"] {
        assert!(!fs::read_to_string(file).unwrap().contains("evil"));
    }
}

#[test]
fn a_spreadsheet_may_add_a_title_a_note_and_fractions() {
    assert_is_config(&solve(format!("sep=,\n{}", config().replace("1,", "1.0,")), &[]));
    let rows = config().replace('=', "\t");
    assert_is_config(&solve(format!("My levels, 2024\n\nby me\nname\tlayout\n{rows}"), &[]));
    let ran = solve("classic\nname,layout\nsecond,4WVE1", &[]);
    assert_eq!(ran.column("name"), json!(["横刀立马", "second"]));
}

#[test]
fn a_first_line_that_may_be_a_title_or_a_slip_is_said_to_be() {
    let ran = solve("My best levels\nclassic\nclasic", &[]);
    assert_eq!((ran.code, ran.column("moves")), (1, json!([81])));
    let hints: Vec<_> = ran.err.lines().map(|line| line.ends_with("start it with #")).collect();
    assert_eq!(hints, [true, false, false], "{}", ran.err);
}

#[test]
fn a_file_of_nothing_but_bad_lines_is_not_read_to_its_end() {
    let ran = solve("x\n".repeat(200_000), &[]);
    assert!(ran.code == 1 && ran.err.contains(":100001: stopped after 100,000 bad lines"));
    assert_eq!(ran.err.lines().count(), 1002);
}

#[test]
fn convert_keeps_a_name_from_becoming_a_comment() {
    let table = "layout,name\n4WVE1,#1\n4WVE1,Level #2";
    let out = run_with_input(&["convert", "--form", "short", "--file", "-"], table).out;
    assert_eq!(out, "\\u{23}1=4WVE1\nLevel #2=4WVE1\n");
}

#[test]
fn a_line_past_the_limit_is_skipped() {
    let line = |bytes: usize| format!("{}=4WVE1", "n".repeat(bytes - 6));
    let ran = solve(format!("{}\r{}\r\nclassic\nbad", line(65536), line(65537)), &[]);
    assert_eq!((ran.code, ran.column("moves")), (1, json!([81, 81])));
    assert!(ran.err.contains(":2: the limit for a line is 64 KiB") && ran.err.contains(":4: "));
}
