//! Pauses, small buffers and long tracks change no answer.

use huarong_core::runner::{
    Action, Agent, Column, Decision, Ending, Endless, MAX_COLUMNS, Run, Situation, Tile,
    best_actions,
};
use huarong_core::search::Full;

use crate::{AGENTS, WORDS_IN_32_KIB, best_run, decide, seeded, start};

fn in_parts(agent: Agent, situation: Situation, work: u32, words: usize) -> Result<Action, Full> {
    let (mut decision, mut buffer) = (Decision::new(agent, 1), vec![u32::MAX - work; words]);
    loop {
        if let Some(action) = decision.advance(work, situation, &mut buffer)? {
            assert_eq!(decision.advance(work, situation, &mut buffer), Ok(Some(action)));
            return Ok(action);
        }
    }
}

#[test]
fn the_division_of_work_changes_nothing() {
    for seed in 1..=60 {
        let track = seeded(seed);
        let situation = start(&track[seed as usize..], seed as u8 % 3);
        for work in [0, 1, 7, 128] {
            for agent in AGENTS {
                let action = in_parts(agent, situation, work, WORDS_IN_32_KIB);
                assert_eq!(action, Ok(decide(agent, situation)), "{agent} on seed {seed}");
            }
            assert_eq!(best_run(situation, work, 9000), best_run(situation, u32::MAX, 20_000));
        }
    }
}

#[test]
fn too_small_a_buffer_is_an_error_and_never_a_wrong_answer() {
    let track = seeded(1);
    let situation = start(&track[8..], 2);
    let best = best_run(situation, 128, WORDS_IN_32_KIB);
    for words in (0..WORDS_IN_32_KIB).step_by(41) {
        assert!([&best, &Err(Full)].contains(&&best_run(situation, 128, words)));
        for agent in AGENTS {
            let action = in_parts(agent, situation, 128, words);
            assert!([Ok(decide(agent, situation)), Err(Full)].contains(&action), "{agent} {words}");
        }
    }
    assert_eq!(best_run(situation, 128, 1300), Err(Full));
    assert_eq!(in_parts(Agent::Mcts, situation, 128, 1300), Err(Full));
    assert_eq!(in_parts(Agent::Lookahead(5), situation, 128, 1300), Err(Full));
}

#[test]
fn searching_in_stretches_gives_the_same_run() {
    let mut track: Vec<Column> = Endless::new(3).take(9000).collect();
    for wall in [9000, 5000, 4090] {
        track[wall..].fill([Tile::Ground; 3]);
        let whole = best_run(start(&track, 2), u32::MAX, 1 << 20).unwrap().1;
        assert_eq!(best_actions(start(&track, 2)), Ok(whole));
    }
}

#[test]
fn a_million_columns_of_coins_are_all_counted() {
    let column = |index| [if index % 20 == 0 { Tile::PowerUp } else { Tile::Coin }; 3];
    let track: Vec<Column> = (0..1_000_000).map(column).collect();
    let run = Run::play(Agent::Optimal, &track, 2, 0).unwrap();
    assert_eq!((run.ending, run.last.score), (Ending::Finished, 9_500_000));
}

#[test]
fn too_long_a_track_is_an_error() {
    let track = vec![Column::default(); MAX_COLUMNS + 2];
    assert_eq!(best_actions(start(&track, 0)), Err(Full));
    assert_eq!(best_run(start(&track, 0), 128, WORDS_IN_32_KIB), Err(Full));
}
