//! Solves one board and returns.

#![no_std]
#![no_main]

use huarong_bare::job::{self, Answer, Job};
use huarong_bare::{Buffer, pause};
use huarong_core::klotski::{Board, Cell, Klotski, Metric, Path, Piece, Shape};
use huarong_core::search::{Algorithm, Extent, Outcome, Search, Solver};

/// The emulator counts cycles and stack from this function's entry.
#[unsafe(no_mangle)]
#[inline(never)]
fn search(job: &Job, start: Board, buffer: &mut [u32], path: &mut Path, answer: &mut Answer) {
    let puzzle = Klotski::new(start, Metric::ALL[job.metric as usize]);
    let extent = if job.is_hint == 1 { Extent::FirstMove } else { Extent::WholePath };
    let mut solver = Solver::with(Algorithm::Auto, puzzle, start, extent, buffer);
    answer.moves = loop {
        pause();
        match solver.advance(job.work, path) {
            None => {}
            Some(Outcome::Solved { moves }) => break moves,
            Some(Outcome::Unsolvable) => break job::UNSOLVABLE,
            Some(Outcome::OutOfMemory | Outcome::GaveUp) => break job::OUT_OF_MEMORY,
        }
    };
    pause();
    let progress = solver.progress();
    (answer.expanded, answer.peak_bytes) = (progress.expanded as u32, progress.peak_bytes as u32);
}

#[unsafe(no_mangle)]
extern "C" fn run(job: &Job, buffer: &mut Buffer, answer: &mut Answer) {
    let pieces = Cell::all().zip(job.shapes).filter_map(|(anchor, shape)| {
        Some(Piece { shape: *Shape::ALL.get(shape as usize)?, anchor })
    });
    let (start, mut path) = (Board::new(pieces).ok().unwrap(), Path::new());
    search(job, start, &mut buffer[..job.buffer_words as usize], &mut path, answer);
    answer.digest = job::digest(&path);
}
