//! Makes one level and returns.

#![no_std]
#![no_main]

use huarong_bare::job::{self, Answer, Job};
use huarong_bare::{Buffer, pause};
use huarong_core::klotski::{Generated, Generator, Metric};

/// The emulator counts cycles and stack from this function's entry.
#[unsafe(no_mangle)]
#[inline(never)]
fn search(job: &Job, buffer: &mut [u32], levels: &mut [Option<Generated>]) -> bool {
    let ([least, greatest], metric) = (job.moves, Metric::ALL[job.metric as usize]);
    let mut generator = Generator::new(least..=greatest, metric, job.seed.into(), buffer);
    pause();
    loop {
        let is_running = generator.advance(job.work, levels);
        pause();
        if is_running != Ok(true) {
            return is_running.is_ok();
        }
    }
}

#[unsafe(no_mangle)]
extern "C" fn run(job: &Job, buffer: &mut Buffer, answer: &mut Answer) {
    let mut levels = [None];
    let fitted = search(job, &mut buffer[..job.buffer_words as usize], &mut levels);
    (answer.moves, answer.digest) = match levels {
        _ if !fitted => (job::OUT_OF_MEMORY, 0),
        [Some(level)] => (level.moves, job::digest(&[level.board])),
        [None] => (job::UNSOLVABLE, 0),
    };
}
