//! The best run of a track too long to keep every state of.
//!
//! A pass forwards keeps only the front at the start of each stretch. Then each stretch is searched
//! again, last first, and retraced. That is twice the time, and a few megabytes.

use alloc::borrow::ToOwned;
use alloc::vec;
use alloc::vec::Vec;

use super::front::{self, MAX_COLUMNS, Retrace, State, WIDEST};
use super::stance::Stance;
use super::{Action, Column, Situation};
use crate::search::Full;

const STRETCH: usize = 2048;

/// The actions that [`BestRun`](super::BestRun) gives, on the heap and in linear time.
///
/// It fails only with more than [`MAX_COLUMNS`] ahead.
pub fn best_actions(situation: Situation) -> Result<Vec<Action>, Full> {
    let Situation { runner, ahead, streak_cost } = situation;
    if ahead.len() > MAX_COLUMNS {
        return Err(Full);
    }
    let mut trail = vec![0; STRETCH.min(ahead.len()) * (WIDEST + 1)];
    let mut front = vec![State::new(0, Stance::of(runner)).0];
    let mut checkpoints = Vec::new();
    for stretch in ahead.chunks(STRETCH) {
        checkpoints.push((front.clone(), stretch));
        if sweep(&mut front, stretch, streak_cost, &mut trail)?.ticks < stretch.len() {
            break;
        }
    }
    let (mut actions, mut index) = (Vec::new(), front::best(&front));
    for (mut front, stretch) in checkpoints.into_iter().rev() {
        let swept = sweep(&mut front, stretch, streak_cost, &mut trail)?;
        let mut retrace = Retrace { trail: &trail[..swept.trail_length], index };
        actions.extend(&mut retrace);
        index = retrace.index;
    }
    actions.reverse();
    Ok(actions)
}

#[derive(Default)]
struct Swept {
    ticks: usize,
    trail_length: usize,
}

/// Takes a front through as many of the columns as any of its states survives.
fn sweep(
    front: &mut Vec<u32>,
    columns: &[Column],
    streak_cost: u8,
    trail: &mut [u16],
) -> Result<Swept, Full> {
    let (mut swept, mut next) = (Swept::default(), vec![0; WIDEST]);
    for &column in columns {
        let free = &mut trail[swept.trail_length..];
        let size = front::extend(front, column, streak_cost, &mut next, free)?;
        if size == 0 {
            break;
        }
        next[..size].clone_into(front);
        swept.ticks += 1;
        swept.trail_length += size + 1;
    }
    Ok(swept)
}
