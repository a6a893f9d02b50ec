//! The runner on the console.

use huarong_core::console::{Button, RunnerStatus, Topic};
use huarong_core::runner::{Action, Ending};

use crate::rig::Rig;

fn race(seed: i64) -> Rig<'static> {
    let mut rig = Rig::new();
    rig.open_runner(Some(seed));
    rig.settle();
    rig
}

fn game(rig: &Rig) -> RunnerStatus {
    rig.status().runner.unwrap()
}

/// Lets the clock and the agent run until the runner has come so far, or no further.
fn run_to(rig: &mut Rig, column: u32) -> u32 {
    let mut ms = 0;
    while rig.is_moving() && game(rig).runner.column < column {
        rig.think(u32::MAX);
        rig.tick(10);
        ms += 10;
    }
    ms
}

#[test]
fn a_run_waits_for_the_player_and_each_press_is_one_tick() {
    let mut rig = race(42);
    assert_eq!((game(rig.wait(5000)).runner.column, rig.is_moving()), (0, false));
    let runner = game(rig.press(">A^^")).runner;
    // There is no lane above the top one, so the last press runs on.
    assert_eq!((runner.column, runner.lane, runner.energy), (4, 0, 100 - 1 - 3 - 4 - 1));
}

#[test]
fn a_second_press_within_a_tick_counts_for_the_next() {
    let mut rig = race(42);
    [Button::ALL[0], Button::ALL[1]].into_iter().for_each(|button| rig.tap(button));
    run_to(&mut rig, 2);
    assert_eq!((game(&rig).runner.lane, game(&rig).runner.energy), (1, 92));
}

#[test]
fn the_menu_and_a_message_stop_the_clock_and_nothing_is_saved_during_a_run() {
    let mut rig = race(42);
    assert!(!rig.press(">").wait(1200).is_save_due());
    let column = game(rig.press("Y")).runner.column;
    assert!(rig.wait(5000).is_save_due());
    rig.press("B>").notify(Topic::Clipboard, "");
    assert_eq!(game(rig.wait(5000).press("A").wait(5000)).runner.column, column + 1);
}

#[test]
fn the_report_tells_a_crash_from_exhaustion_and_gives_the_best_possible() {
    let mut rig = race(42);
    run_to(rig.press(">"), 200);
    assert_eq!(game(&rig).ending, Some(Ending::Crashed));
    rig.assert_shows("Crashed").assert_shows("Best possible 120 210");
    run_to(rig.press("X Y vvvAAA ^A"), 200);
    assert_eq!(
        (game(&rig).ending, game(&rig).runner.column, game(&rig).runner.score),
        (Some(Ending::Exhausted), 91, 200)
    );
    rig.assert_shows("Exhausted").assert_shows("with help");
}

#[test]
fn following_the_hints_is_the_best_possible_run() {
    let mut rig = race(7);
    rig.press("X");
    while game(&rig).ending.is_none() {
        rig.think(u32::MAX);
        let hint = Action::ALL.iter().position(|&action| Some(action) == game(&rig).hint);
        rig.press([">", "A", "B", "^", "v"][hint.unwrap()]);
    }
    let RunnerStatus { runner, best, is_helped, ending, .. } = game(&rig);
    assert_eq!(
        (ending, Some((runner.column, runner.score)), is_helped),
        (Some(Ending::Finished), best, true)
    );
}

#[test]
fn every_dealt_race_can_be_finished_and_the_pace_quickens() {
    for mode in ["A", "vA"] {
        let (mut rig, mut seeds) = (Rig::new(), Vec::new());
        rig.press("vvA").press(mode);
        for _ in 0..20 {
            seeds.push(game(&rig).seed);
            assert_eq!(game(&rig).best.unwrap().0, 199);
            run_to(rig.press(">"), 200);
            rig.press("A");
        }
        assert!(seeds[19] - seeds[0] > 19, "some were passed over: {seeds:?}");
        let first_half = run_to(rig.press("YvvA"), 100);
        assert!(run_to(&mut rig, 199) < first_half * 4 / 5);
        assert_eq!(game(&rig).ending, Some(Ending::Finished));
    }
}

#[test]
fn an_agent_runs_on_and_on_in_the_endless_mode_and_gives_way_to_the_player() {
    for (agent, presses) in [("optimal", 0), ("mcts", 1), ("neural", 2)] {
        let mut rig = Rig::new();
        rig.press("vvA vvA Yvvv").press_times("A", presses).press("^A");
        run_to(&mut rig, 600);
        assert_eq!(game(rig.assert_shows(agent)).runner.column, 600);
        run_to(rig.press(">"), 1000);
        let column = game(&rig).runner.column;
        rig.press("B").assert_shows(&format!("{column}*"));
    }
}

#[test]
fn another_mode_asks_before_it_ends_the_run() {
    let mut rig = race(42);
    assert_eq!(rig.press(">> Y^^^A vA").screen(), "question");
    assert_eq!((game(rig.press("B ^A")).runner.column, rig.screen()), (2, "runner"));
    assert_ne!(game(rig.press("Y^^^A vAA")).seed, 42);
}
