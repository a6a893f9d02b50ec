//! The three-lane runner (跑酷): its rules, its tracks and the agents that play it.
//!
//! Every agent works in a buffer that the caller lends, and can pause.
//!
//! ```
//! use huarong_core::runner::{BestRun, Column, Runner, Seeded, Situation};
//!
//! let track: Vec<Column> = Seeded::new(42, 200).collect();
//! let situation = Situation { runner: Runner::START, ahead: &track[1..], streak_cost: 0 };
//! let (mut search, mut buffer) = (BestRun::new(), [0; 8 * 1024]);
//! let last = loop {
//!     if let Some(last) = search.advance(128, situation, &mut buffer)? {
//!         break last;
//!     }
//! };
//! assert_eq!((last.column, last.score), (120, 210));
//! # Ok::<(), huarong_core::search::Full>(())
//! ```

mod agent;
mod best_run;
mod front;
mod java_random;
#[cfg(feature = "alloc")]
mod long_run;
mod lookahead;
mod mcts;
pub mod network;
mod priorities;
mod rules;
#[cfg(feature = "alloc")]
mod run;
mod stance;
mod track;

pub use agent::{Agent, Decision, MAX_DEPTH, SIGHT, Situation, UnknownAgent};
pub use best_run::BestRun;
pub use front::MAX_COLUMNS;
#[cfg(feature = "alloc")]
pub use long_run::best_actions;
pub use rules::{Action, Column, Ending, FULL_ENERGY, LANES, Runner, Tile};
#[cfg(feature = "alloc")]
pub use run::Run;
pub use track::{Endless, Seeded};
