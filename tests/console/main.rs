//! The console, through the interface that its shells use.

mod conquest;
mod help;
mod levels;
mod moving;
mod random;
mod rig;
mod river;
mod runner;
mod saves;
mod screen;
