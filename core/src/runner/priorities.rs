//! The `rules` agent, which is the baseline.

use super::stance::Stance;
use super::{Action, Situation, Tile};

/// Below this, coins are not worth a change of lane.
const LOW_ENERGY: u32 = 30;

/// Of the actions that survive the next column, the cheapest that gets the best prize.
pub fn choose(situation: &Situation) -> Action {
    let stance = Stance::of(situation.runner);
    let mut best = (0, Action::Stay);
    for (lane, tile) in situation.column(0).into_iter().enumerate() {
        let Some((action, _)) = stance.reach(lane, tile, situation.streak_cost) else { continue };
        let prize = match tile {
            Tile::PowerUp => 3,
            Tile::Coin if stance.energy() >= LOW_ENERGY => 2,
            _ => 1,
        };
        let rank = prize * 8 - action.cost();
        if rank > best.0 {
            best = (rank, action);
        }
    }
    best.1
}
