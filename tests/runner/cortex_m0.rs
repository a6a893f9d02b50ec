//! The agents on an emulated Cortex-M0+. `--nocapture` shows the figures.

use huarong_core::runner::{Agent, Decision};
use huarong_core::search::Outcome;
use huarong_tests::emulator::{self, AGENTS, CYCLES_PER_MILLISECOND};

use crate::{WORDS_IN_32_KIB, seeded, start};

/// Of seeds 1 to 1000, those whose best runs keep most states.
const WIDEST_SEEDS: [u32; 2] = [110, 471];

#[test]
fn decisions_are_quick_and_the_same_as_on_the_desktop() {
    for agent in AGENTS {
        let (column, seeds, limit_ms) = match agent {
            Agent::Optimal => (0, 2, 100),
            Agent::Mcts => (20, 5, 80),
            Agent::Lookahead(32) => (20, 2, 100),
            _ => (20, 50, 2),
        };
        let (mut cycles, mut pause, mut stack) = (0, 0, 0);
        let seeds = (1..=seeds).chain(WIDEST_SEEDS);
        for (seed, streak_cost) in seeds.flat_map(|seed| [(seed, 0), (seed, 2)]) {
            let run = emulator::decide(agent, seed, column, streak_cost);
            let track = seeded(seed.into());
            let action = Decision::new(agent, seed.into())
                .finish(start(&track[column as usize..], streak_cost), &mut [0; WORDS_IN_32_KIB]);
            assert_eq!(run.outcome, Outcome::Solved { moves: action.unwrap() as u32 });
            cycles = cycles.max(run.cycles);
            pause = pause.max(run.longest_pause);
            stack = stack.max(run.stack_bytes);
        }
        println!("{agent}: at most {cycles} cycles, {pause} in a call, {stack} bytes of stack");
        assert!(cycles < limit_ms * CYCLES_PER_MILLISECOND, "{agent}");
        assert!(pause < 3 * CYCLES_PER_MILLISECOND && stack < 1024, "{agent}");
    }
}
