//! One tick, and the priorities of the `rules` agent.

use huarong_core::runner::Action::{Down, Jump, Slide, Stay, Up};
use huarong_core::runner::Tile::{Air, Coin, Empty, Ground, PowerUp};
use huarong_core::runner::{Action, Agent, Ending, Runner, Situation};

use crate::{AGENTS, decide, seeded};

fn with_energy(energy: u8) -> Runner {
    Runner { energy, ..Runner::START }
}

#[test]
fn only_the_right_action_passes_an_obstacle() {
    for (tile, right) in [(Ground, Jump), (Air, Slide)] {
        for action in Action::ALL {
            let ending = Runner::START.step(action, [tile; 3], 0).err();
            assert_eq!(ending, (action != right).then_some(Ending::Crashed));
        }
    }
}

#[test]
fn paying_comes_before_the_cell_and_exhaustion_after_it() {
    let energy =
        |from, action, tile| with_energy(from).step(action, [tile; 3], 0).map(|r| r.energy);
    assert_eq!(Action::ALL.map(|action| energy(50, action, Empty).unwrap()), [49, 47, 47, 46, 46]);
    assert_eq!(energy(1, Up, PowerUp), Ok(20));
    assert_eq!(energy(95, Jump, PowerUp), Ok(100));
    assert_eq!(energy(1, Stay, Coin), Err(Ending::Exhausted));
    assert_eq!(energy(1, Stay, Ground), Err(Ending::Crashed));
}

#[test]
fn a_streak_costs_more_until_the_runner_stays() {
    let mut runner = Runner::START;
    let energies = [Jump, Up, Stay, Down, Slide].map(|action| {
        runner = runner.step(action, [Empty; 3], 2).unwrap();
        runner.energy
    });
    assert_eq!(energies, [97, 91, 90, 86, 81]);
}

#[test]
fn leaving_the_track_counts_as_staying() {
    for (lane, action) in [(0, Up), (2, Down)] {
        let runner = Runner { lane, ..Runner::START };
        assert!(!runner.can(action));
        assert_eq!(runner.step(action, [Coin; 3], 2), runner.step(Stay, [Coin; 3], 2));
    }
}

#[test]
fn impossible_runners_do_not_panic() {
    for (lane, energy) in [(255, 255), (3, 0)] {
        let runner = Runner { column: u32::MAX, lane, energy, score: u32::MAX, is_streaking: true };
        if let Ok(after) = runner.step(Stay, [Coin; 3], 255) {
            assert_eq!((after.column, after.score), (u32::MAX, u32::MAX));
        }
        for agent in AGENTS.into_iter().chain([Agent::Lookahead(255)]) {
            for ahead in [&seeded(1)[..], &[]] {
                assert!(runner.can(decide(agent, Situation { runner, ahead, streak_cost: 255 })));
            }
        }
    }
}

#[test]
fn the_rules_agent_keeps_its_priorities() {
    for (energy, next, action) in [
        (50, [Empty, Ground, Empty], Jump),
        (50, [Coin, Air, Empty], Up),
        (50, [Coin, Coin, Empty], Stay),
        (50, [Coin, Empty, PowerUp], Down),
        (30, [Coin, Empty, Empty], Up),
        (29, [Coin, Empty, Empty], Stay),
        (29, [Coin, Air, Empty], Slide),
        (1, [PowerUp, Empty, Empty], Up),
    ] {
        let situation = Situation { runner: with_energy(energy), ahead: &[next], streak_cost: 0 };
        assert_eq!(decide(Agent::Rules, situation), action, "{energy} {next:?}");
    }
}
