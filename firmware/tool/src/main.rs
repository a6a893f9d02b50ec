//! `cargo firmware`.

use std::ffi::OsString;
use std::io::{Write, stderr, stdout};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::ensure;
use clap::Parser;
use huarong_firmware_tool::{Board, build, cross, drive};

/// Builds the firmware of both boards into target/firmware.
#[derive(Parser)]
#[command(bin_name = "cargo firmware", args_conflicts_with_subcommands = true)]
struct Args {
    /// Then copy this board's to it. It must be in boot mode
    #[arg(long, value_name = "BOARD", ignore_case = true)]
    flash: Option<Board>,
    /// Where the board is mounted [default: look at every drive]
    #[arg(long, value_name = "FOLDER", requires = "flash")]
    drive: Option<PathBuf>,
    #[command(subcommand)]
    other: Option<Other>,
}

#[derive(clap::Subcommand)]
enum Other {
    /// Run any cargo command for the Cortex-M0+ instead
    Cross {
        command: String,
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        args: Vec<OsString>,
    },
}

fn run(args: Args) -> anyhow::Result<()> {
    if let Some(Other::Cross { command, args }) = args.other {
        ensure!(cross::cargo(&command)?.args(args).status()?.success(), "cargo {command} failed");
        return Ok(());
    }
    let images = build()?;
    // A closed pipe is no reason not to flash.
    for (board, image) in Board::ALL.into_iter().zip(&images) {
        writeln!(
            stdout(),
            "target/firmware/huarong-{}.uf2: flash {} B; RAM {} B, which leaves {} B for the stack",
            board.name(),
            image.flash_bytes,
            image.static_bytes,
            image.stack_bytes
        )
        .ok();
    }
    if let Some(board) = args.flash {
        let drives = args.drive.map_or_else(drive::mounted, |drive| vec![drive]);
        let drive = drive::flash(board, &images[board as usize].uf2, &drives)?;
        writeln!(stdout(), "Copied to {}. The board restarts by itself.", drive.display()).ok();
    }
    Ok(())
}

fn main() -> ExitCode {
    run(Args::parse()).map_or_else(
        |error| {
            writeln!(stderr(), "cargo firmware: {error:#}").ok();
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
