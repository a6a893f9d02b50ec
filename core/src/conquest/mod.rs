//! 三国战纪: cities joined by roads, a planner of campaigns, and a war against thinking rivals.
//!
//! A [`Map`] borrows its cities and roads, and checks them once. [`Roads`] finds supply lines and
//! key cities on it. A [`Plan`] is an order of sieges for a [`Campaign`], and [`Optimal`] finds the
//! cheapest. docs/conquest.md has the rules.

mod atlas;
mod campaign;
mod cities;
mod key_cities;
mod map;
mod network;
mod optimal;
mod plan;
mod ratio;
mod roads;
pub mod war;

pub use atlas::{MAPS, THREE_KINGDOMS};
pub use campaign::{Campaign, Siege};
pub use cities::Cities;
pub use map::{City, MAX_CITIES, MAX_ROADS, Map, MapError, NEUTRAL, Road};
pub use network::Network;
pub use optimal::{Effort, FOURTEEN_CITIES_BYTES, Optimal};
pub use plan::Plan;
pub use roads::{Lines, Roads};
