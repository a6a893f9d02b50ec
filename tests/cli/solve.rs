//! `huarong solve`: its options, output and exit codes.

use std::io::{Read, Write};

use huarong_core::klotski::Metric;
use huarong_tests::oracle::{Grid, replay};
use huarong_tests::{data, random};
use serde_json::{Value, json};

use crate::{CLASSIC, command, run, run_with_input, strings};

#[test]
fn a_person_sees_the_board_the_optimum_and_named_moves() {
    let ran = run(&["solve", "--file", &data::path("config.txt")]);
    assert_eq!((ran.code, ran.err.as_str()), (0, ""));
    let (first, second) = ran.out.split_once("层拦叠障\n").unwrap();
    assert!(first.starts_with("横刀立马\n") && first.contains("| 马超 |    曹操     | 赵云 |"));
    for (text, moves) in [(first, 81), (second, 62)] {
        assert!(text.contains(&format!("Optimum: {moves} moves.")));
        let numbered: Vec<_> =
            text.lines().filter_map(|line| line.trim().split_once(". ")).collect();
        assert!(numbered.iter().map(|(number, _)| number.parse::<u32>().unwrap()).eq(1..=moves));
        assert!(numbered.last().unwrap().1.starts_with("曹操 "));
    }
}

#[test]
fn a_bent_move_prints_as_its_legs() {
    let ran = run(&["solve", "CCVV/CCVV/.VVV/.VVV/...S", "--to", "CCVV/CCVV/SVVV/.VVV/...."]);
    assert!(
        ran.out.contains("Optimum: 1 move to ") && ran.out.contains("1. 兵 1 left 3, up 2\n"),
        "{}",
        ran.out
    );
}

#[test]
fn json_has_the_documented_keys() {
    let mut record = run(&["solve", "classic", "--json"]).only_record();
    let mut take = |key| record.as_object_mut().unwrap().remove(key).unwrap();
    assert_eq!(strings(&take("path")).len(), 82);
    assert!(take("micros").is_u64());
    assert!((10_000..12_000).contains(&take("expanded").as_u64().unwrap()));
    assert!((120_000..500_000).contains(&take("peak_bytes").as_u64().unwrap()));
    let expected = json!({
        "name": "横刀立马", "layout": CLASSIC, "common_code": "1A9BF0C00", "short_code": "4WVE1",
        "metric": "move", "outcome": "solved", "moves": 81, "algorithm": "astar",
    });
    assert_eq!(record, expected);
}

#[test]
fn every_set_is_solved_in_order_and_every_path_replays() {
    for set in data::SETS {
        for metric in Metric::ALL {
            let ran = run(&[
                "solve",
                "--json",
                "--metric",
                metric.name(),
                "--file",
                &data::path(&format!("{set}.tsv")),
            ]);
            assert_eq!((ran.code, ran.records().len()), (0, data::set(set).len()));
            for (record, known) in ran.records().iter().zip(data::set(set)) {
                assert_eq!(
                    [&record["layout"], &record["moves"]],
                    [&json!(known.grid), &json!(known.optimum(metric))]
                );
                let path = strings(&record["path"]);
                assert_eq!(path.len() as u32, known.optimum(metric).map_or(0, |moves| moves + 1));
                assert!(path.is_empty() || replay(known.grid, &path, metric).is_solved());
            }
        }
    }
}

#[test]
fn threads_change_nothing_but_the_time() {
    let file: String = random::boards(4).take(600).map(|board| format!("{board}\n")).collect();
    let [one, many] = ["1", "7"].map(|threads| {
        run_with_input(&["solve", "--json", "--file", "-", "--threads", threads], &file)
    });
    assert_eq!(many.column("layout"), file.lines().collect::<Value>());
    assert_eq!(
        (one.column("path"), one.column("expanded")),
        (many.column("path"), many.column("expanded"))
    );
}

#[test]
fn unsolvable_and_already_solved_are_answers() {
    let ran = run(&["solve", "走投无路", "..../..../..../.CC./.CC.", "--json"]);
    assert_eq!((ran.code, ran.column("outcome")), (0, json!(["unsolvable", "solved"])));
    assert_eq!(
        (ran.column("moves"), ran.column("path")),
        (json!([null, 0]), json!([[], ["..../..../..../.CC./.CC."]]))
    );
    assert!(run(&["solve", "no way out"]).out.contains("Unsolvable"));
}

#[test]
fn each_algorithm_can_be_chosen() {
    for (algorithm, memory) in
        [("bfs", "1M"), ("astar", "1M"), ("frontier", "64K"), ("two-bit", "16K"), ("ida", "1M")]
    {
        let record =
            run(&["solve", "classic", "--json", "--algorithm", algorithm, "--memory", memory])
                .only_record();
        assert_eq!([&record["algorithm"], &record["moves"]], [&json!(algorithm), &json!(81)]);
        assert_eq!(
            run(&["solve", "classic", "--json", "--algorithm", algorithm]).only_record()["moves"],
            81
        );
    }
}

#[test]
fn a_budget_is_kept_or_said_to_be_too_small() {
    let record = run(&["solve", "classic", "--json", "--memory", "16K"]).only_record();
    assert!(record["moves"] == 81 && record["peak_bytes"].as_u64().unwrap() <= 16384);
    for memory in ["0", "1", "2K"] {
        let ran = run(&["solve", "classic", "--json", "--memory", memory]);
        assert_eq!(
            (ran.code, ran.column("outcome"), ran.column("moves")),
            (3, json!(["out-of-memory"]), json!([null]))
        );
    }
    let ran = run(&["solve", "classic", "--json", "--algorithm", "ida", "--memory", "16K"]);
    assert_eq!((ran.code, ran.column("outcome")), (3, json!(["gave-up"])));
    assert_eq!(run(&["solve", "classic", "nonsense", "--memory", "0"]).code, 1);
}

#[test]
fn to_reaches_exactly_the_layout_and_not_its_mirror_image() {
    let (start, mirrored) = ("VCCV/VCCV/VHHV/VSSV/SS..", "VCCV/VCCV/VHHV/VSSV/..SS");
    let far = "VVVV/VVVV/SSHH/.CCS/.CCS";
    for target in [start, mirrored, far] {
        let record = run(&["solve", start, "--to", target, "--json"]).only_record();
        let expected = Grid::new(start).distance(Metric::Move, |&grid| grid == Grid::new(target));
        assert_eq!(record["moves"], expected.unwrap());
        assert_eq!(replay(start, &strings(&record["path"]), Metric::Move), Grid::new(target));
    }
    // The first has other pieces, and the second lies in another group.
    for target in ["走投无路", "峰回路转"] {
        assert_eq!(
            run(&["solve", CLASSIC, "--to", target, "--json"]).only_record()["outcome"],
            "unsolvable"
        );
    }
    let record = run(&["solve", CLASSIC, "--to", "走投无路", "--json"]).only_record();
    assert_eq!(record["algorithm"], "astar");
    let ran = run(&["solve", CLASSIC, "--to", "1,2"]);
    assert!(
        ran.code == 1
            && ran.out.is_empty()
            && ran.err.contains("--to: \"1,2\": a config line has 20")
    );
}

#[test]
fn wrong_usage_exits_with_2() {
    for args in [
        &["solve"][..],
        &["solve", "classic", "--metric", "hop"],
        &["solve", "classic", "--memory", "lots"],
        &["solve", "classic", "--memory", "9G"],
        &["solve", "classic", "--threads", "0"],
        &["solve", "classic", "--algorithm", "dfs"],
        &["solve", "classic", "--encoding", "klingon"],
        &["generate", "--moves", "9..3"],
        &["generate", "--moves", "3..9", "--count", "0"],
        &["study", "--budgets", "8K,much"],
    ] {
        let ran = run(args);
        assert!(ran.code == 2 && ran.out.is_empty() && ran.err.starts_with("error: "), "{args:?}");
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = command(&["solve", "--file", "-"]).spawn().unwrap();
    child.stdin.take().unwrap().write_all("classic\n".repeat(5000).as_bytes()).unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
