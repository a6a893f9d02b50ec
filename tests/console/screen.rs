//! What is drawn, and how much.

use huarong_core::console::{Button, Language, Topic};

use crate::rig::{CLASSIC, FIRST, FIRST_WON, Rig};

const ALL_PIXELS: usize = 240 * 240;

#[test]
fn only_what_has_changed_is_drawn() {
    let (mut rig, mut frame) = (Rig::playing(CLASSIC), vec![0; ALL_PIXELS]);
    assert_eq!(rig.paint(&mut frame), ALL_PIXELS);
    assert_eq!(rig.wait(5000).paint(&mut frame), 0);
    assert_eq!(rig.press("^").paint(&mut frame), 0, "there is no piece above");
    let sent = rig.press("vv").paint(&mut frame);
    assert!((1..ALL_PIXELS / 4).contains(&sent), "{sent}");
}

#[test]
fn a_piece_slides_through_many_places_and_cao_cao_leaves() {
    let (mut rig, mut frame) = (Rig::playing(FIRST), vec![0; ALL_PIXELS]);
    rig.press("XXXXX").paint(&mut frame);
    rig.tap(Button::X);
    let mut changes = 0;
    while rig.is_moving() {
        changes += usize::from(rig.paint(&mut frame) > 0);
        rig.tick(16);
    }
    assert!(changes > 40, "{changes}");
    // The last frame before the result has the bare floor where he stood.
    let bare = Rig::playing("CC../CC../..../..../....").picture();
    assert!((140..200).all(|y| frame[y * 240..][50..122] == bare[y * 240..][50..122]));
}

#[test]
fn no_built_in_text_is_cut_short() {
    for language in [Language::English, Language::Chinese] {
        let mut rig = Rig::new();
        rig.set_language(language);
        let check = |rig: &mut Rig| assert!(!rig.text().contains("..."), "{}", rig.text());
        for _ in 0..64 {
            check(rig.press(if rig.screen() == "home" { "AA" } else { "v" }));
            ["A", "Y", "^A", "A YvvvA"].into_iter().for_each(|buttons| check(rig.press(buttons)));
        }
        let topics = [
            Topic::NewerSave,
            Topic::DamagedSave,
            Topic::CannotSave,
            Topic::SaveInUse,
            Topic::ResultsFull,
            Topic::OwnLevelsFull,
            Topic::BadLevels,
            Topic::BadMap,
            Topic::DamagedPack,
            Topic::NewerPack,
            Topic::Clipboard,
            Topic::GameLeftOut,
            Topic::SaveLeftOut,
        ];
        for topic in topics {
            for detail in ["", &"No space left on device (os error 28) ".repeat(6)] {
                rig.notify(topic, detail);
                check(&mut rig);
                rig.press("A");
            }
        }
    }
}

#[test]
fn the_font_has_all_of_gb2312_and_a_box_for_the_rest() {
    let mut rig = Rig::new();
    let mut frame = rig.picture();
    let mut title = |name: &str| {
        rig.open_klotski(Some(name), CLASSIC.parse().unwrap());
        rig.paint(&mut frame);
        frame[..48 * 240].to_vec()
    };
    let (missing, blank) = (title("😀"), title(" "));
    assert!(missing == title("\u{7}") && missing != blank);
    let mut count = 0;
    for code in (0xB0..=0xF7).flat_map(|row| (0xA1..=0xFE).map(move |cell| [row, cell])) {
        let hanzi = encoding_rs::GBK.decode(&code).0;
        if hanzi.chars().all(|symbol| symbol < '\u{E000}') {
            assert!(![&missing, &blank].contains(&&title(&hanzi)), "{hanzi}");
            count += 1;
        }
    }
    assert_eq!(count, 6763);
}

#[test]
fn a_win_plays_a_tune_unless_sound_is_off() {
    let mut rig = Rig::playing(FIRST);
    assert!(rig.press(FIRST_WON).take_tune().unwrap().len() > 4);
    assert_eq!(rig.press("X Y^^^A vA B").press(FIRST_WON).take_tune(), None);
}
