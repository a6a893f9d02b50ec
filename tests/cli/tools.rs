//! The commands besides `solve`.

use std::collections::HashSet;
use std::fs;

use huarong_core::klotski::Metric;
use huarong_tests::data;
use huarong_tests::oracle::Grid;
use serde_json::json;

use crate::{CLASSIC, run, run_with_input, strings};

#[test]
fn layouts_lists_names_that_solve_takes() {
    let listed = run(&["layouts", "--json"]);
    let solved = run(&[&["solve", "--json"], &*strings(&listed.column("english"))].concat());
    assert_eq!(
        (solved.column("name"), solved.column("layout")),
        (listed.column("name"), listed.column("layout"))
    );
    assert_eq!(run(&["layouts"]).out.lines().count(), 39);
}

#[test]
fn convert_writes_a_level_file_in_each_form() {
    let source = data::path("traditional.tsv");
    let expected = run(&["convert", "--file", &source]).out;
    assert!(expected.starts_with(&format!("横刀立马={CLASSIC}\n")));
    for form in ["piece", "arrow", "config", "common", "short"] {
        let converted = run(&["convert", "--file", &source, "--form", form]).out;
        assert_ne!(converted, expected);
        assert_eq!(run_with_input(&["convert", "--file", "-"], converted).out, expected);
    }
}

#[test]
fn explore_agrees_with_the_oracle() {
    let record = run(&["explore", "classic", "--json"]).only_record();
    assert_eq!([&record["group_size"], &record["moves"]], [25_955, 81]);
    assert_eq!(run(&["explore", "插翅难飞", "--json"]).only_record()["group_size"], 81_340);

    let (mut layers, mut seen) =
        (vec![vec![Grid::new(CLASSIC)]], HashSet::from([Grid::new(CLASSIC)]));
    while let Some(layer) = layers.last().filter(|layer| !layer.is_empty()) {
        layers.push(
            layer
                .iter()
                .flat_map(|grid| grid.successors(Metric::Move))
                .filter(|&grid| seen.insert(grid))
                .collect(),
        );
    }
    let listed = |key| strings(&record[key]).into_iter().map(Grid::new).collect::<HashSet<_>>();
    assert_eq!(
        listed("nearest_goals"),
        layers[81].iter().copied().filter(Grid::is_solved).collect()
    );
    assert_eq!(listed("furthest"), layers[layers.len() - 2].iter().copied().collect());
    assert_eq!(record["furthest_moves"], layers.len() - 2);
}

#[test]
fn explore_draws_every_layout_and_move_once() {
    let (file, start) = (tempfile::NamedTempFile::new().unwrap(), "VCCV/VCCV/VVSV/VVSV/S..S");
    let ran = run(&["explore", start, "--dot", file.path().to_str().unwrap()]);
    assert!(ran.code == 0 && ran.out.contains("None of them is solved."));
    let (dot, group) =
        (fs::read_to_string(file).unwrap(), Grid::new(start).group().collect::<Vec<_>>());
    assert_eq!(dot.matches("[label=").count(), group.len());
    assert_eq!(
        2 * dot.matches(" -- ").count(),
        group.iter().map(|grid| grid.successors(Metric::Move).len()).sum::<usize>()
    );
}

#[test]
fn census_reproduces_the_reference_in_every_metric() {
    for metric in Metric::ALL {
        let record = run(&["census", "--json", "--metric", metric.name()]).only_record();
        let expected = data::census(metric);
        assert_eq!([&record["layouts"], &record["solvable"]], [29_334_498, 28_913_089]);
        assert_eq!(record["histogram"], json!(expected));
        assert_eq!(strings(&record["hardest"]).len() as u64, expected[expected.len() - 1]);
        for hardest in strings(&record["hardest"]) {
            assert_eq!(Grid::new(hardest).optimum(metric), Some(expected.len() as u32 - 1));
        }
    }
}

#[test]
fn generate_writes_a_level_file_that_solves_in_range() {
    let args = ["generate", "--moves", "45..50", "--count", "4", "--seed", "9"];
    let records = run(&[&args[..], &["--json"]].concat());
    let solved = run_with_input(&["solve", "--json", "--file", "-"], run(&args).out);
    assert_eq!((records.code, solved.records().len()), (0, 4));
    for key in ["layout", "short_code", "moves"] {
        assert_eq!(records.column(key), solved.column(key));
    }
    assert!(
        records
            .records()
            .iter()
            .all(|record| (45..=50).contains(&record["moves"].as_u64().unwrap()))
    );
}

#[test]
fn generate_says_when_there_are_too_few() {
    let ran = run(&["generate", "--moves", "139..200", "--json"]);
    assert!(
        ran.code == 1 && ran.out.is_empty() && ran.err.contains("no layout takes 139 to 200 moves")
    );
    let ran = run(&["generate", "--moves", "138", "--count", "5", "--json"]);
    assert!(ran.code == 1 && ran.records().len() == 3 && ran.err.contains("ran out after 3"));
}

#[test]
fn study_writes_the_same_trials_as_json_and_csv_and_plots_them() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("new folder");
    let args = [
        "study",
        "<b>&amp;=前呼后拥",
        "--budgets",
        "1M,0,unbounded",
        "--out",
        out.to_str().unwrap(),
    ];
    let ran = run(&[&args[..], &["--json"]].concat());
    assert_eq!((ran.code, ran.records().len()), (0, 8 * 3));

    let csv = fs::read_to_string(out.join("study.csv")).unwrap();
    let header = "layout,metric,algorithm,budget_bytes,outcome,moves,expanded,peak_bytes,micros";
    assert_eq!((csv.lines().next(), csv.lines().count()), (Some(header), 1 + 8 * 3));
    for (record, row) in ran.records().iter().zip(csv.lines().skip(1)) {
        let cells: Vec<_> = header
            .split(',')
            .map(|key| record[key].to_string().replace('"', "").replace("null", ""))
            .collect();
        assert_eq!(cells.join(","), row);
        let budget = record["budget_bytes"].as_u64().unwrap_or(u64::MAX);
        assert_eq!(record["moves"], json!((budget > 0).then_some(22)), "{row}");
        assert!(record["peak_bytes"].as_u64().unwrap() <= budget, "{row}");
    }

    let svg = fs::read_to_string(out.join("study.svg")).unwrap();
    let svg = roxmltree::Document::parse(&svg).unwrap();
    let texts: HashSet<_> =
        svg.descendants().filter_map(|node| Some(node.text()?.trim())).collect();
    assert!(
        ["<b>&amp;", "two-bit", "bfs-heapless", "bfs-hashbrown", "1M"]
            .iter()
            .all(|text| texts.contains(text))
    );

    let table = run(&args).out;
    assert!(table.starts_with("<b>&amp;: 22 moves.") && table.contains("\n    1 MiB "), "{table}");
}

#[test]
fn study_plots_more_than_six_layouts_together() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().to_str().unwrap();
    for (count, panels) in [(6, 6), (7, 1)] {
        let args = [&["study", "--budgets", "0,128K", "--out", out], &["走投无路"; 7][..count]];
        assert_eq!(run(&args.concat()).code, 0);
        let svg = fs::read_to_string(folder.path().join("study.svg")).unwrap();
        assert_eq!(svg.matches("memory budget").count(), panels);
        assert_eq!(svg.contains("7 layouts together"), count == 7);
    }
}

#[test]
fn completions_know_the_commands_and_their_options() {
    for shell in ["bash", "Zsh", "fish", "powershell", "elvish"] {
        let ran = run(&["completions", shell]);
        let words = ["huarong", "tournament", "streak-cost"];
        assert!(ran.code == 0 && words.iter().all(|word| ran.out.contains(word)), "{shell}");
    }
    assert_eq!(run(&["completions", "dos"]).code, 2);

    let ask = "COMP_WORDS=(huarong solve --metric s); COMP_CWORD=3; _huarong huarong s --metric";
    let script = format!("{}\n{ask}; echo ${{COMPREPLY[*]}}", run(&["completions", "bash"]).out);
    if cfg!(target_os = "linux") {
        let output = std::process::Command::new("bash").args(["-c", &script]).output().unwrap();
        assert_eq!(String::from_utf8(output.stdout).unwrap(), "slide step\n");
    }
}

#[test]
fn each_commands_help_opens_with_its_line_of_the_list() {
    let help = run(&["--help"]).out;
    let lines = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let commands: Vec<_> = lines.map_while(|line| line.trim().split_once(' ')).collect();
    assert!(commands.len() > 15, "{help}");
    for (name, about) in commands.into_iter().filter(|&(name, _)| name != "help") {
        assert_eq!(run(&[name, "--help"]).out.lines().next(), Some(about.trim()));
    }
}
