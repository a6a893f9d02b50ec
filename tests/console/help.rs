//! Hints, autoplay and thinking.

use huarong_core::console::{Button, Event};
use huarong_core::klotski::Metric;
use huarong_tests::oracle::Grid;

use crate::rig::{CLASSIC, FIRST, FIRST_WON, Rig, SLOW, cell};

#[test]
fn hints_win_classic_in_81_and_only_the_first_needs_thought() {
    let mut rig = Rig::playing(CLASSIC);
    rig.tap(Button::X);
    assert!(rig.is_thinking());
    assert_eq!(rig.settle().game().hint_moves_left, Some(81));
    for left in (1..81).rev() {
        rig.press("X").tap(Button::X);
        assert_eq!((rig.is_thinking(), rig.game().hint_moves_left), (false, Some(left)));
    }
    let game = rig.press("X").game();
    assert_eq!((game.is_won, game.moves, game.is_helped), (true, 81, true));
    rig.assert_shows("Won with help");
}

#[test]
fn a_hint_is_optimal_wherever_the_player_has_wandered() {
    let (mut rig, mut rng) =
        (Rig::playing("SCCS/SCCS/.HH./VVVV/VVVV"), fastrand::Rng::with_seed(2));
    for _ in 0..12 {
        for _ in 0..200 {
            rig.press(["^", "v", "<", ">", "A"][rng.usize(..5)]);
        }
        let left = rig.press("X").game().hint_moves_left.map(u32::from);
        assert_eq!(left, Grid::new(rig.position().0).optimum(Metric::Move));
        let after = Grid::new(rig.press("X").position().0).optimum(Metric::Move);
        assert_eq!(after, left.map(|left| left - 1));
    }
}

#[test]
fn a_hint_that_is_followed_by_hand_keeps_the_next_one_instant() {
    let mut rig = Rig::playing(FIRST);
    let (after, _) = rig.press("XX").position();
    let played = rig.press("B").game().layout.play(after.parse().unwrap()).unwrap();
    let [from, to] =
        [played.piece.anchor, played.to].map(|at| cell(at.row() as i32, at.column() as i32));
    rig.drag(&[from, to]).tap(Button::X);
    assert_eq!((rig.is_thinking(), rig.game().hint_moves_left), (false, Some(2)));
}

#[test]
fn progress_shows_after_150_ms_and_b_cancels() {
    let mut rig = Rig::playing(SLOW);
    let before = rig.press("<A^A").position();
    rig.tap(Button::X);
    rig.think(1000);
    assert!(!rig.wait(140).text().contains("Thinking"));
    rig.wait(10).assert_shows("Thinking").assert_shows("Cancel");
    let cursor = rig.game().cursor;
    rig.tap(Button::ALL[1]);
    assert!(rig.is_thinking() && rig.game().cursor != cursor);
    rig.tap(Button::B);
    assert!(!rig.is_thinking() && !rig.game().is_helped);
    assert_eq!((rig.position(), before.1), (before.clone(), 1));
    assert!(rig.press("X").game().hint_moves_left.is_some());
}

#[test]
fn a_hint_goes_before_the_search_for_par() {
    let mut rig = Rig::new();
    rig.open_klotski(None, SLOW.parse().unwrap());
    huarong_tests::buttons("<A^AX").for_each(|button| rig.tap(button));
    while rig.game().hint_moves_left.is_none() {
        rig.think(1000);
    }
    assert_eq!(rig.settle().game().par, Some(16));
    rig.press("X").tap(Button::X);
    assert!(!rig.is_thinking(), "the search for par has left the hints' line alone");
}

#[test]
fn an_unsolvable_position_says_so() {
    let mut rig = Rig::playing("走投无路");
    rig.assert_shows("cannot be solved").press("X YvvA").wait(2000);
    let game = rig.game();
    assert_eq!((game.is_unsolvable, game.par, game.hint_moves_left), (true, None, None));
    assert_eq!((game.is_autoplaying, game.is_helped, game.moves), (false, false, 0));
}

#[test]
fn autoplay_pauses_steps_and_hands_back() {
    let mut rig = Rig::playing(CLASSIC);
    let moves = rig.press("YvvA").wait(3000).press("A").game().moves;
    assert!((3..=6).contains(&moves), "{moves}");
    assert_eq!(rig.wait(3000).game().moves, moves);
    assert_eq!(rig.press("X>><").wait(3000).game().moves, moves + 2);
    let faster = rig.press("^^^A").wait(3000).game().moves - moves - 2;
    assert!(faster > 3 * moves, "{faster}");

    let moves = rig.press("B").game().moves;
    assert_eq!((rig.wait(3000).game().moves, rig.game().is_autoplaying), (moves, false));
    assert!(!rig.press("YvvA").click(cell(0, 0)).game().is_autoplaying);
    let game = rig.press("YvvA").wait(60_000).game();
    assert_eq!((game.is_won, game.moves, game.is_helped), (true, 81, true));
}

#[test]
fn a_restart_forgets_help_unless_the_helped_moves_are_redone() {
    let mut rig = Rig::playing(FIRST);
    assert!(!rig.press("XX YvA").game().is_helped);
    rig.handle(Event::Redo);
    assert!(rig.game().is_helped);
    assert!(!rig.press("YvA").press(FIRST_WON).game().is_helped);
}

#[test]
fn a_win_without_help_beats_any_win_with_it() {
    let mut rig = Rig::playing(FIRST);
    rig.press_times("X", 6).press("X").assert_shows("Best 3");
    // Cao Cao takes a step too early, which costs a move.
    rig.press("AvA vA<A >A>A ^<AvA").assert_shows("A new best!");
    rig.press("X").assert_shows("Best 4").press_times("X", 6).press("X").assert_shows("Best 4");
    rig.press(FIRST_WON).press("B").assert_shows("Best 3");
}
