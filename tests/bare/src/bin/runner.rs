//! Makes one of the runner's decisions and returns.

#![no_std]
#![no_main]

use huarong_bare::job::{self, Answer, Job};
use huarong_bare::{Buffer, pause};
use huarong_core::runner::{Agent, Column, Decision, Runner, Seeded, Situation};

/// The emulator counts cycles and stack from this function's entry.
#[unsafe(no_mangle)]
#[inline(never)]
fn search(job: &Job, agent: Agent, situation: Situation, buffer: &mut [u32]) -> u32 {
    let mut decision = Decision::new(agent, job.seed.into());
    loop {
        let result = decision.advance(job.work, situation, buffer);
        pause();
        match result {
            Ok(None) => {}
            Ok(Some(action)) => return action as u32,
            Err(_) => return job::OUT_OF_MEMORY,
        }
    }
}

#[unsafe(no_mangle)]
extern "C" fn run(job: &Job, buffer: &mut Buffer, answer: &mut Answer) {
    let [agent, column, streak_cost] = job.runner;
    let mut track = [Column::default(); job::TRACK_LENGTH];
    let columns = Seeded::new(job.seed.into(), job::TRACK_LENGTH as u32);
    track.iter_mut().zip(columns).for_each(|(slot, column)| *slot = column);
    let situation = Situation {
        runner: Runner { column, ..Runner::START },
        ahead: &track[column as usize + 1..],
        streak_cost: streak_cost as u8,
    };
    let buffer = &mut buffer[..job.buffer_words as usize];
    // Hidden from the optimiser, which would otherwise specialise the search for this table.
    let agent = core::hint::black_box(job::AGENTS[agent as usize]);
    answer.moves = search(job, agent, situation, buffer);
}
