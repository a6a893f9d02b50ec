//! 三国战纪: cities joined by roads, a planner of campaigns, and a war against thinking rivals.
//!
//! A [`Map`] borrows its cities and roads, and checks them once. [`Roads`] finds supply lines and
//! key cities on it. docs/conquest.md has the rules.

mod atlas;
mod cities;
mod key_cities;
mod map;
mod roads;
pub mod war;

pub use atlas::{MAPS, THREE_KINGDOMS};
pub use cities::Cities;
pub use map::{City, MAX_CITIES, MAX_ROADS, Map, MapError, NEUTRAL, Road};
pub use roads::{Lines, Roads};
