//! `huarong runner` and `huarong train`.

use huarong_core::runner::network::WEIGHTS;
use serde_json::json;

use crate::{Ran, run, run_with_input, strings};

const TRACK_42: &str = include_str!("../data/track-42.txt");

fn on_track(text: impl AsRef<[u8]>) -> Ran {
    run_with_input(&["runner", "--track", "-", "--json"], text)
}

#[test]
fn a_seed_and_its_file_give_the_published_run() {
    let record = run(&["runner", "--seed", "42", "--json"]).only_record();
    assert_eq!(strings(&record["track"]), TRACK_42.lines().collect::<Vec<_>>());
    assert_eq!((&record["column"], &record["score"]), (&json!(120), &json!(210)));
    assert_eq!(record["actions"].as_str().unwrap().len(), 120);
    assert_eq!(on_track(TRACK_42).only_record(), record);
    assert_eq!(run(&["runner", "--agent", "lookahead:5", "--json"]).only_record()["column"], 91);
}

#[test]
fn seeds_are_java_longs() {
    let track = |seed| run(&["runner", "--seed", seed, "--json"]).only_record()["track"].clone();
    assert_eq!(track("-9223372036854775808"), track("0"));
    assert_eq!(track("9223372036854775807"), track("-1"));
}

#[test]
fn a_crash_is_told_from_exhaustion() {
    let open = format!("{}\n", ".".repeat(101)).repeat(3);
    let blocked = format!("{}G\n", ".".repeat(100)).repeat(3);
    for (track, outcome) in
        [(open, "exhausted"), (blocked, "crashed"), (".\n.\n.".into(), "finished")]
    {
        assert_eq!(on_track(&track).only_record()["outcome"], outcome);
        assert!(run_with_input(&["runner", "--track", "-"], &track).out.contains(outcome));
    }
}

#[test]
fn the_drawing_shows_the_run() {
    let out = run_with_input(&["runner", "--track", "-"], "....C\n.GA..\n.....\n").out;
    assert!(
        out.contains("energy 100\n") && out.contains("finished at column 4: score 10"),
        "{out}"
    );
    assert!(out.contains('$') && out.contains("actions: stay "), "{out}");
}

#[test]
fn a_million_columns_are_finished_and_abridged() {
    let track = ["..CG.P..A.", ".A..C..GP.", "C.P..G.C.."].map(|lane| lane.repeat(100_000) + "\n");
    let ran = run_with_input(&["runner", "--track", "-"], track.concat());
    assert!(ran.out.contains("finished at column 999999") && ran.out.contains("not shown"));
    assert!(ran.out.lines().count() < 60 && ran.out.lines().all(|line| line.len() <= 110));
}

#[test]
fn files_as_people_save_them_read_as_clean_ones() {
    let clean = on_track("..G.C\n.A..P\n.....\n").only_record();
    let saved = "\u{FEFF}# 跑酷\r\n\r\n..g.c  \r\n.a..P # middle\r\n\t\r\n.....";
    let utf16: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(on_track(saved).only_record(), clean);
    assert_eq!(on_track(utf16).only_record(), clean);
    for saved in [
        "My track, no. 1\n\n..G.C\n.A..P\n.....",
        ". . G . C\r. A . . P\r.\t.\t.\u{A0}.\u{3000}.\r",
        "sep=;\n.;.;G;.;C\n.,A,.,.,P,\n,,,,\n\u{FEFF}.....",
    ] {
        assert_eq!(on_track(saved).only_record(), clean, "{saved:?}");
    }
}

#[test]
fn a_bad_file_is_named_with_its_line_and_cause() {
    let too_long = ".".repeat(4_000_001);
    for (text, message) in [
        (&b""[..], ":1: a track has 3 lanes, a line each, but this has 0"),
        (b"...\n\n...\n", ":3: a track has 3 lanes, a line each, but this has 2"),
        (b".\n.\n.\n.\n", ":4: a track has 3 lanes, and this is one more"),
        (
            b"Gap\n...\n...\n...",
            ":4: a track has 3 lanes, and this is one more; if line 1 is a title",
        ),
        (b"Mine\n...\n...", ":1: 'M' in column 0 is not one of . G A C P; if this line is a title"),
        (b"G  C\nA  P\nC  C", ":1: the gaps in this lane could be empty cells"),
        (b"...\r\n...\r.\0.", ":3: this is not UTF-8"),
        (b"# a\n...\n..\n...\n", ":3: this lane has 2 columns, but the first has 3"),
        (b"...\r\n.x.\r\n...\r\n", ":2: 'x' in column 1 is not one of"),
        (b"...\n.\xFF.\n...\n", ":2: this is not UTF-8"),
        (too_long.as_bytes(), ":1: the limit for a track is 4,000,000 columns"),
    ] {
        let ran = on_track(text);
        assert_eq!((ran.code, ran.out.as_str()), (1, ""));
        assert!(ran.err.contains(&format!("standard input{message}")), "{}", ran.err);
    }
}

#[test]
fn wrong_usage_exits_with_2() {
    for options in [
        "--agent lookahead:33",
        "--agent lookahead",
        "--length 0",
        "--streak-cost 256",
        "--seed 9223372036854775808",
        "--compare 5..1",
        "--compare -9223372036854775808..9223372036854775807",
        "--compare 1..2 --agent mcts",
        "--track a --length 9",
    ] {
        let args: Vec<&str> = ["runner"].into_iter().chain(options.split(' ')).collect();
        assert_eq!(run(&args).code, 2, "{options}");
    }
}

#[test]
fn a_comparison_is_the_same_on_any_number_of_threads() {
    let compare = |threads| run(&["runner", "--compare", "-2..3", "--json", "--threads", threads]);
    assert_eq!(compare("1").out, compare("3").out);
    let single = run(&["runner", "--compare", "42..42", "--json"]);
    let columns = single.column("total_columns");
    assert_eq!((&columns[4], &columns[8]), (&json!(91), &json!(120)));
    let table = run(&["runner", "--compare", "42"]).out;
    assert!(strings(&single.column("agent")).iter().all(|agent| table.contains(agent)));
}

#[test]
fn training_reproduces_the_built_in_weights() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("weights.bin");
    assert_eq!(run(&["train", "--out", path.to_str().unwrap()]).code, 0);
    assert!(std::fs::read(path).unwrap() == WEIGHTS);
}
