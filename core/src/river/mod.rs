//! Priests and Devils (牧师与魔鬼): ferry everyone across, and never leave priests outnumbered.
//!
//! A [`River`] is the rules for some numbers of people and seats, and is a
//! [`Puzzle`](crate::search::Puzzle) like any other. A [`Graph`] knows how far every [`Position`] is
//! from the start and from the goal.
//!
//! ```
//! use huarong_core::river::{Distances, Graph, River};
//!
//! let river = River::new(3, 3, 2).unwrap();
//! let mut distances = [Distances::default(); 32];
//! let graph = Graph::explore(river, &mut distances, &mut [0; 256])?;
//! assert_eq!(graph.crossings(), Some(11));
//! assert_eq!(graph.count_solutions(&mut [None; 32])?, Some(4));
//! # Ok::<(), huarong_core::search::Full>(())
//! ```

mod graph;
mod rules;

pub use graph::{Distances, Graph};
pub use rules::{Party, Position, River};
