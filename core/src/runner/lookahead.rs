//! The `lookahead` agent.
//!
//! A value depends only on the stance and the depth, so each is worked out once. A pass forwards
//! marks the stances that each column can see, and a pass backwards values just those.

use fixed::types::I16F16;

use super::rules::COIN_SCORE;
use super::stance::Stance;
use super::{Action, Column, Situation, Tile};
use crate::effort::Cycles;
use crate::search::Full;

const FATAL: I16F16 = I16F16::lit("-10000");
/// The words of one column's marks, a bit to a stance.
const MARK_WORDS: usize = Stance::LIMIT.div_ceil(32);
const CYCLES_PER_WORD: u32 = 50;
const CYCLES_PER_STANCE: u32 = 600;

pub struct Lookahead {
    depth: usize,
    is_marking: bool,
    /// The column in hand, counted from the runner's, and the next word of its marks.
    layer: usize,
    word: usize,
}

impl Lookahead {
    pub fn new(depth: u8) -> Self {
        Self { depth: depth.into(), is_marking: true, layer: 0, word: 0 }
    }

    pub fn advance(
        &mut self,
        work: u32,
        situation: &Situation,
        buffer: &mut [u32],
    ) -> Result<Option<Action>, Full> {
        let (values, marks) = buffer.split_at_mut_checked(2 * Stance::LIMIT).ok_or(Full)?;
        let marks = marks.get_mut(..(self.depth + 1) * MARK_WORDS).ok_or(Full)?;
        let (even, odd) = values.split_at_mut(Stance::LIMIT);
        let start = Stance::of(situation.runner);
        if self.is_marking && (self.layer, self.word) == (0, 0) {
            marks.fill(0);
            mark(marks, start);
        }
        let mut allowance = Cycles::new(work);
        loop {
            self.is_marking &= self.layer < self.depth;
            let (column, streak_cost) = (situation.column(self.layer), situation.streak_cost);
            let (values, later) =
                if self.layer & 1 == 0 { (&mut *even, &*odd) } else { (&mut *odd, &*even) };
            let later = (self.layer < self.depth).then_some(later);
            if !self.is_marking && self.layer == 0 {
                return Ok(Some(best(start, &column, streak_cost, later).1));
            }
            let (own_marks, next_marks) = marks[self.layer * MARK_WORDS..].split_at_mut(MARK_WORDS);
            while self.word < MARK_WORDS {
                let (mut bits, mut stance) = (own_marks[self.word], Stance(self.word as u32 * 32));
                let mut cycles = CYCLES_PER_WORD;
                while bits != 0 {
                    if bits & 1 == 1 {
                        cycles += CYCLES_PER_STANCE;
                        if self.is_marking {
                            survivals(stance, &column, streak_cost, |_, _, after| {
                                mark(next_marks, after);
                            });
                        } else {
                            let value = best(stance, &column, streak_cost, later).0;
                            values[stance.0 as usize] = discounted(value).to_bits() as u32;
                        }
                    }
                    (bits, stance) = (bits >> 1, Stance(stance.0 + 1));
                }
                self.word += 1;
                if allowance.is_spent_after(cycles) {
                    return Ok(None);
                }
            }
            self.word = 0;
            self.layer = if self.is_marking { self.layer + 1 } else { self.layer - 1 };
        }
    }
}

fn mark(marks: &mut [u32], stance: Stance) {
    marks[stance.0 as usize / 32] |= 1 << (stance.0 % 32);
}

/// Visits each action that survives, in the order that breaks ties.
///
/// Jumping and sliding over nothing are left out. Staying is worth more in this tick, and leaves
/// more energy and no streak, which are never worth less later.
#[inline(always)]
fn survivals(
    stance: Stance,
    column: &Column,
    streak_cost: u8,
    mut visit: impl FnMut(Action, Tile, Stance),
) {
    let own = stance.lane();
    for lane in [own, own.wrapping_sub(1), own + 1] {
        if let Some(&tile) = column.get(lane)
            && let Some((action, after)) = stance.reach(lane, tile, streak_cost)
        {
            // Without a streak cost, streaking makes no difference worth a second stance.
            visit(action, tile, Stance(after.0 & !u32::from(streak_cost == 0)));
        }
    }
}

/// `later` has the discounted value of each stance in the next column, unless the depth is 0.
///
/// Any action that survives is worth more than a fatal one, even if the next must be fatal.
fn best(stance: Stance, next: &Column, streak_cost: u8, later: Option<&[u32]>) -> (I16F16, Action) {
    let mut best = (FATAL, Action::Stay);
    survivals(stance, next, streak_cost, |action, tile, after| {
        let for_score = if tile == Tile::Coin { 5 * COIN_SCORE as i32 } else { 0 };
        let for_energy = match after.energy() {
            ..10 => -50,
            31.. => 10,
            _ => 0,
        };
        let for_action = [2, -3, -3, -5, -5][action as usize];
        let future = later.map_or(0, |values| values[after.0 as usize] as i32);
        let value = I16F16::ONE.wrapping_mul_int(100 + for_score + for_energy + for_action)
            + I16F16::from_bits(future);
        if value > best.0 {
            best = (value, action);
        }
    });
    best
}

/// Times 0.8. Taking off a fifth keeps exact ties tied, which a rounded 0.8 would not.
fn discounted(value: I16F16) -> I16F16 {
    value - I16F16::from_bits(value.to_bits().div_euclid(5))
}
