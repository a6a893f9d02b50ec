//! The game: factions take turns to besiege, guard or muster, for thirty turns.
//!
//! A [`Theatre`] is a map brought to the game's scale, and a [`War`] is all that changes on it.
//! An [`Outlook`] prices the orders, and a [`Council`] chooses one for a [`General`].
//!
//! # Example
//!
//! ```
//! use huarong_core::conquest::THREE_KINGDOMS;
//! use huarong_core::conquest::war::{Council, General, POOL_WORDS, Theatre, War};
//!
//! let theatre = Theatre::survey(&THREE_KINGDOMS)?;
//! let (mut war, mut pool) = (War::new(&theatre, 0, 42), [0; POOL_WORDS]);
//! while war.winner().is_none() {
//!     let order = Council::new(General::Captain, 7).finish(&theatre, &war, &mut pool)?;
//!     war = war.after(&theatre, order).unwrap();
//! }
//! # Ok::<(), Box<dyn core::error::Error>>(())
//! ```

mod council;
mod duel;
mod event;
mod outlook;
mod reason;
mod state;
#[cfg(feature = "console")]
mod stored;
mod theatre;
mod tree;

pub use council::{Council, General};
pub use duel::Duel;
pub use event::Event;
pub use outlook::Outlook;
pub use reason::Reason;
pub use state::{Order, TURNS, War};
pub use theatre::{MAX_FACTIONS, NOBODY, Site, Theatre, Unplayable, positions};
pub use tree::POOL_WORDS;
