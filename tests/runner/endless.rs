//! The endless track can be played for as long as anyone likes.

use huarong_core::runner::{Agent, Column, Ending, Endless, Run};

#[test]
fn every_column_has_a_clear_lane() {
    let mut columns = (-5..5).flat_map(|seed| Endless::new(seed).take(100_000));
    assert!(columns.all(|column| column.iter().any(|tile| !tile.is_obstacle())));
}

#[test]
fn good_play_goes_on() {
    let lengths = [(Agent::Lookahead(8), 30_000), (Agent::Mcts, 3000), (Agent::Neural, 100_000)];
    for (agent, length) in lengths {
        for (seed, streak_cost) in (1..=3).flat_map(|seed| [(seed, 0), (seed, 2)]) {
            let track: Vec<Column> = Endless::new(seed).take(length).collect();
            let Run { ending, last, .. } = Run::play(agent, &track, streak_cost, 0).unwrap();
            assert_eq!(ending, Ending::Finished, "{agent} {seed} {streak_cost} {last:?}");
        }
    }
}
