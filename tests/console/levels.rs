//! The lists, the editor, codes, new puzzles and level packs.

use huarong_core::console::{Button, Event, Pack, PackError, PackedLevel};
use huarong_core::klotski::{Layout, Metric, Traditional};
use huarong_tests::oracle::Grid;
use huarong_tests::{data, random};

use crate::rig::{CLASSIC, FIRST, FIRST_WON, Rig, cell};

pub fn packed(levels: &[(&str, &str)]) -> &'static [u8] {
    let levels = levels.iter().map(|&(name, layout)| PackedLevel {
        name: Some(name),
        layout: layout.parse().unwrap(),
        par: Grid::new(layout.parse::<Layout>().unwrap().board())
            .optimum(Metric::Move)
            .map(|par| par as u8),
    });
    Pack::write(&levels.collect::<Vec<_>>(), &mut [0; _]).unwrap().to_vec().leak()
}

#[test]
fn the_levels_rise_to_138_with_the_right_pars_and_have_every_solvable_traditional_one() {
    let (mut rig, mut levels) = (Rig::new(), Vec::new());
    rig.press("AA");
    for _ in 0..64 {
        let game = rig.press("A").game();
        levels.push((game.par.map(u32::from), game.layout.board()));
        assert_eq!(game.par.map(u32::from), Grid::new(game.layout.board()).optimum(Metric::Move));
        rig.press("YvvvA v");
    }
    assert!(levels.is_sorted_by_key(|&(par, _)| par));
    assert_eq!((levels[0].0, levels[63]), (Some(3), (Some(138), "峰回路转".parse().unwrap())));
    for known in data::set("traditional") {
        let par = known.optimum(Metric::Move);
        assert_eq!(levels.contains(&(par, known.board())), par.is_some(), "{}", known.name);
    }
}

#[test]
fn each_traditional_level_has_its_own_name() {
    let mut rig = Rig::new();
    for known in Traditional::ALL.iter().filter(|known| known.chinese != "走投无路") {
        rig.open(known.grid).assert_shows(known.english);
    }
}

#[test]
fn another_level_asks_before_it_ends_the_game_and_the_same_one_goes_on() {
    let mut rig = Rig::playing(FIRST);
    let begun = rig.press("vA<A").position();
    assert_eq!(rig.press("YvvvA vA").screen(), "question");
    assert_eq!((rig.press("B ^A").screen(), rig.position()), ("klotski", begun));
    assert_eq!(rig.press("YvvvA vAA").game().par, Some(4));
}

#[test]
fn the_editor_validates_shows_par_and_keeps_a_level() {
    let mut rig = Rig::new();
    rig.press("A").click_on("Editor").assert_shows("Cao Cao is missing");
    rig.click(cell(0, 1)).assert_shows("Par 1");
    for (row, column) in [(0, 0), (0, 3), (2, 0), (2, 3)] {
        rig.click(cell(row, column));
    }
    rig.press("X").click(cell(2, 2)).press("X");
    for (row, column) in [(3, 1), (3, 2), (4, 0), (4, 3), (4, 1)] {
        rig.click(cell(row, column));
    }
    assert_eq!(rig.assert_shows("Leave two cells free").press("YA").screen(), "editor");
    rig.press("B").click(cell(4, 1)).assert_shows("Par 81").assert_shows("4WVE1");
    rig.press("YvA").assert_shows("My levels").assert_shows("1/1");
    assert_eq!(rig.press("A").position().0, CLASSIC);

    rig.press("YvvvA X YvA").assert_shows("Save to My levels");
    rig.press("BB ^^^A").assert_shows("1/1").press("YB").assert_shows("1/1");
    rig.press("YA").assert_shows("Nothing here yet");
}

#[test]
fn the_editor_mirrors_and_will_not_keep_an_unsolvable_level() {
    let mut rig = Rig::playing("峰回路转");
    rig.press("Y^^A YvvA").assert_shows("Par 138");
    assert_eq!(rig.layout_on_show().unwrap().board().to_string(), "VSSS/VVCC/VVCC/VHH./HHS.");
    rig.open("走投无路").press("Y^^A").assert_shows("cannot be solved").press("YvA");
    assert_eq!(rig.screen(), "editor");
}

#[test]
fn a_code_is_typed_and_a_bad_one_is_explained() {
    let mut rig = Rig::new();
    assert!(rig.press("A").click_on("Enter a code").wants_letters());
    "zzzzz".chars().for_each(|letter| rig.handle(Event::Letter(letter)));
    assert_eq!(rig.assert_shows("No layout has this code").press("A").screen(), "code");
    rig.press("BBBBB").handle(Event::Letter('0'));
    rig.assert_shows("no 0, I, L or O");
    "4wvE1".chars().for_each(|letter| rig.handle(Event::Letter(letter)));
    assert_eq!((rig.press("A").position().0.as_str(), rig.wants_letters()), (CLASSIC, false));
}

#[test]
fn new_puzzles_differ_and_have_their_difficulty() {
    for (row, range) in [8..=20, 21..=45, 46..=80, 81..=138].into_iter().enumerate() {
        let mut rig = Rig::new();
        rig.press("AvvA").press_times("v", row).press("A");
        let first = rig.game();
        rig.press("YvvvAB A").press_times("v", row).press("A");
        assert_ne!(first.layout, rig.game().layout);
        for game in [first, rig.game()] {
            let optimum = Grid::new(game.layout.board()).optimum(Metric::Move).unwrap();
            assert!(range.contains(&optimum) && game.par == Some(optimum as u16), "{game:?}");
        }
    }
}

#[test]
fn dealing_can_be_cancelled_and_gives_the_memory_back() {
    let mut rig = Rig::new();
    rig.press("AvvA^").tap(Button::A);
    rig.think(100);
    rig.wait(150).assert_shows("Placing the troops").tap(Button::B);
    assert_eq!((rig.is_thinking(), rig.screen()), (false, "new-puzzle"));
    rig.tap(Button::A);
    assert_eq!(rig.open(CLASSIC).press("X").game().hint_moves_left, Some(81));
}

#[test]
fn a_new_pack_keeps_the_results_of_its_layouts_and_its_generals() {
    let config = "5,1,-1,4,-1,-1,-1,-1,3,2,-1,6,-1,11,11,-1,11,0,0,11";
    let mut rig = Rig::playing(FIRST);
    rig.press(FIRST_WON)
        .set_pack(Pack::read(packed(&[("Old friend", FIRST), ("Next", config)])).unwrap());
    rig.show_pack();
    rig.assert_shows("Old friend Par 3 Best 3").assert_shows("2/2");
    assert_eq!(rig.press("A").game().layout, config.parse().unwrap());
}

#[test]
fn a_full_pack_scrolls_to_its_end_and_one_more_level_is_refused() {
    let level = |board| PackedLevel { name: None, layout: Layout::from(board), par: Some(1) };
    let levels: Vec<_> = random::boards(5).take(Pack::MOST_LEVELS + 1).map(level).collect();
    let room = Box::leak(Box::new([0; _]));
    assert!(Pack::write(&levels, room).is_none());
    let mut rig = Rig::new();
    rig.set_pack(Pack::read(Pack::write(&levels[1..], room).unwrap()).unwrap());
    rig.show_pack();
    rig.press(">>").scroll_down();
    rig.assert_shows("12/1000").press_times(">", 250).assert_shows("1000/1000");
    assert_eq!(rig.layout_on_show(), Some(levels[1000].layout));
}

#[test]
fn any_damage_to_a_pack_is_noticed() {
    let whole = packed(&[("甲", FIRST), ("乙", CLASSIC)]);
    for at in 0..whole.len() {
        assert!(Pack::read(&whole[..at]).is_err());
        for bit in 0..8 {
            let mut damaged = whole.to_vec();
            damaged[at] ^= 1 << bit;
            assert!(Pack::read(&damaged).is_err(), "bit {bit} of byte {at}");
        }
    }
    assert_eq!(Pack::read(&[0xFF; 64]).unwrap_err(), PackError::Absent);
    assert_eq!(
        Pack::read(&[&whole[..8], &[2], &whole[9..]].concat()).unwrap_err(),
        PackError::Newer
    );
}

#[test]
fn a_pack_of_version_1_opens_whole() {
    let mut rig = Rig::new();
    rig.set_pack(Pack::read(std::fs::read(data::path("pack-v1.bin")).unwrap().leak()).unwrap());
    rig.show_pack();
    rig.assert_shows("马谡失街亭 Par 81").assert_shows("Stuck Unsolvable").press("A");
    let config = "5,1,-1,4,-1,-1,-1,-1,3,2,-1,6,-1,11,11,-1,11,0,0,11";
    assert_eq!(rig.game().layout, config.parse().unwrap());
}
