//! `huarong-core` as its users see it.

mod bounds;
mod budgets;
mod cortex_m0;
mod generate;
mod level_files;
mod notation;
mod other_puzzle;
mod reference;
mod river;
mod searches;
mod whole_census;

use huarong_core::klotski::{Board, Klotski, Metric, Path};
use huarong_core::search::{Algorithm, Extent, Outcome, Progress, Search, Solver, WORD_BYTES};
use huarong_tests::oracle::replay;
use proptest::test_runner::{Config, RngSeed};

const KIB: usize = 1024;
const PLENTY: usize = 32 * KIB * KIB;

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

/// A buffer full of leftovers, as a shared one would be.
fn buffer(bytes: usize) -> Vec<u32> {
    vec![if bytes < PLENTY { 0xA5C3_0007 } else { 0 }; bytes / WORD_BYTES]
}

/// Solves a board, and checks the path move by move and the peak against the budget.
#[track_caller]
fn solve(algorithm: Algorithm, start: Board, metric: Metric, bytes: usize) -> (Outcome, Progress) {
    let (mut buffer, mut path) = (buffer(bytes), Path::new());
    let puzzle = Klotski::new(start, metric);
    let mut solver = Solver::with(algorithm, puzzle, start, Extent::WholePath, &mut buffer);
    let outcome = solver.solve(&mut path);
    assert_eq!(path.len(), outcome.moves().map_or(0, |moves| moves as usize + 1));
    assert!(path.is_empty() || replay(start, &path, metric).is_solved());
    assert!(solver.progress().peak_bytes <= bytes);
    (outcome, solver.progress())
}

fn answer(optimum: Option<u32>) -> Outcome {
    optimum.map_or(Outcome::Unsolvable, |moves| Outcome::Solved { moves })
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(343), failure_persistence: None, ..Config::default() }
}
