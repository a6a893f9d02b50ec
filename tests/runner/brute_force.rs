//! `optimal` and `lookahead` against plain recursion over all five actions.

use fastrand::Rng;
use huarong_core::runner::{Action, Agent, Column, Runner, Situation, Tile, best_actions};

use crate::{WORDS_IN_32_KIB, best_run, decide};

fn on_random_tracks(count: u64, check: impl Fn(Situation, &mut Rng)) {
    for mut random in (0..count).map(Rng::with_seed) {
        // Each track has its own mix of tiles, so that some are all walls and some all coins.
        let mix = [(); 8].map(|()| Tile::ALL[random.usize(..5)]);
        let ahead: Vec<Column> =
            (0..random.u32(0..=8)).map(|_| [(); 3].map(|()| mix[random.usize(..8)])).collect();
        let most_energy = [12, 45, 100][random.usize(..3)];
        let runner = Runner {
            column: random.u32(..50),
            lane: random.u8(..3),
            energy: random.u8(1..=most_energy),
            score: 10 * random.u32(..9),
            is_streaking: random.bool(),
        };
        let streak_cost = [0, 0, 1, 2, 2, 7, 255][random.usize(..7)];
        check(Situation { runner, ahead: &ahead, streak_cost }, &mut random);
    }
}

fn after(situation: Situation<'_>, action: Action) -> Option<Situation<'_>> {
    let (&next, ahead) = situation.ahead.split_first().unwrap_or((&[Tile::Empty; 3], &[]));
    let runner = situation.runner.step(action, next, situation.streak_cost).ok()?;
    Some(Situation { runner, ahead, ..situation })
}

fn best_result(situation: Situation) -> (u32, u32) {
    let actions = Action::ALL.into_iter().filter(|_| !situation.ahead.is_empty());
    let best = actions.filter_map(|action| after(situation, action)).map(best_result).max();
    best.unwrap_or((situation.runner.column, situation.runner.score))
}

/// The value is exact: it is scaled by 5 to the power of the depth.
fn best_value(situation: Situation, depth: u32) -> (i64, Action) {
    let scale = 5_i64.pow(depth);
    let value = |action| {
        let Some(next) = after(situation, action) else { return -10_000 * scale };
        let Runner { energy, score, .. } = next.runner;
        let now = 100 + 5 * i64::from(score - situation.runner.score) + 10 * i64::from(energy > 30)
            - 50 * i64::from(energy < 10)
            + [2, -3, -3, -5, -5][action as usize];
        now * scale + if depth > 0 { 4 * best_value(next, depth - 1).0 } else { 0 }
    };
    let actions = Action::ALL.into_iter().filter(|&action| situation.runner.can(action));
    actions.map(|action| (value(action), action)).min_by_key(|choice| -choice.0).unwrap()
}

#[test]
fn optimal_finds_the_best_run() {
    on_random_tracks(5000, |situation, _| {
        let (last, actions) = best_run(situation, 1, WORDS_IN_32_KIB).unwrap();
        assert_eq!((last.column, last.score), best_result(situation), "{situation:?}");
        assert_eq!(decide(Agent::Optimal, situation), *actions.first().unwrap_or(&Action::Stay));
        assert_eq!(best_actions(situation), Ok(actions));
    });
}

#[test]
fn lookahead_agrees_with_exact_arithmetic() {
    on_random_tracks(10_000, |situation, random| {
        let depth = random.u8(0..=6);
        let expected = best_value(situation, depth.into()).1;
        assert_eq!(decide(Agent::Lookahead(depth), situation), expected, "{depth} {situation:?}");
    });
}
