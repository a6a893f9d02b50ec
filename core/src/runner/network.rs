//! The `neural` agent: a value network with one hidden layer, and what its trainer needs to know.
//!
//! For the runner after each possible action, the network estimates how much energy the best play
//! gains by the last column in sight, up to a constant that the actions share. Inputs are 0 or 1,
//! so the hidden layer takes only additions.
//!
//! The weights are bytes, each a [`Weight`]. There are two networks, for an outer lane and for the
//! middle one. Each is a row of [`HIDDEN`] weights for each input, and then a row for the output.

use fixed::types::{I3F5, I22F10, I27F5};

use super::stance::Stance;
use super::{Action, FULL_ENERGY, LANES, Runner, SIGHT, Situation, Tile};

/// The number of hidden units.
pub const HIDDEN: usize = 24;
/// An obstacle and a power-up for each cell in sight after the next column.
const CELL_INPUTS: usize = (SIGHT - 1) * LANES * 2;
const ENERGY_PER_BAND: usize = 8;
const ENERGY_INPUTS: usize = FULL_ENERGY as usize / ENERGY_PER_BAND + 1;
/// The last three: no streak cost, a cost but no streak, and a streak. One is always on.
pub const INPUTS: usize = CELL_INPUTS + ENERGY_INPUTS + 3;
/// The number of networks.
pub const NETWORKS: usize = 2;
/// The format of a weight.
pub type Weight = I3F5;

/// What `huarong train` writes.
pub static WEIGHTS: &[u8; NETWORKS * (INPUTS + 1) * HIDDEN] = include_bytes!("weights.bin");

/// What a coin is worth in energy: enough to settle a near tie.
const COIN_VALUE: I22F10 = I22F10::lit("0.25");

/// Gives `visit` each input that is on for `after`, a runner one tick on from the situation's, and
/// returns which network they are for.
pub fn inputs(situation: &Situation, after: Runner, mut visit: impl FnMut(usize)) -> usize {
    let stance = Stance::of(after);
    for (distance, column) in situation.ahead.iter().take(SIGHT).skip(1).enumerate() {
        for (lane, &tile) in column.iter().enumerate() {
            // The bottom lane sees the track upside down, and shares the top lane's network.
            let lane = if stance.lane() == LANES - 1 { LANES - 1 - lane } else { lane };
            if tile.is_obstacle() || tile == Tile::PowerUp {
                visit((distance * LANES + lane) * 2 + usize::from(tile == Tile::PowerUp));
            }
        }
    }
    visit(CELL_INPUTS + stance.energy() as usize / ENERGY_PER_BAND);
    let streak = if situation.streak_cost == 0 { 0 } else { 1 + usize::from(after.is_streaking) };
    visit(CELL_INPUTS + ENERGY_INPUTS + streak);
    network_of(stance)
}

fn network_of(stance: Stance) -> usize {
    usize::from(stance.lane() == 1)
}

fn gain(situation: &Situation, after: Stance) -> I22F10 {
    let rows = &WEIGHTS.as_chunks::<HIDDEN>().0[network_of(after) * (INPUTS + 1)..];
    let weight = |byte: u8| I27F5::from(Weight::from_bits(byte as i8));
    let mut hidden = [I27F5::ZERO; HIDDEN];
    inputs(situation, situation.runner.moved(after, 1, 0), |input| {
        hidden.iter_mut().zip(&rows[input]).for_each(|(sum, &byte)| *sum += weight(byte));
    });
    // The products fit in 32 bits, where multiplying two `fixed` numbers would take 64.
    let terms = hidden.iter().zip(&rows[INPUTS]);
    I22F10::from_bits(terms.map(|(sum, &byte)| sum.to_bits().max(0) * weight(byte).to_bits()).sum())
}

pub(super) fn choose(situation: &Situation) -> Action {
    let stance = Stance::of(situation.runner);
    let mut best = (I22F10::MIN, Action::Stay);
    for (lane, tile) in situation.column(0).into_iter().enumerate() {
        let Some((action, after)) = stance.reach(lane, tile, situation.streak_cost) else {
            continue;
        };
        let for_coin = if tile == Tile::Coin { COIN_VALUE } else { I22F10::ZERO };
        let value = I22F10::from(after.energy() as u8) + for_coin + gain(situation, after);
        if value > best.0 {
            best = (value, action);
        }
    }
    best.1
}
