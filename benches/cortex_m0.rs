//! Cycles and stack on an emulated Cortex-M0+. The counts are exact, so one run is enough.

use huarong_core::klotski::{Board, Metric};
use huarong_core::search::Extent;
use huarong_tests::emulator;

const CYCLES_PER_MILLISECOND: f64 = 125_000.0;

fn main() {
    println!("code {} B, tables {} B\n", emulator::code_bytes(), emulator::table_bytes());
    println!(
        "{:<24} {:>6} {:>9} {:>5} {:>11} {:>13} {:>7}",
        "layout", "budget", "extent", "moves", "cycles", "ms at 125 MHz", "stack"
    );
    for (layout, kib) in [
        ("Classic", 128),
        ("Classic", 48),
        ("Classic", 16),
        ("The Winding Road", 128),
        ("SCCV/SCCV/VSHH/V.SV/HH.V", 128),
        (".CCS/.CCV/SS.V/SSHH/..S.", 128),
    ] {
        let board: Board = layout.parse().expect("the layouts are valid");
        for (extent, name) in [(Extent::FirstMove, "hint"), (Extent::WholePath, "path")] {
            let run = emulator::solve(board, Metric::Move, extent, kib * 1024);
            let (moves, time) = (
                run.outcome.moves().expect("the budgets are enough"),
                run.cycles as f64 / CYCLES_PER_MILLISECOND,
            );
            println!(
                "{layout:<24} {kib:>5}K {name:>9} {moves:>5} {:>11} {time:>13.1} {:>5} B",
                run.cycles, run.stack_bytes
            );
        }
    }
}
