//! A million random inputs.

use std::collections::BTreeSet;

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use fastrand::Rng;
use huarong_core::conquest::MAPS;
use huarong_core::console::{Button, Console, Event, Pack, Store, Topic};
use huarong_core::klotski::{Board, Direction, Layout, Metric};
use huarong_tests::oracle::Grid;
use huarong_tests::random;
use pollster::block_on;

use crate::levels::packed;
use crate::rig::{CLASSIC, FIRST, Rig};
use huarong_tests::flash::Flash;

fn event(rng: &mut Rng) -> Event {
    let point = Point::new(rng.i32(-20..260), rng.i32(-20..260));
    let far = Point::new(rng.i32(..), rng.i32(..));
    match rng.u8(..100) {
        0..55 => Event::Press(
            Button::ALL[[0, 1, 2, 3, 0, 1, 2, 3, 4, 4, 4, 5, 6, 6, 7][rng.usize(..15)]],
        ),
        55..65 => Event::Release(Button::ALL[rng.usize(..8)]),
        65..75 => Event::PointerDown(point),
        75..85 => Event::PointerMove(point),
        85..92 => Event::PointerUp(point),
        92 => [Event::PointerDown, Event::PointerMove, Event::PointerUp][rng.usize(..3)](far),
        93..95 => Event::Scroll(Direction::ALL[rng.usize(..4)]),
        95 => Event::Redo,
        96 if rng.u8(..10) == 0 => Event::Restart,
        _ => Event::Letter(if rng.bool() { rng.alphanumeric() } else { rng.char(..) }),
    }
}

/// Whether one board comes from the other by at most two moves: a piece in hand may be put down
/// and another moved by one event.
fn is_near(before: Board, after: Board) -> bool {
    let (target, next) = (Grid::new(after), Grid::new(before).successors(Metric::Move));
    next.contains(&target)
        || next.iter().any(|next| next.successors(Metric::Move).contains(&target))
}

#[track_caller]
pub fn assert_text_is_tidy(rig: &mut Rig) {
    let lines: Vec<_> = rig.text_lines().collect();
    let screen = Rectangle::new(Point::zero(), Size::new(241, 240));
    for (index, (text, area)) in lines.iter().enumerate() {
        assert!(
            area.is_zero_sized() || screen.intersection(area) == *area,
            "{text:?} leaves the screen"
        );
        for (other, other_area) in &lines[..index] {
            let overlap = area.intersection(other_area);
            assert!(overlap.is_zero_sized(), "{text:?} overlaps {other:?}");
        }
    }
}

#[test]
fn a_million_random_inputs_break_nothing() {
    let (mut rng, mut boards) = (Rng::with_seed(208), random::boards(208));
    let (mut rig, mut store) = (Rig::new(), Store::new(Flash::holding(&[])));
    block_on(store.load(&mut rig)).unwrap();
    let pack = Pack::read(packed(&[("甲", FIRST), ("", CLASSIC), ("丙", "走投无路")])).unwrap();
    let (mut frame, mut screens, mut wins) = (rig.picture(), BTreeSet::new(), 0);

    for input in 0..1_000_000 {
        let (before, was) = (rig.status().klotski, rig.screen());
        rig.handle(event(&mut rng));
        if let (Some(before), Some(after)) = (before, rig.status().klotski) {
            let [old, new] = [before, after].map(|game| game.layout.board());
            assert_eq!(new.to_string().parse(), Ok(new), "the board is legal");
            assert!(new.piece_at(after.cursor).is_some() && after.is_won <= new.is_solved());
            if old != new && after.moves > 0 {
                assert!(is_near(old, new), "input {input}: {old} to {new}");
            }
            wins += usize::from(after.is_won && !before.is_won && was == "klotski");
        }
        if let Some(game) = rig.status().river {
            assert!(game.river.by_boat(game.position).without(game.aboard).is_some(), "{game:?}");
        }
        if let Some(run) = rig.status().runner {
            assert!(run.runner.lane < 3 && (1..=100).contains(&run.runner.energy), "{run:?}");
        }
        rig.think(rng.u32(..400));
        rig.tick(
            [0, 5, 16, 100, 1100, rng.u32(..)][rng.usize(..5 + usize::from(input % 999 == 0))],
        );
        if rig.is_save_due() {
            block_on(store.save(&mut rig)).unwrap();
        }
        screens.insert(rig.screen());

        match rng.u32(..4000) {
            0 => rig.offer_klotski(None, Layout::from(boards.next().unwrap())),
            1 => rig.open_klotski(Some("名"), FIRST.parse().unwrap()),
            2 => rig.set_pack(if rng.bool() { pack } else { Pack::default() }),
            3 => rig.show_pack(),
            4 => rig.notify(Topic::BadLevels, "why"),
            5 => rig.open_river(),
            6 => rig.open_runner(rng.bool().then(|| rng.i64(..))),
            7 => rig.open_conquest("", *MAPS[rng.usize(..3)].1).unwrap(),
            8..15 => _ = rig.press("BBBYB^A"),
            15..55 => _ = rig.paint(&mut frame),
            55..60 => {
                rig.paint(&mut frame);
                assert!(frame == rig.picture(), "input {input}: a change was not drawn");
            }
            60..200
                if !rig.is_moving()
                    && !rig.status().klotski.is_some_and(|game| game.is_holding) =>
            {
                assert_text_is_tidy(&mut rig);
            }
            _ => {}
        }
    }

    assert_eq!(screens.len(), 22, "{screens:?}");
    assert!(wins > 100, "{wins}");
    rig.open(FIRST).press("B").open(CLASSIC).press("XX");
    block_on(store.save(&mut rig)).unwrap();
    let mut memory = [0; _];
    let mut resumed = Rig(Console::new(&mut memory));
    block_on(Store::new(store.flash().clone()).load(&mut resumed)).unwrap();
    assert_eq!((resumed.position(), rig.position().1), (rig.position(), 1));
}
