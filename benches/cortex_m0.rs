//! Cycles and stack on an emulated Cortex-M0+. The counts are exact, so one run is enough.

use huarong_core::klotski::{Board, Metric};
use huarong_core::search::Extent;
use huarong_tests::emulator::{self, CYCLES_PER_MILLISECOND, Run};

const SEEDS: u32 = 8;

fn main() {
    println!("code {} B, tables {} B\n", emulator::code_bytes(), emulator::table_bytes());
    println!(
        "{:<24} {:>6} {:>6} {:>10} {:>11} {:>13} {:>13} {:>7}",
        "layout", "budget", "extent", "moves", "cycles", "ms at 125 MHz", "longest pause", "stack"
    );
    let classic = [128, 48, 16, 8].map(|kib| ("Classic", kib));
    let others = ["The Winding Road"].into_iter().chain(emulator::SLOWEST);
    for (layout, kib) in classic.into_iter().chain(others.map(|layout| (layout, 128))) {
        let board: Board = layout.parse().expect("the layouts are valid");
        for (extent, name) in [(Extent::FirstMove, "hint"), (Extent::WholePath, "path")] {
            print(layout, kib, name, emulator::solve(board, Metric::Move, extent, kib * 1024));
        }
    }

    println!("\nthe slowest of {SEEDS} seeds, and the longest pause of any");
    for moves in [8..=20, 21..=45, 46..=80, 81..=138] {
        let slowest = (0..SEEDS)
            .map(|seed| emulator::generate(moves.clone(), Metric::Move, seed, 128 * 1024))
            .reduce(|one, other| Run {
                longest_pause: one.longest_pause.max(other.longest_pause),
                ..if one.cycles > other.cycles { one } else { other }
            });
        print(&format!("new level, {moves:?}"), 128, "", slowest.expect("there are seeds"));
    }
}

fn print(name: &str, kib: usize, extent: &str, run: Run) {
    assert!(run.outcome.is_answer(), "the budgets are enough");
    let moves = run.outcome.moves().map_or(run.outcome.name().into(), |moves| moves.to_string());
    let [time, pause] =
        [run.cycles, run.longest_pause].map(|cycles| cycles as f64 / CYCLES_PER_MILLISECOND as f64);
    println!(
        "{name:<24} {kib:>5}K {extent:>6} {moves:>10} {:>11} {time:>13.1} {pause:>10.1} ms {:>5} B",
        run.cycles, run.stack_bytes
    );
}
