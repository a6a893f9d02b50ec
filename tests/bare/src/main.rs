//! Solves one board and returns.

#![no_std]
#![no_main]

mod job;

use huarong_core::klotski::{ANY_BOARD_BYTES, Board, Cell, Klotski, Metric, Path, Piece, Shape};
use huarong_core::search::{Algorithm, Extent, Outcome, Search, Solver, WORD_BYTES};

use job::Job;

/// The emulator takes the stack pointer at this function's entry as the solver's zero.
#[unsafe(no_mangle)]
#[inline(never)]
fn search(job: &Job, start: Board, buffer: &mut [u32], path: &mut Path) -> Outcome {
    let puzzle = Klotski::new(start, Metric::ALL[job.metric as usize]);
    let extent = if job.is_hint == 1 { Extent::FirstMove } else { Extent::WholePath };
    Solver::with(Algorithm::Auto, puzzle, start, extent, buffer).solve(path)
}

#[unsafe(no_mangle)]
extern "C" fn solve(job: &Job, buffer: &mut [u32; ANY_BOARD_BYTES / WORD_BYTES]) -> u32 {
    let pieces = Cell::all().zip(job.shapes).filter_map(|(anchor, shape)| {
        Some(Piece { shape: *Shape::ALL.get(shape as usize)?, anchor })
    });
    let start = Board::new(pieces).ok().unwrap();
    let buffer = &mut buffer[..job.buffer_words as usize];
    match search(job, start, buffer, &mut Path::new()) {
        Outcome::Solved { moves } => moves,
        Outcome::Unsolvable => job::UNSOLVABLE,
        Outcome::OutOfMemory | Outcome::GaveUp => job::OUT_OF_MEMORY,
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    // SAFETY: an undefined instruction only raises a fault, which the emulator reports.
    unsafe { core::arch::asm!("udf #0", options(noreturn)) }
}
