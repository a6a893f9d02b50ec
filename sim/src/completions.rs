//! `huarong completions`.

use clap::CommandFactory;
use clap_complete::Shell;

use crate::output::print;
use crate::{Command, Status};

#[derive(clap::Args)]
pub struct Args {
    /// The shell to write the script for
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Command::command(), "huarong", &mut script);
    print(script)?;
    Ok(Status::Answered)
}
