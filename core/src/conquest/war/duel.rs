//! A war between two generals, for measuring one against the other.

use super::{Council, General, TURNS, Theatre, Unplayable, War};
use crate::conquest::Map;
use crate::search::Full;

/// Two factions of a map and a seed. Any other faction's cities are neutral.
pub struct Duel {
    theatre: Theatre,
    seed: u32,
}

impl Duel {
    /// The seed picks the two factions, the one that goes first, and the events.
    pub fn new(map: &Map, seed: u32) -> Result<Self, Unplayable> {
        let (mut theatre, mut lots) =
            (Theatre::survey(map)?, fastrand::Rng::with_seed(seed.into()));
        let count = theatre.factions().len() as u8;
        let first = lots.u8(..count);
        theatre.keep_only([first, (first + lots.u8(1..count)) % count]);
        Ok(Self { theatre, seed })
    }

    /// Plays it out with these generals in the first and the second seat. Gives the winner's seat.
    ///
    /// Fails if the buffer is shorter than [`POOL_WORDS`](super::POOL_WORDS).
    pub fn play(&self, seats: [General; 2], buffer: &mut [u32]) -> Result<usize, Full> {
        let mut war = War::new(&self.theatre, 0, self.seed);
        for seed in (u64::from(self.seed) << 32..).take(2 * usize::from(TURNS)) {
            if war.winner().is_some() {
                break;
            }
            let council = Council::new(seats[usize::from(war.mover())], seed);
            let order = council.finish(&self.theatre, &war, buffer)?;
            war = war.after(&self.theatre, order).unwrap_or(war);
        }
        Ok(war.winner().unwrap_or(0).into())
    }
}
