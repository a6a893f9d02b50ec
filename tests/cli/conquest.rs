//! `huarong conquest`, and its map files.

use std::fs;

use huarong_core::conquest::Map;
use huarong_tests::conquest::{Terrain, awkward, connected};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{Ran, run, run_with_input, strings};

const STANDARD: &str = include_str!("../data/three-kingdoms.toml");
const TRAP: &str = include_str!("../data/greedy-trap.toml");

fn plan(map: impl AsRef<[u8]>, options: &[&str]) -> Ran {
    run_with_input(&[&["conquest", "-"], options].concat(), map)
}

fn record(map: impl AsRef<[u8]>) -> Value {
    plan(map, &["--json"]).only_record()
}

/// With `[[cities]]` tables, where the data files have inline ones.
fn toml(map: &Map) -> String {
    let name = |place: u8| map.cities()[usize::from(place)].name;
    let mut text = format!("capital = {:?}\n", name(map.capital()));
    text.extend(map.cities().iter().map(|city| {
        format!(
            "[[cities]]\nname = {:?}\nfaction = {:?}\ndefenders = {}\nwalls = {}\nresources = {}\nx = {}\ny = {}\n",
            city.name, city.faction, city.defenders, city.walls, city.resources, city.position[0], city.position[1]
        )
    }));
    text.extend(map.roads().iter().map(|road| {
        let (from, to, distance, one_way) =
            (name(road.from), name(road.to), road.distance, road.is_one_way);
        format!(
            "[[roads]]\nfrom = {from:?}\nto = {to:?}\ndistance = {distance}\none_way = {one_way}\n"
        )
    }));
    text
}

fn drawing(map: &str) -> String {
    let directory = tempdir().unwrap();
    let path = directory.path().join("map.svg");
    let ran = plan(map, &["--planner", "greedy", "--svg", path.to_str().unwrap()]);
    assert_eq!(ran.code, 0, "{}", ran.err);
    fs::read_to_string(path).unwrap()
}

#[test]
fn the_standard_map_is_the_default() {
    let built_in = run(&["conquest", "--json"]).only_record();
    assert_eq!(built_in, record(STANDARD));
    assert_eq!(
        strings(&built_in["order"]).join(" "),
        "南郡 汉中 荆州 襄阳 江陵 合肥 长安 洛阳 建业"
    );
    for (key, due) in [
        ("planner", json!("optimal")),
        ("cost", json!(4_543_775)),
        ("unreachable", json!([])),
        ("key_cities", json!({ "shu": [], "wei": ["洛阳"], "wu": ["江陵"] })),
        ("network_length", json!(36)),
    ] {
        assert_eq!(built_in[key], due);
    }
    assert_eq!(built_in["distances"]["建业"], 16);
    assert_eq!(run(&["conquest", "--planner", "Sever", "--json"]).only_record()["cost"], 4_711_075);
}

#[test]
fn the_trap_shows_what_greedy_loses() {
    assert_eq!(record(TRAP)["cost"], 1254);
    assert_eq!(plan(TRAP, &["--planner", "greedy", "--json"]).only_record()["cost"], 2240);
    assert!(
        plan(TRAP, &[]).out.contains("Greedy planning would cost 2,240, and lose 986 (78.6%).")
    );
    assert!(plan(TRAP, &["--planner", "greedy"]).out.contains("1,254, so this one loses 986"));
}

#[test]
fn the_table_is_aligned_for_chinese_names() {
    let out = plan(TRAP.replace("Gate", "剑门关"), &[]).out;
    let due = "
#  city     faction  resources  length  time  value  falls at   cost  supply line
1  剑门关   wei              1       1    10  0.100        10     10  Home > 剑门关
2  Granary  wei            100       2     2   50.0        12  1,200  Home > 剑门关 > Granary
";
    assert!(out.contains(due), "{out}");
}

#[test]
fn cities_without_a_supply_line_are_listed() {
    let no_roads = record(TRAP.split("roads").next().unwrap());
    assert_eq!((&no_roads["order"], &no_roads["cost"]), (&json!([]), &json!(0)));
    let wrong_way =
        TRAP.replace(r#""Home", to = "Gate""#, r#""Gate", to = "Home", one_way = true"#);
    let record = record(&wrong_way);
    assert_eq!(strings(&record["unreachable"]), ["Gate", "Granary"]);
    assert_eq!(
        record["distances"],
        json!({ "Home": 0, "Gate": null, "Granary": null, "Village": 1 })
    );
    assert!(plan(wrong_way, &[]).out.contains("Unreachable: Gate, Granary."));
}

#[test]
fn a_guess_is_never_called_optimal() {
    let map = toml(&connected(Terrain::Bushy, 64, 0));
    let fallback = plan(&map, &["--memory", "128K", "--json"]);
    assert_eq!(
        (fallback.column("planner"), fallback.column("optimal_cost")),
        (json!(["greedy"]), json!([null]))
    );
    assert!(fallback.code == 0 && fallback.err.contains("so this plan is greedy"));
    let refusal = plan(&map, &["--memory", "128K", "--planner", "optimal"]);
    assert_eq!((refusal.code, refusal.out.as_str()), (3, ""));
    assert!(refusal.err.contains("needs more than 128 KiB"));
    assert_eq!(run(&["conquest", "--planner", "best"]).code, 2);
}

#[test]
fn a_map_means_the_same_however_it_is_saved() {
    let clean =
        TRAP.replace("distance = 1", "distance = 1, one_way = true").replace("\"wu", "\"neutral");
    let utf16: Vec<u8> =
        format!("\u{FEFF}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let due = record(&clean);
    assert_eq!(record(utf16), due);
    for variant in [
        format!("\u{FEFF}{clean}"),
        format!("# A trap\nTitle = \"Trap\"\n{clean}"),
        format!("\nCao Cao's trap, 208\n\n{clean}"),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', " \n\n\t").replace(" = ", "="),
        clean.replace("walls", "WALLS").replace("cities", "Cities").replace("one_way", "One-Way"),
        clean.replace("true", "True"),
        clean.replace("true", "\"TRUE\""),
        clean.replace("neutral", "Neutral").replacen("wei", "WEI", 1),
        clean
            .replace("to = \"Gate", "to = \"GATE")
            .replace("capital = \"Home", "capital = \" home"),
        clean.replace("= 10,", "= 10.0,").replace("x = 2", "x = -2.5"),
    ] {
        assert_eq!(record(&variant), due, "{variant}");
    }
}

#[test]
fn a_name_that_matches_exactly_wins() {
    let twins = TRAP.replace("Village", "GATE");
    assert_eq!(strings(&record(&twins)["order"]), ["Gate", "Granary", "GATE"]);
    let ran = plan(twins.replace("to = \"Gate", "to = \"gate"), &[]);
    assert!(ran.err.contains(r#":11: "gate" could be "Gate" or "GATE""#), "{}", ran.err);
}

#[test]
fn another_encoding_must_be_named() {
    let mut gbk = Vec::new();
    for (place, part) in TRAP.split("Gate").enumerate() {
        gbk.extend(
            [if place == 0 { &b""[..] } else { b"\xBA\xBA\xD6\xD0" }, part.as_bytes()].concat(),
        );
    }
    assert!(plan(&gbk, &[]).err.contains(":5: this is not UTF-8 text"));
    assert_eq!(plan(gbk, &["--encoding", "gbk", "--json"]).only_record()["order"][0], "汉中");
}

#[test]
fn every_error_has_its_line_and_cause() {
    let city = |number| format!("{{ name = \"{number}\" }},\n");
    let many_cities = format!("cities = [\n{}", (0..64).map(city).collect::<String>());
    let many_roads = format!("roads = [\n{}", "{},\n".repeat(256));
    let giant = "defenders = 4294967295, walls = 1, resources = 4294967295";
    for (from, to, due) in [
        ("\"Gate\", faction", "\"Gate\" faction", "5: this is not valid TOML"),
        ("capital = ", "capital: ", "1: this is not valid TOML"),
        ("capital = \"Home\"", "", "1: the map lacks the key \"capital\""),
        ("resources = 100, ", "", "6: a city lacks the key \"resources\""),
        ("distance", "distanse", "11: unknown key \"distanse\"; a road may have from, to,"),
        ("roads", "road", "10: unknown key \"road\""),
        ("x = 3", "x = 3, X = 4", "6: a city has the key \"x\" twice"),
        ("\"Home\"", "\"Rome\"", "1: unknown city \"Rome\""),
        ("to = \"Granary", "to = \"Barn", "12: unknown city \"Barn\""),
        ("\"Village\"", "\"Gate\"", "7: duplicate name"),
        ("\"Village\"", "\"\"", "7: name must be a name in quotes"),
        ("= 100", "= -100", "6: resources must be a whole number from 0 to 4294967295, not -100"),
        ("= 100", "= 4294967296", "6: resources must be"),
        ("= 100", "= 1.5", "6: resources must be"),
        ("= 100", "= 999999999999999999999999999999999999999999", "6: resources must be"),
        ("walls = 1", "walls = 0", "4: walls must be a whole number from 1 to 10, not 0"),
        ("walls = 1", "walls = 257", "4: walls must be"),
        ("x = 3", "x = nan", "6: x must be a number"),
        ("distance = 1", "distance = 0", "11: distance must be a whole number from 1"),
        ("distance = 1", "distance = 1, one_way = 2", "11: one_way must be true or false"),
        ("distance = 1", "distance = 4294967295", "11: the distances are so large"),
        ("defenders = 1, walls = 1, resources = 100", giant, "6: the numbers are so large"),
        ("cities = [\n", &many_cities, "68: a map has at most 64 cities"),
        ("roads = [\n", &many_roads, "267: a map has at most 256 roads"),
    ] {
        let ran = plan(TRAP.replacen(from, to, 1), &[]);
        assert_eq!((ran.code, ran.out.as_str()), (1, ""), "{due}");
        assert!(ran.err.contains(&format!("standard input:{due}")), "{due}: {}", ran.err);
    }
    assert!(plan(TRAP.replacen(',', "，", 1), &[]).err.contains("the line has '，'"));
    assert!(plan("#".repeat((1 << 20) + 1), &[]).err.contains("the limit for a file is 1 MiB"));
    assert!(run(&["conquest", "absent.toml"]).err.contains("absent.toml: cannot open"));
}

#[test]
fn the_drawing_has_every_part() {
    let svg = drawing(&STANDARD.replace("distance = 7", "distance = 7, one_way = true"));
    let document = roxmltree::Document::parse(&svg).unwrap();
    let count = |class| {
        document.descendants().filter(|node| node.attribute("class") == Some(class)).count()
    };
    assert_eq!(
        ["city", "key", "order", "network", "road", "one-way"].map(count),
        [10, 2, 9, 9, 5, 1]
    );
}

#[test]
fn odd_maps_are_drawn() {
    let one_spot = ["1", "2", "3"]
        .iter()
        .fold(TRAP.into(), |map: String, x| map.replace(&format!("x = {x}"), "x = 0"));
    let far = TRAP.replace("x = 3", "x = 2147483647").replace("x = 0", "x = -2147483647");
    for map in [one_spot, far, toml(&awkward(1, 0)), toml(&awkward(64, 1))] {
        let svg = drawing(&map);
        assert!(roxmltree::Document::parse(&svg).is_ok() && !svg.contains("NaN"));
    }
}

#[test]
fn names_stay_text() {
    let map = TRAP.replace("Home", r"<b>&\u001b[2J").replace("shu", r"</text>\n");
    let svg = drawing(&map);
    let document = roxmltree::Document::parse(&svg).unwrap();
    assert!(document.descendants().any(|node| node.text() == Some(r"<b>&\u{1b}[2J")));
    assert!(!plan(&map, &[]).out.contains('\u{1b}'));
}

#[test]
fn a_built_in_map_is_planned_by_its_name() {
    let record = run(&["conquest", "Red-Cliffs", "--json"]).only_record();
    assert_eq!((&record["planner"], strings(&record["order"]).len()), (&json!("optimal"), 15));
}

#[test]
fn a_tournament_swaps_the_seats_and_is_the_same_on_any_number_of_threads() {
    let even = run(&["tournament", "greedy", "greedy", "--duels", "30", "--json"]).only_record();
    assert_eq!(
        (&even["duels"], &even["wins"], &even["maps"][2]["wins"]),
        (&json!(30), &json!(15), &json!(5))
    );
    let [one, three] = ["1", "3"]
        .map(|threads| run(&["tournament", "marshal", "--duels", "20", "--threads", threads]).out);
    assert!(one == three && one.contains(" of 20 duels against greedy"), "{one}");
    let lonely = TRAP.replace("wei", "neutral").replace("wu", "neutral");
    let refused = run_with_input(&["tournament", "--map", "-"], lonely);
    assert!(refused.code == 1 && refused.err.contains("from 2 to 6 factions"), "{}", refused.err);
}

#[test]
fn a_script_plays_a_whole_campaign_on_a_map_file() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("my trap.toml");
    fs::write(&file, TRAP).unwrap();
    let script = format!(
        "open conquest {}\npress x\nstatus\npress y\npress down 2\npress a\nwait 200000\nstatus",
        file.display()
    );
    let ran = run_with_input(&["script", "-"], script);
    let end = &ran.records()[1];
    assert_eq!(end["screen"], if end["won"] == true { "victory" } else { "defeat" });
    assert_ne!(end["won"], end["lost"]);
    let granary = json!({ "name": "Granary", "faction": "wei", "defenders": 10 });
    assert_eq!(ran.records()[0]["cities"][2], granary);
    assert!(["Gate", "Village"].map(Value::from).contains(&ran.records()[0]["hint"]["city"]));
}

#[test]
fn names_and_memory_have_limits() {
    assert_eq!(plan(TRAP.replace("Gate", &"门".repeat(1000)), &[]).code, 0);
    let ran = plan(TRAP.replace("Gate", &"门".repeat(1001)), &[]);
    assert!(ran.err.contains(":5: name must be a name of up to 1000 characters"), "{}", ran.err);
    let ran = run(&["conquest", "--memory", "2G"]);
    assert!(ran.code == 2 && ran.err.contains("the limit is 1G\n"), "{}", ran.err);
}

#[test]
fn every_boolean_may_have_capitals() {
    let roads = |word| TRAP.replace("distance = 1", &format!("one_way = {word}, distance = 1"));
    assert_eq!(record(roads("TRUE")), record(roads("true")));
}
