//! Optimal puzzle solving in fixed memory, for microcontrollers and desktops alike.
//!
//! The crate is `no_std`, needs no allocator, and has no floats and no `unsafe`.
//!
//! [`search`] finds shortest paths and knows no game. It works in one buffer that the caller
//! lends, can pause after any amount of work, and says so when the buffer is too small.
//!
//! [`klotski`] has the rules of 华容道, the ways to write a layout, and the move generation and
//! lower bounds that make those searches fast.
//!
//! [`river`] is Priests and Devils, [`runner`] a three-lane runner with five agents, and
//! [`conquest`] a campaign planner and a strategy game.
//!
//! `console` is the handheld's whole program. It takes button presses and elapsed time, and gives
//! pixels, tones and saves, so a shell around it needs no game logic.
//!
//! # Example
//!
//! Solve 横刀立马 in 16 KiB, a little at a time.
//!
//! ```
//! use huarong_core::klotski::{Klotski, Layout, Metric, Path};
//! use huarong_core::search::{Outcome, Search, Solver};
//!
//! let mut layout: Layout = "横刀立马".parse()?;
//! let start = layout.board();
//!
//! let mut buffer = [0_u32; 4096];
//! let mut path = Path::new();
//! let mut solver = Solver::new(Klotski::new(start, Metric::Move), start, &mut buffer);
//! let outcome = loop {
//!     match solver.advance(1000, &mut path) {
//!         Some(outcome) => break outcome,
//!         None => println!("at least {} moves", solver.progress().at_least),
//!     }
//! };
//!
//! assert_eq!(outcome, Outcome::Solved { moves: 81 });
//! for &board in &path[1..] {
//!     println!("{}", layout.play(board).unwrap()); // "关羽 left 2" and the like
//! }
//! assert!(layout.board().is_solved());
//! # Ok::<(), huarong_core::klotski::ParseError>(())
//! ```
//!
//! # Features
//!
//! - `alloc`: `search::GrowingTable`, a hashbrown table for searches with no budget.
//! - `console`: the `console` module, with its artwork and font.
//! - `defmt`: `defmt::Format` on the public data types.

#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "alloc")]
extern crate alloc;

pub mod conquest;
#[cfg(feature = "console")]
pub mod console;
mod effort;
pub mod klotski;
pub mod river;
pub mod runner;
pub mod search;
