//! The endless track can be played for as long as anyone likes.

use huarong_core::runner::{Action, Agent, Column, Ending, Endless, Run, Runner, Tile};

#[test]
fn every_column_has_a_clear_lane() {
    let mut columns = (-5..5).flat_map(|seed| Endless::new(seed).take(100_000));
    assert!(columns.all(|column| column.iter().any(|tile| !tile.is_obstacle())));
}

#[test]
fn good_play_goes_on() {
    let lengths = [(Agent::Lookahead(8), 10_000), (Agent::Mcts, 2000), (Agent::Neural, 100_000)];
    for (agent, length) in lengths {
        for (seed, streak_cost) in (1..=3).flat_map(|seed| [(seed, 0), (seed, 2)]) {
            let track: Vec<Column> = Endless::new(seed).take(length).collect();
            let Run { ending, last, .. } = Run::play(agent, &track, streak_cost, 0).unwrap();
            assert_eq!(ending, Ending::Finished, "{agent} {seed} {streak_cost} {last:?}");
        }
    }
}

#[test]
fn the_weakest_runner_gets_from_each_refill_to_the_next_in_any_lane() {
    let track: Vec<Column> = Endless::new(1).skip(5).take(1_000_000).collect();
    for stretch in track.chunks(8) {
        assert_eq!(stretch[7], [Tile::PowerUp; 3]);
        for lane in 0..3 {
            let weakest = Runner { lane, energy: 20, is_streaking: true, ..Runner::START };
            let end = stretch.iter().try_fold(weakest, |runner, &next| {
                let actions = [Action::Stay, Action::Jump, Action::Slide];
                actions.into_iter().find_map(|action| runner.step(action, next, 2).ok())
            });
            assert!(end.is_some_and(|runner| runner.energy >= 20), "{stretch:?}");
        }
    }
}
