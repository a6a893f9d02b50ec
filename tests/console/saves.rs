//! Saving, resuming, power cuts and damage.

use huarong_core::conquest::war::Event;
use huarong_core::console::{Button, Console, SAVE_BYTES, SECTOR_BYTES, Store};
use huarong_tests::{data, random};
use pollster::block_on;

use crate::rig::{CLASSIC, FIRST, FIRST_WON, Memory, Rig, cell};
use huarong_tests::flash::{Flash, Tear, is_a_step_from_won};

/// Switches on, plays, and saves. Returns the flash, and what `play` did.
pub fn sitting<T>(flash: Flash, play: impl FnOnce(&mut Rig) -> T) -> (Flash, T) {
    let (mut memory, mut store): (Memory, _) = ([0; _], Store::new(flash));
    let mut rig = Rig(Console::new(&mut memory));
    block_on(store.load(&mut rig)).unwrap();
    let played = play(&mut rig);
    let is_cut = block_on(store.save(&mut rig)).is_err();
    assert!(!is_cut || store.flash().cut.is_some());
    (store.flash().clone(), played)
}

fn after(bytes: &[u8], play: impl FnOnce(&mut Rig)) -> Vec<u8> {
    sitting(Flash::holding(bytes), play).0.bytes
}

/// All that a save holds, as the bytes that it would have in a new flash.
fn contents(bytes: &[u8]) -> Vec<u8> {
    let (mut memory, mut fresh): (Memory, _) = ([0; _], Store::new(Flash::holding(&[])));
    let mut console = Console::new(&mut memory);
    block_on(fresh.load(&mut console)).unwrap();
    block_on(Store::new(Flash::holding(bytes)).load(&mut console)).unwrap();
    assert_ne!(console.status().screen, "notice");
    block_on(fresh.save(&mut console)).unwrap();
    fresh.flash().bytes.clone()
}

/// One of everything: two results, an own level, settings, and each game in progress.
fn play_a_while(rig: &mut Rig) {
    rig.open_river();
    rig.press("v>>A");
    rig.open_runner(Some(42));
    rig.settle().press(">>v YvvvA");
    rig.open(FIRST).press(FIRST_WON).press("A").press_times("X", 8);
    rig.open("SCCV/SCCV/VSHH/V.SV/HH.V").press("Y^^A YvA");
    rig.open_klotski(
        Some("我的一局"),
        "5,1,-1,4,-1,-1,-1,-1,3,2,-1,6,-1,11,11,-1,11,0,0,11".parse().unwrap(),
    );
    rig.press_times("X", 12).press("BB Y^^^A vA v< v> ^^^A B");
}

#[track_caller]
fn assert_holds_one_of_everything(rig: &mut Rig) {
    let game = rig.assert_shows("我的一局").assert_shows("张飞").game();
    assert_eq!(
        (rig.screen(), game.moves, game.par, game.is_helped),
        ("klotski", 4, Some(81), true)
    );
    assert_eq!(game.layout.pieces().next().unwrap().1.to_string(), "马超");
    assert_eq!((rig.brightness_percent(), rig.press("YA YA YAB").game().moves), (80, 6));
    assert_eq!(rig.press_times("B", 6).position().0, CLASSIC);
    rig.press("Y^^^A").assert_shows("声音 亮度 演示速度 性能测试 中文 关 ●●●●○ ●●●○○");
    rig.press("B Y^A").assert_shows("已过 2/64").press("vA A").assert_shows("最少 3 纪录 3");
    rig.press("BvA").assert_shows("1/1").assert_shows("最少 62");
    let (river, run) = (rig.status().river.unwrap(), rig.status().runner.unwrap());
    assert_eq!((river.moves, river.position.near.devils, river.par), (1, 1, Some(11)));
    assert_eq!((run.seed, run.runner.column, run.runner.lane, run.runner.energy), (42, 3, 2, 94));
    assert_eq!(run.best, Some((120, 210)));
    rig.press("BB vvvA A Y").assert_shows("mcts");
}

#[test]
fn everything_is_saved_and_resumed() {
    after(&after(&[], play_a_while), assert_holds_one_of_everything);
}

#[test]
fn a_save_of_version_1_opens_whole() {
    after(&std::fs::read(data::path("save-v1.bin")).unwrap(), assert_holds_one_of_everything);
}

/// It also has three turns of a conquest, the last of them undone.
#[test]
fn a_save_of_version_2_opens_whole() {
    after(&std::fs::read(data::path("save-v2.bin")).unwrap(), |rig| {
        assert_holds_one_of_everything(rig);
        let (game, war) = rig.status().conquest.map(|game| (game, game.war)).unwrap();
        assert_eq!((game.moves, war.owner(1), rig.theatre().sites().len()), (2, 0, 10));
        assert_eq!(war.event(), Some(Event::RoadCut(0, 9)));
        assert_eq!(
            [0, 1, 2].map(|own| (war.troops(own), war.resources(own))),
            [(276, 80), (150, 110), (250, 115)]
        );
    });
}

#[test]
fn a_cut_while_a_save_of_version_1_is_brought_up_to_date_loses_nothing() {
    let old = std::fs::read(data::path("save-v1.bin")).unwrap();
    let (whole, ()) = sitting(Flash::holding(&old), |_| ());
    assert_eq!(whole.bytes[32..44], *b"huarong\0\x02\0\0\0");
    for cut in every_byte(&whole) {
        let torn = sitting(Flash { cut: Some(cut), ..Flash::holding(&old) }, |_| ()).0;
        let mended = after(&torn.bytes, assert_holds_one_of_everything);
        assert!(mended[..256].chunks(16).any(|stamp| *stamp == whole.bytes[32..48]), "{cut:?}");
    }
}

#[test]
fn the_game_that_was_played_last_is_the_one_that_resumes() {
    let river = after(&after(&[], play_a_while), |rig| _ = rig.press("Y^A vvA A A"));
    assert_eq!(sitting(Flash::holding(&river), |rig| rig.screen()).1, "river");
    let (running, before) = sitting(Flash::holding(&river), |rig| {
        rig.press("Y^A vvvA vvA A >>>>YB");
        (rig.status().runner, rig.picture())
    });
    assert!(sitting(running, |rig| (rig.status().runner, rig.picture())).1 == before);
    assert_eq!(before.0.map(|run| (run.runner.column, run.best)), Some((4, None)));
}

#[test]
fn a_save_is_due_after_a_quiet_second_or_a_win_and_never_during_a_slide() {
    sitting(Flash::holding(&[]), |rig| {
        assert_eq!(rig.patience_ms(), None);
        rig.open(FIRST).press("v");
        assert!(!rig.wait(990).is_save_due() && rig.wait(10).is_save_due());
        rig.press(&FIRST_WON[1..FIRST_WON.len() - 1]).tap(Button::A);
        while rig.is_moving() {
            assert!(!rig.is_save_due());
            rig.tick(16);
        }
        assert!(rig.is_save_due());
    });
}

#[test]
fn what_has_not_changed_is_not_written() {
    let saved = after(&[], play_a_while);
    assert_eq!(sitting(Flash::holding(&saved), |rig| _ = rig.press("v>YB")).0.used, 0);
}

/// Cuts the power at each of `cuts` in the save that follows `play`.
fn assert_cuts_are_safe(
    before: &[u8],
    play: impl Fn(&mut Rig),
    cuts: impl Fn(&Flash) -> Vec<(usize, Tear)>,
) {
    let (whole, ()) = sitting(Flash::holding(before), &play);
    let states = [contents(before), contents(&whole.bytes)];
    assert!(states[0] != states[1] && !cuts(&whole).is_empty());
    let go_on = |rig: &mut Rig| _ = rig.open("AXCZN");
    let later_states = [before, &whole.bytes].map(|bytes| contents(&after(bytes, go_on)));
    for cut in cuts(&whole) {
        let torn = sitting(Flash { cut: Some(cut), ..Flash::holding(before) }, &play).0.bytes;
        let state = states.iter().position(|state| *state == contents(&torn));
        let state = state.unwrap_or_else(|| panic!("neither state after {cut:?}"));
        assert!(contents(&after(&torn, go_on)) == later_states[state], "saving after {cut:?}");
    }
}

fn every_byte(whole: &Flash) -> Vec<(usize, Tear)> {
    (0..whole.used).map(|at| (at, Tear::StartErased)).collect()
}

#[test]
fn a_cut_at_any_byte_leaves_the_old_or_the_new_state() {
    let steps: [fn(&mut Rig); 6] = [
        |rig| _ = rig.open(FIRST),
        |rig| _ = rig.press(FIRST_WON),
        |rig| _ = rig.open(CLASSIC).press("XX"),
        |rig| _ = rig.press("Y^^A YvA"),
        |rig| _ = rig.press("Y^^^A A"),
        |rig| _ = rig.press("Y^A vA vA YA"),
    ];
    let mut saved = Vec::new();
    for step in steps {
        assert_cuts_are_safe(&saved, step, every_byte);
        saved = after(&saved, step);
    }
}

/// Two moves that lengthen the game's record.
fn shuffle(rig: &mut Rig) {
    let (out, home) = ([cell(4, 0), cell(4, 3)], [cell(4, 1), cell(4, 2)]);
    let (from, to) = if rig.position().0 == FIRST { (home, out) } else { (out, home) };
    rig.drag(&[from[0], to[0]]).drag(&[from[1], to[1]]);
}

#[test]
fn a_cut_while_a_sector_is_recycled_loses_nothing() {
    let mut saved = after(&after(&[], play_a_while), |rig| {
        rig.open(FIRST);
        (0..150).for_each(|_| shuffle(rig));
    });
    // Twice round the ring. The records of `play_a_while` never change in all that time.
    let mut erases = [0; SAVE_BYTES / SECTOR_BYTES];
    while erases[1] < 3 {
        let (next, ()) = sitting(Flash::holding(&saved), shuffle);
        for &(start, sector) in &next.erases {
            erases[sector] += 1;
            let is_wrap = sector == 1 && erases[1] == 1;
            let cuts = |whole: &Flash| {
                let ends = [0, 1, 3, 4, 5, 2000, 4000, 4090, 4092, 4095];
                let some = &ends[if sector <= 2 { 0..10 } else { sector % 10..sector % 10 + 1 }];
                let tears = some.iter().flat_map(|done| Tear::ALL.map(|tear| (start + done, tear)));
                let is_written = |at: usize| !(start..start + SECTOR_BYTES).contains(&at);
                let writes =
                    every_byte(whole).into_iter().filter(|&(at, _)| is_wrap && is_written(at));
                writes.chain(tears).collect()
            };
            assert_cuts_are_safe(&saved, shuffle, cuts);
        }
        saved = next.bytes;
    }
    assert!(erases[0] == 0 && erases[2..].iter().all(|&count| count == 2), "{erases:?}");
    after(&saved, |rig| {
        _ = rig.press("Y^A").assert_shows("已过 2/64").press("vA vA").assert_shows("1/1")
    });
}

#[test]
fn a_cut_as_a_run_ends_keeps_the_run_or_its_result() {
    let saved = after(&[], |rig| _ = rig.press("vvA vvA >>>Y"));
    let crash = |rig: &mut Rig| _ = rig.press(">").wait(60_000).assert_shows("A new best!");
    for cut in every_byte(&sitting(Flash::holding(&saved), crash).0) {
        let torn = sitting(Flash { cut: Some(cut), ..Flash::holding(&saved) }, crash).0;
        let has_result =
            |rig: &mut Rig| rig.press("vvA").text().contains(|digit: char| digit.is_ascii_digit());
        assert!(
            sitting(Flash::holding(&torn.bytes), |rig| rig.screen() == "runner" || has_result(rig))
                .1,
            "{cut:?}"
        );
    }
}

#[test]
fn a_damaged_record_falls_back_to_the_one_before() {
    let old = after(&[], play_a_while);
    let new = after(&old, |rig| _ = rig.press("XX"));
    let record: Vec<usize> = (0..SAVE_BYTES).filter(|&at| old[at] != new[at]).collect();
    let states = [contents(&old), contents(&new)];
    let mut fallbacks = 0;
    for at in record[0]..=record[record.len() - 1] {
        for flip in [0x01, 0x80, 0xFF] {
            let mut damaged = new.clone();
            damaged[at] ^= flip;
            // The padding after a record is not part of it.
            assert!(
                contents(&damaged) == states[0] || new[at] == 0 && contents(&damaged) == states[1]
            );
            fallbacks += usize::from(contents(&damaged) == states[0]);
            assert!(
                contents(&after(&damaged, |rig| _ = rig.open(FIRST)))
                    == contents(&after(&old, |rig| _ = rig.open(FIRST)))
            );
        }
    }
    assert!(fallbacks >= 3 * (record.len() - 3));
}

#[test]
fn damage_to_the_header_or_to_unused_flash_loses_nothing() {
    let saved = after(&[], play_a_while);
    let marks = (2..32).flat_map(|sector| [sector * SECTOR_BYTES, (sector + 1) * SECTOR_BYTES - 1]);
    let mut cases: Vec<_> = (0..32).chain(marks).map(|at| at..at + 1).collect();
    cases.push(0..SECTOR_BYTES);
    for range in cases {
        let mut damaged = saved.clone();
        damaged[range.clone()].iter_mut().for_each(|byte| *byte ^= 0xFF);
        let go_on = |rig: &mut Rig| _ = rig.press("XX");
        assert!(contents(&after(&damaged, go_on)) == contents(&after(&saved, go_on)), "{range:?}");
    }
}

#[test]
fn stray_marks_lose_nothing_when_the_header_is_gone_too() {
    let (saved, go_on) = (after(&[], play_a_while), |rig: &mut Rig| _ = rig.press("XX"));
    let mut damaged = saved.clone();
    let (starts, ends) = (
        [13, 23, 27, 28].map(|sector| sector * SECTOR_BYTES),
        [14, 28].map(|next| next * SECTOR_BYTES - 1),
    );
    [8, 24].into_iter().chain(starts).chain(ends).for_each(|at| damaged[at] = 0);
    assert!(contents(&after(&damaged, go_on)) == contents(&after(&saved, go_on)));
}

#[test]
fn flash_that_another_program_has_filled_becomes_an_empty_save() {
    for seed in 0..20 {
        let mut junk = vec![0; SAVE_BYTES];
        fastrand::Rng::with_seed(seed).fill(&mut junk[..SAVE_BYTES / 4 * (seed as usize % 5)]);
        let saved = after(&junk, |rig| {
            assert_eq!(rig.screen(), "home");
            play_a_while(rig);
        });
        after(&saved, assert_holds_one_of_everything);
    }
}

#[test]
fn a_save_from_a_newer_version_is_left_alone_and_the_player_is_told() {
    let mut newer = after(&[], play_a_while);
    newer[32..48].copy_from_slice(b"huarong\0\x03\0\0\0\xFC\xFF\xFF\xFF");
    newer[3 * SECTOR_BYTES - 4..][..8].fill(0);
    let (flash, ()) = sitting(Flash::holding(&newer), |rig| {
        rig.assert_shows("newer version").press("A AAA").press(FIRST_WON);
        assert!(rig.game().is_won);
    });
    assert_eq!(flash.used, 0);
}

#[test]
fn when_the_results_are_full_a_passing_puzzle_gives_way_to_a_level() {
    let saved = after(&[], |rig| {
        rig.open(FIRST).press(FIRST_WON);
        for board in random::boards(6).filter(|&board| is_a_step_from_won(board)).take(1700) {
            rig.open_klotski(None, board.into());
            assert!(rig.press("AvA").game().is_won);
        }
        rig.open("SHHS/.CC./.CC./V..V/VSSV").press_times("X", 8);
    });
    after(&saved, |rig| _ = rig.assert_shows("2/64 solved"));
}
