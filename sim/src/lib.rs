//! The desktop shell around `huarong-core`: a window, commands, files and threads, and no game logic.
//!
//! This is a library only so that the benchmarks and the fuzz tests can call what the commands run.

mod census;
mod completions;
mod conquest;
mod convert;
pub mod engine;
mod explore;
mod generate;
mod handheld;
mod input;
mod layouts;
mod level_pack;
mod options;
mod output;
mod pack;
mod parallel;
mod picture;
mod play;
mod recording;
mod river;
mod runner;
mod save_file;
pub mod script;
mod size;
mod solve;
pub mod study;
mod text_file;

/// The readers that are not in `huarong-core` or [`script`].
pub mod readers {
    pub use crate::conquest::map_file::parse as map;
    pub use crate::runner::track_file::parse as track;
    pub use crate::size::parse as size;
    pub use crate::text_file::TextFile;
}

use std::process::ExitCode;

use clap::Parser;

use output::{complain, is_closed_pipe};

/// Klotski (华容道) with perfect hints, and its solver. With no command, opens the game.
#[derive(Parser)]
#[command(name = "huarong", version, after_help = "Try: huarong solve classic")]
enum Command {
    /// Play in a window
    Play(play::Args),
    /// Solve layouts optimally
    Solve(solve::Args),
    /// List the built-in layouts
    Layouts(layouts::Args),
    /// Write layouts in another form
    Convert(convert::Args),
    /// Describe all the layouts that one layout can reach
    Explore(explore::Args),
    /// Solve every one of the 29,334,498 layouts
    Census(census::Args),
    /// Make levels whose optimum is in a range
    Generate(generate::Args),
    /// Time each algorithm at each memory budget
    Study(study::Args),
    /// Run an agent down a three-lane track, or compare all agents
    Runner(runner::Args),
    /// Train the network of the runner's neural agent
    Train(runner::train::Args),
    /// Solve Priests and Devils, and draw its state graph
    River(river::Args),
    /// Plan the conquest of a map of cities, and draw it
    Conquest(conquest::Args),
    /// Play duels between two of the conquest's generals
    Tournament(conquest::tournament::Args),
    /// Run the console without a window, by a script
    Script(script::Args),
    /// Turn a level file into a UF2 to copy to a handheld
    Pack(pack::Args),
    /// Print a script that completes commands and options in a shell
    Completions(completions::Args),
}

/// How a command went. Of two, the greater is the one to report.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Answered,
    Unfinished,
    BadInput,
}

/// Runs the command that the process's arguments name.
pub fn run() -> ExitCode {
    let mut words: Vec<_> = std::env::args_os().collect();
    if words.len() == 1 {
        words.push("play".into());
    }
    let result = match Command::parse_from(words) {
        Command::Play(args) => apart(play::run, &args),
        Command::Script(args) => apart(script::run, &args),
        Command::River(args) => river::run(&args),
        Command::Conquest(args) => conquest::run(&args),
        Command::Tournament(args) => conquest::tournament::run(&args),
        Command::Pack(args) => pack::run(&args),
        Command::Completions(args) => completions::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Layouts(args) => layouts::run(&args),
        Command::Convert(args) => convert::run(&args),
        Command::Explore(args) => explore::run(&args),
        Command::Census(args) => census::run(&args),
        Command::Generate(args) => generate::run(&args),
        Command::Study(args) => study::run(&args),
        Command::Runner(args) => runner::run(&args),
        Command::Train(args) => runner::train::run(&args),
    };
    ExitCode::from(match result {
        Ok(Status::Answered) => 0,
        Ok(Status::BadInput) => 1,
        Ok(Status::Unfinished) => 3,
        Err(error) if is_closed_pipe(&error) => 0,
        Err(error) => {
            complain(format_args!("{error:#}"));
            1
        }
    })
}

/// Keeps a console's large frame out of [`run`]'s, every page of which any command would touch.
#[inline(never)]
fn apart<A, R>(command: impl FnOnce(&A) -> R, args: &A) -> R {
    command(args)
}
