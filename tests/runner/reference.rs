//! The published values, and the agents' targets.

use std::thread;

use huarong_core::runner::{Agent, Ending, Run, SIGHT, Situation};

use crate::{WORDS_IN_32_KIB, best_run, decide, parse, seeded, start};

/// The finishes and the sum of the columns on seeds 1 to 1000.
fn totals(agent: Agent) -> (usize, u32) {
    let play = move |seed| Run::play(agent, &seeded(seed), 0, seed as u64).unwrap();
    let quarters = [1..=250, 251..=500, 501..=750, 751..=1000]
        .map(|seeds| thread::spawn(move || seeds.map(play).collect::<Vec<_>>()));
    let runs = quarters.into_iter().flat_map(|quarter| quarter.join().unwrap());
    runs.fold((0, 0), |(finishes, columns), run| {
        (finishes + usize::from(run.ending == Ending::Finished), columns + run.last.column)
    })
}

#[test]
fn seed_42_gives_the_published_track() {
    let lanes: Vec<&str> = include_str!("../data/track-42.txt").lines().collect();
    assert_eq!(seeded(42), parse(lanes.try_into().unwrap()));
}

#[test]
fn seed_42_gives_the_published_runs() {
    for (agent, expected) in [
        (Agent::Lookahead(0), (83, 170)),
        (Agent::Lookahead(1), (85, 190)),
        (Agent::Lookahead(3), (91, 200)),
        (Agent::Lookahead(5), (91, 200)),
        (Agent::Optimal, (120, 210)),
    ] {
        let last = Run::play(agent, &seeded(42), 0, 0).unwrap().last;
        assert_eq!((last.column, last.score), expected, "{agent}");
    }
}

#[test]
fn lookahead_5_gives_the_published_totals() {
    assert_eq!(totals(Agent::Lookahead(5)), (95, 114_959));
}

#[test]
fn optimal_gives_the_published_totals() {
    let (finishes, columns) = totals(Agent::Optimal);
    assert_eq!((finishes, (columns + 50) / 100), (915, 1940));
}

#[test]
fn a_best_run_of_200_columns_fits_in_32_kib() {
    for (seed, streak_cost) in (1..=1000).flat_map(|seed| [(seed, 0), (seed, 2)]) {
        let run = best_run(start(&seeded(seed), streak_cost), 128, WORDS_IN_32_KIB);
        assert!(run.is_ok(), "seed {seed}, streak cost {streak_cost}");
    }
}

#[test]
fn mcts_meets_its_targets() {
    let (finishes, columns) = totals(Agent::Mcts);
    assert!(finishes >= 850 && columns >= 190_000, "{finishes} {columns}");
}

#[test]
fn neural_meets_its_targets() {
    let (finishes, columns) = totals(Agent::Neural);
    assert!(finishes >= 850 && columns >= 190_000, "{finishes} {columns}");
}

#[test]
fn mcts_and_neural_see_no_further_than_their_sight() {
    for (seed, agent) in (1..=200).flat_map(|seed| [(seed, Agent::Mcts), (seed, Agent::Neural)]) {
        let track = seeded(seed);
        let whole = start(&track[20..], 0);
        let near = Situation { ahead: &whole.ahead[..SIGHT], ..whole };
        assert_eq!(decide(agent, whole), decide(agent, near), "{agent} on seed {seed}");
    }
}
