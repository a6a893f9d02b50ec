//! The runner's rules, tracks and agents.

mod brute_force;
mod buffers;
mod cortex_m0;
mod endless;
mod reference;
mod rules;

use huarong_core::runner::{
    Action, Agent, BestRun, Column, Decision, Runner, Seeded, Situation, Tile,
};
use huarong_core::search::Full;

const WORDS_IN_32_KIB: usize = 8 * 1024;
const AGENTS: [Agent; 7] = [
    Agent::Rules,
    Agent::Lookahead(0),
    Agent::Lookahead(5),
    Agent::Lookahead(32),
    Agent::Optimal,
    Agent::Mcts,
    Agent::Neural,
];

fn seeded(seed: i64) -> Vec<Column> {
    Seeded::new(seed, 200).collect()
}

fn parse(lanes: [&str; 3]) -> Vec<Column> {
    let tile = |lane: &str, column| Tile::from_symbol(lane.as_bytes()[column as usize].into());
    (0..lanes[0].len() as u32).map(|column| lanes.map(|lane| tile(lane, column).unwrap())).collect()
}

fn start(track: &[Column], streak_cost: u8) -> Situation<'_> {
    Situation { runner: Runner::START, ahead: &track[1..], streak_cost }
}

fn decide(agent: Agent, situation: Situation) -> Action {
    Decision::new(agent, 1).finish(situation, &mut [0; WORDS_IN_32_KIB]).unwrap()
}

/// Also checks that the actions lead to the runner that the search reports.
fn best_run(situation: Situation, work: u32, words: usize) -> Result<(Runner, Vec<Action>), Full> {
    let (mut search, mut buffer) = (BestRun::new(), vec![0xDEAD_BEEF; words]);
    let last = loop {
        if let Some(last) = search.advance(work, situation, &mut buffer)? {
            break last;
        }
    };
    let mut actions = vec![Action::Stay; situation.ahead.len()];
    let count = search.actions(situation, &buffer, &mut actions);
    actions.truncate(count);
    let replayed = actions.iter().zip(situation.ahead).fold(situation.runner, |runner, tick| {
        assert!(runner.can(*tick.0));
        runner.step(*tick.0, *tick.1, situation.streak_cost).unwrap()
    });
    assert_eq!(replayed, last);
    Ok((last, actions))
}
