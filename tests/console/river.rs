//! Priests and Devils on the console.

use std::collections::BTreeSet;

use embedded_graphics::prelude::Point;
use huarong_core::console::RiverStatus;
use huarong_core::river::Party;

use crate::rig::Rig;

fn classic() -> Rig<'static> {
    let mut rig = Rig::new();
    rig.open_river();
    rig
}

fn game(rig: &Rig) -> RiverStatus {
    rig.status().river.unwrap()
}

fn party(priests: u8, devils: u8) -> Party {
    Party { priests, devils }
}

#[test]
fn it_is_won_by_pad_at_par() {
    let mut rig = classic();
    rig.press("v>>A <A >A <A <^>>A <v>A <^>A <<v>A >A <A >A");
    assert_eq!((rig.screen(), game(&rig).moves), ("victory", 11));
    rig.assert_shows("Perfect!").press("B").assert_shows("Par 11 Best 11");
}

#[test]
fn the_boat_takes_no_more_than_its_seats_and_does_not_row_itself() {
    let mut rig = classic();
    assert_eq!(game(rig.press("A")).moves, 0);
    assert_eq!(game(rig.press(">>>v>")).aboard, party(2, 0));
    assert_eq!(game(rig.press("<^<<<")).aboard, party(0, 0));
}

#[test]
fn the_mouse_boards_lands_and_rows() {
    let (mut rig, devil, seat) = (classic(), Point::new(60, 205), Point::new(72, 120));
    assert_eq!(game(rig.click(devil).click(devil).click(seat)).aboard, party(0, 1));
    assert_eq!(game(rig.click(Point::new(20, 40))).position.near, party(3, 2));
}

#[test]
fn a_loss_stops_play_until_it_is_undone() {
    let mut rig = classic();
    assert!(game(rig.press(">A").assert_shows("outnumbered")).is_lost);
    assert_eq!((game(rig.press("A X")).moves, game(&rig).hint), (1, None));
    assert_eq!((game(rig.press("B")).is_lost, game(&rig).moves), (false, 0));
}

#[test]
fn a_hint_allows_for_who_is_aboard_varies_and_goes_after_five_seconds() {
    let (mut rig, mut crews) = (classic(), BTreeSet::new());
    rig.press(">>");
    for _ in 0..20 {
        let (crew, left) = game(rig.press("X")).hint.unwrap();
        rig.assert_shows(match crew.priests {
            1 => "Take 1 priest out, put 1 devil in, and row.",
            _ => "Take 2 priests out, put 2 devils in, and row.",
        });
        crews.insert((crew, left));
        assert!(game(rig.wait(4990)).hint.is_some() && game(rig.wait(10)).hint.is_none());
    }
    assert_eq!(crews, [(party(0, 2), 11), (party(1, 1), 11)].into());
}

#[test]
fn autoplay_wins_every_level_at_par_and_the_pars_rise() {
    let (mut rig, mut pars) = (Rig::new(), Vec::new());
    rig.press("vA AA");
    for _ in 0..12 {
        let won = game(rig.press("YvvA ^^^").wait(20_000));
        assert!(won.is_won && won.par == Some(won.moves as u16), "{won:?}");
        pars.push(won.moves);
        rig.press("A");
    }
    assert!(pars.is_sorted(), "{pars:?}");
    rig.press("BB").assert_shows("12/12 solved");
}

#[test]
fn another_level_asks_before_it_ends_the_game() {
    let mut rig = classic();
    assert_eq!(rig.press("v>>A YvvvA vA").screen(), "question");
    assert_eq!((game(rig.press("B ^A")).moves, rig.screen()), (1, "river"));
    assert_eq!(game(rig.press("YvvvA vAA")).river.everyone(), party(5, 5));
}
