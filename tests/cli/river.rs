//! `huarong river`, and both later games by script.

use std::fs;

use serde_json::json;
use tempfile::tempdir;

use crate::{run, run_with_input};

#[test]
fn the_classic_river_is_the_default() {
    let record = run(&["river", "--json"]).only_record();
    for (key, due) in [("crossings", 11), ("solutions", 4), ("states", 16), ("edges", 17)] {
        assert_eq!(record[key], due);
    }
    assert_eq!(
        (&record["outcome"], record["path"].as_array().unwrap().len()),
        (&json!("solved"), 12)
    );
    assert_eq!(record["path"][11], json!({ "priests": 0, "devils": 0, "boat": "far" }));
    assert!(run(&["river"]).out.contains("Optimum: 11 crossings, in 4 ways."));
}

#[test]
fn what_cannot_be_done_or_counted_is_said() {
    let record = run(&["river", "--priests", "4", "--devils", "4", "--json"]).only_record();
    assert_eq!(
        (&record["outcome"], &record["crossings"], &record["path"]),
        (&json!("unsolvable"), &json!(null), &json!([]))
    );
    assert!(run(&["river", "--priests", "1"]).out.contains("outnumbered from the start"));

    let huge = ["river", "--priests", "100", "--devils", "50", "--boat", "3"];
    assert!(run(&huge).out.contains("too many ways to count"));
    let record = run(&[&huge[..], &["--json"]].concat()).only_record();
    assert_eq!((&record["solutions"], &record["too_many_solutions"]), (&json!(null), &json!(true)));
    for bad in [["--priests", "101"], ["--boat", "0"], ["--boat", "21"], ["--devils", "-1"]] {
        assert_eq!(run(&[&["river"], &bad[..]].concat()).code, 2);
    }
}

#[test]
fn the_drawings_mark_the_optimal_routes() {
    let folder = tempdir().unwrap();
    let [dot, svg] = ["a.dot", "a.svg"].map(|name| folder.path().join(name).display().to_string());
    assert_eq!(run(&["river", "--dot", &dot, "--svg", &svg]).code, 0);
    let (dot, svg) = (fs::read_to_string(dot).unwrap(), fs::read_to_string(svg).unwrap());
    // Eleven crossings, two of whose pairs can be made in two ways.
    assert_eq!([" -- ", "penwidth=3", "gold"].map(|part| dot.matches(part).count()), [17, 15, 14]);
    let svg = roxmltree::Document::parse(&svg).unwrap();
    let lines = || svg.descendants().filter(|node| node.has_tag_name("line"));
    assert_eq!(
        (
            lines().count(),
            lines().filter(|line| line.attribute("stroke-width") == Some("3")).count()
        ),
        (17, 15)
    );
}

#[test]
fn the_river_is_lost_and_won_by_script() {
    let ran = run_with_input(
        &["script", "-"],
        "open river\npress right\npress a\nstatus\npress b\npress x 22\nstatus",
    );
    assert_eq!(ran.column("lost"), json!([true, false]));
    assert_eq!((ran.column("won"), ran.column("moves")), (json!([false, true]), json!([1, 11])));
}

#[test]
fn a_run_is_lost_and_won_by_script() {
    let best = run(&["runner", "--seed", "7", "--json"]).only_record();
    let presses = best["actions"].as_str().unwrap().chars().map(|action| {
        format!("press {}\n", ["right", "a", "b", "up", "down"][".JSUD".find(action).unwrap()])
    });
    let script = format!(
        "open runner 7\npress right\nwait 30000\nstatus\nopen runner 7\n{}status",
        presses.collect::<String>()
    );
    let ran = run_with_input(&["script", "-"], script);
    assert_eq!(ran.column("outcome"), json!(["crashed", "finished"]));
    let won = &ran.records()[1];
    assert_eq!(
        (&won["score"], &won["best_score"], &won["helped"]),
        (&best["score"], &best["score"], &json!(false))
    );
}
