//! Moving pieces, counting, and taking moves back.

use std::collections::HashSet;

use embedded_graphics::prelude::Point;
use huarong_core::console::{Button, Event};
use huarong_core::klotski::Direction;
use huarong_tests::random;

use crate::rig::{CLASSIC, FIRST, FIRST_WON, Rig, cell};

fn at(layout: &str, moves: u32) -> (String, u32) {
    (layout.into(), moves)
}

#[test]
fn a_level_is_won_by_pad() {
    let mut rig = Rig::new();
    rig.press("AAA").press(FIRST_WON);
    assert_eq!((rig.screen(), rig.position()), ("victory", at("VHHV/V..V/S..S/.CC./SCCS", 3)));
    assert!(rig.game().is_won && !rig.game().is_helped);
    rig.assert_shows("Perfect!").press("A");
    assert_eq!((rig.screen(), rig.game().par, rig.game().moves), ("klotski", Some(4), 0));
}

#[test]
fn a_level_is_won_by_mouse_alone() {
    let mut rig = Rig::new();
    rig.click_on("Klotski").click_on("Levels");
    rig.click_on("First Outing");
    rig.click(cell(4, 1)).click(cell(3, 0));
    rig.drag(&[cell(4, 2), cell(4, 3)]).drag(&[cell(1, 1), cell(2, 1), cell(9, 1)]);
    assert_eq!((rig.screen(), rig.position()), ("victory", at("VHHV/V..V/S..S/SCC./.CCS", 3)));
}

#[test]
fn pushing_through_the_gate_puts_cao_cao_down() {
    let mut rig = Rig::playing(FIRST);
    assert!(!rig.press(FIRST_WON.strip_suffix('A').unwrap()).game().is_won);
    assert!(rig.press("v").game().is_won);
}

#[test]
fn moves_of_one_piece_count_once_and_putting_it_back_refunds() {
    let mut rig = Rig::playing(FIRST);
    assert_eq!(rig.press("vA<^").position(), at("VHHV/VCCV/SCCS/S.../..S.", 1));
    assert_eq!(rig.press("A A>>A").position(), at("VHHV/VCCV/SCCS/..S./..S.", 1));
    assert_eq!(rig.press("A<v").position(), at(FIRST, 0));
    assert_eq!(rig.press("A").position(), at(FIRST, 0));
    // A like piece that takes the first one's old place is a move of its own.
    assert_eq!(rig.press("A<A >A<A").position(), at("VHHV/VCCV/SCCS/..../SS..", 2));
}

#[test]
fn b_puts_the_piece_back_and_then_undoes() {
    let mut rig = Rig::playing(FIRST);
    rig.press("vA<A >A>^");
    assert_eq!(rig.press("B").position(), at("VHHV/VCCV/SCCS/..../S.S.", 1));
    assert_eq!(rig.press("B").position(), at(FIRST, 0));
    assert_eq!(rig.press("B").position(), at(FIRST, 0));
}

#[test]
fn no_piece_passes_through_another() {
    let mut rig = Rig::playing(CLASSIC);
    assert_eq!(rig.press("Av<>^A").position(), at(CLASSIC, 0));
    assert_eq!(rig.click(cell(0, 0)).click(cell(4, 1)).position(), at(CLASSIC, 0));
    assert_eq!(rig.drag(&[cell(2, 1), cell(4, 1)]).position(), at(CLASSIC, 0));
}

#[test]
fn a_drag_follows_a_bend_and_a_short_one_springs_back() {
    let mut rig = Rig::playing(CLASSIC);
    rig.drag(&[cell(3, 1), cell(3, 1) + Point::new(0, 15)]);
    assert_eq!(rig.position(), at(CLASSIC, 0));
    rig.drag(&[cell(3, 1), cell(4, 2)]);
    assert_eq!(rig.position(), at("VCCV/VCCV/VHHV/V.SV/S.SS", 1));
    assert!(!rig.game().is_holding);
}

#[test]
fn a_click_on_a_blank_moves_a_domino_no_further_than_it_must() {
    let mut rig = Rig::playing("CC../CC../HH../..../....");
    assert_eq!(rig.click(cell(2, 0)).click(cell(2, 2)).position().0, "CC../CC../.HH./..../....");
    assert_eq!(
        rig.click(cell(2, 1)).click(cell(4, 3)).position(),
        at("CC../CC../..../..../..HH", 1)
    );
}

#[test]
fn restart_keeps_the_moves_for_redo_and_a_new_move_ends_them() {
    let mut rig = Rig::playing(FIRST);
    let two_moves = rig.press("vA<A >A>A").position();
    assert_eq!(rig.press("YvA").position(), at(FIRST, 0));
    rig.press("YA").handle(Event::Redo);
    assert_eq!(rig.position(), two_moves);
    let other = rig.press("B A^A").position();
    rig.handle(Event::Redo);
    assert_eq!(rig.position(), other);
    rig.handle(Event::Restart);
    assert_eq!(rig.position(), at(FIRST, 0));
}

#[test]
fn the_count_goes_on_past_the_reach_of_undo() {
    let mut rig = Rig::playing(FIRST);
    for _ in 0..300 {
        for (from, to) in [((4, 1), (4, 0)), ((4, 2), (4, 3)), ((4, 0), (4, 1)), ((4, 3), (4, 2))] {
            rig.drag(&[cell(from.0, from.1), cell(to.0, to.1)]);
        }
    }
    assert_eq!(rig.position(), at(FIRST, 1200));
    assert_eq!(rig.press_times("B", 1100).position(), at(FIRST, 200));
    assert_eq!(rig.press("YvA").position(), at(FIRST, 0));
}

#[test]
fn a_held_pad_and_a_held_undo_repeat_but_a_held_back_does_not() {
    let mut rig = Rig::playing("CC../CC../..../..../....");
    rig.press("A").handle(Event::Press(Button::Pad(Direction::Down)));
    assert_eq!(rig.wait(300).position().0, "..../CC../CC../..../....");
    assert_eq!(rig.wait(200).position().0, "..../..../..../CC../CC..");

    rig.open(CLASSIC).press_times("X", 10).press("Y").handle(Event::Press(Button::B));
    assert_eq!(rig.wait(1000).game().moves, 5);
    rig.handle(Event::Press(Button::B));
    assert_eq!(rig.wait(1000).game().moves, 0);
}

#[test]
fn the_pad_reaches_every_piece() {
    let (mut rig, mut rng) = (Rig::new(), fastrand::Rng::with_seed(1));
    for board in random::boards(4).filter(|board| !board.is_solved()).take(3000) {
        rig.open_klotski(None, board.into());
        let mut unvisited: HashSet<_> = board.pieces().collect();
        for _ in 0..20_000 {
            unvisited.remove(&board.piece_at(rig.game().cursor).unwrap());
            if unvisited.is_empty() {
                break;
            }
            rig.tap(Button::ALL[rng.usize(..4)]);
        }
        assert!(unvisited.is_empty(), "{board}: {unvisited:?}");
    }
}
