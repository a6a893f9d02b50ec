//! The device plays as the simulator does.

use huarong_tests::device::Board;

use crate::{assert_runs_as_simulated, assert_stack_has_room, count, presses, switched_on};

const TOUR: &str = include_str!("../screens/tour.txt");

/// From home, and back from the end of the list.
const OPEN_CLASSIC: &str = "AA ^ << ^ A";

fn tour(board: Board, first: &str) {
    let mut device = switched_on(board);
    assert_runs_as_simulated(&mut device, &(presses(first) + TOUR), &[]);
    assert_stack_has_room(&mut device);
    assert_eq!(count(&device, "restart"), 0);
}

#[test]
fn the_picosystem_shows_every_screen_as_the_simulator_does() {
    tour(Board::Picosystem, "");
}

#[test]
fn the_pico_lcd_shows_every_screen_as_the_simulator_does_in_chinese() {
    tour(Board::PicoLcd, "^Av");
}

#[test]
fn the_river_is_lost_and_won_on_both_boards() {
    for board in Board::ALL {
        let mut device = switched_on(board);
        assert_runs_as_simulated(&mut device, include_str!("../screens/river.txt"), &[]);
        assert!(device.log.iter().any(|line| line == "settled on victory"));
        assert_stack_has_room(&mut device);
    }
}

#[test]
fn a_run_is_lost_and_won_on_both_boards() {
    // A whole race takes the emulator minutes, so the simulator runs all but its last few seconds.
    let (to_the_crash, _) = include_str!("../screens/runner.txt").split_once("\n\n").unwrap();
    let autoplay = presses("Y vvA");
    let folder = crate::simulate(
        &format!("open runner 7\n{autoplay}wait 69500\npress y"),
        &["--save", "save"],
    );
    let (save, copy) =
        (std::fs::read(folder.path().join("save")).unwrap(), folder.path().join("copy"));
    for board in Board::ALL {
        let mut device = switched_on(board);
        assert_runs_as_simulated(&mut device, to_the_crash, &[]);

        device.put(huarong_uf2::SAVE.start, &save);
        std::fs::write(&copy, &save).unwrap();
        let finish =
            format!("screenshot resumed.png\n{autoplay}wait 6000\nscreenshot finished.png");
        assert_runs_as_simulated(device.switch_on(), &finish, &["--save", copy.to_str().unwrap()]);
        assert_stack_has_room(&mut device);
    }
    std::fs::write(folder.path().join("script"), "press down 2\npress a\nstatus").unwrap();
    let lobby = crate::huarong(&folder, &["script", "script", "--save", "copy"]).stdout;
    assert!(String::from_utf8(lobby).unwrap().contains('*'), "a finish with help is on record");
}

#[test]
fn the_conquest_shows_every_screen_as_the_simulator_does_in_chinese() {
    let mut device = switched_on(Board::Picosystem);
    let script = presses("^Av") + include_str!("../screens/conquest.txt");
    assert_runs_as_simulated(&mut device, &script, &[]);
    assert_stack_has_room(&mut device);

    let before = device.wait(1200.0).pixels();
    let resumed = device.switch_on().press_all(">").pixels();
    assert!(device.screen() == "conquest" && resumed[..18 * 240] == before[..18 * 240]);
    assert_stack_has_room(&mut device);
}

#[test]
fn a_whole_conquest_is_won_on_both_boards() {
    let (campaign, _) = include_str!("../screens/campaign.txt").split_once("\n\n").unwrap();
    for board in Board::ALL {
        let mut device = switched_on(board);
        assert_runs_as_simulated(&mut device, campaign, &[]);
        assert_eq!(device.screen(), "victory");
        assert_stack_has_room(&mut device);
    }
}

#[test]
fn the_strongest_general_thinks_for_under_a_second_and_the_screen_moves_meanwhile() {
    let mut device = switched_on(Board::PicoLcd);
    let start = device.press_all("vvvA A v< ^A").now;
    let took = device.press_all("X").look().changed_at - start;
    let turns = device.sweeps.iter().filter(|sweep| sweep.0 > start).count();
    assert!((500.0..1000.0).contains(&took) && turns >= 4, "{took} ms, {turns} frames");
}

#[test]
fn classic_is_won_in_81_by_hints_on_both_boards() {
    let script = presses(OPEN_CLASSIC)
        + "screenshot start.png\npress x 161\nscreenshot last-hint.png\npress x\nscreenshot won.png";
    let folder = crate::simulate(&format!("{script}\nstatus"), &[]);
    let status = crate::huarong(&folder, &["script", "script"]).stdout;
    let status: serde_json::Value = serde_json::from_slice(&status).unwrap();
    assert_eq!((&status["moves"], &status["won"]), (&81.into(), &true.into()));

    for board in Board::ALL {
        let mut device = switched_on(board);
        assert_runs_as_simulated(&mut device, &script, &[]);
        assert_eq!(device.screen(), "victory");
        assert!(device.log[0].starts_with("huarong 0.") && device.log[0].contains(board.name()));

        // The one search is the one that the desktop makes in the same memory.
        let solve = crate::huarong(&folder, &["solve", "classic", "--memory", "128K", "--json"]);
        let solve: serde_json::Value = serde_json::from_slice(&solve.stdout).unwrap();
        let (algorithm, states, bytes) =
            (&solve["algorithm"], &solve["expanded"], &solve["peak_bytes"]);
        let due = format!(
            "search {}: solved, {states} states, {bytes} bytes, ",
            algorithm.as_str().unwrap()
        );
        let searches: Vec<_> =
            device.log.iter().filter(|line| line.starts_with("search")).collect();
        assert!(searches.len() == 1 && searches[0].starts_with(&due), "{searches:?}");
        assert!(searches[0].ends_with(" us"));
    }
}

#[test]
fn the_benchmark_runs_every_algorithm_in_every_budget_and_gives_way_to_a_button() {
    let mut device = switched_on(Board::PicoLcd);
    device.press_all("^^A ^A").hold(huarong_core::console::Button::A, 100.0);
    let cancelled_at = device.now;
    assert!(device.press_all("B").look().changed_at - cancelled_at < 33.0);
    let before = device.log.len();
    let searches: Vec<_> = device.press_all("A").log[before..]
        .iter()
        .filter(|line| line.starts_with("search"))
        .collect();
    assert_eq!(searches.len(), 18);
    assert!(
        searches[0].starts_with("search auto: solved")
            && searches[3].starts_with("search bfs: out-of-memory")
    );
    assert_stack_has_room(&mut device);
}
