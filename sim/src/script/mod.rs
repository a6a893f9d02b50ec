//! `huarong script`: the console on a virtual clock, so that every run gives the same frames.

pub mod language;
mod player;
mod status;

use std::path::PathBuf;

use anyhow::ensure;
use huarong_core::console::Language;

use crate::Status;
use crate::handheld::Handheld;
use crate::output::complain;
use crate::save_file::SaveFile;
use crate::text_file::{EncodingOption, TITLE_HINT, TextFile};
use language::UnknownCommand;
use player::{BadLine, Player};

const MOST_FAULTS: usize = 100;

/// The options of `huarong script`.
#[derive(clap::Args)]
pub struct Args {
    /// The script, or - for standard input
    #[arg(value_name = "FILE")]
    script: PathBuf,
    /// Start from this save and keep it up to date [default: an empty save that is not kept]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Offer the levels of this file
    #[arg(long, value_name = "FILE")]
    levels: Option<PathBuf>,
    #[command(flatten)]
    encoding: EncodingOption,
    /// Changes nothing: `status` always prints JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Status> {
    let file = TextFile::read(&args.script, args.encoding)?;
    let save = args.save.as_deref().map(SaveFile::open).transpose()?.unwrap_or_default();
    let mut handheld = Handheld::switch_on(save, Language::English)?;
    let levels = args.levels.as_ref().map(|path| handheld.load_levels(path, args.encoding).1);
    let (mut player, mut faults) = (Player::new(handheld, args.encoding), 0);

    let ran = language::lines(&file.text).enumerate().try_for_each(|(index, (number, text))| {
        let place = || format!("{}:{number}", file.name);
        match text.parse() {
            _ if file.is_garbled(text) => complain(file.undecodable(number)),
            Ok(line) => match player.obey(line) {
                Ok(()) => return Ok(()),
                Err(error) if error.is::<BadLine>() => complain(format!("{}: {error}", place())),
                Err(error) => return Err(error.context(place())),
            },
            Err(error) => {
                let hint = if index == 0 && error.is::<UnknownCommand>() { TITLE_HINT } else { "" };
                complain(format_args!("{}: {error:#}{hint}", place()));
            }
        }
        faults += 1;
        ensure!(faults < MOST_FAULTS, "{}: too many bad lines for a script", file.name);
        Ok(())
    });
    // Whatever has stopped the script, what it did so far is kept.
    player.finish().and(ran)?;
    Ok(if faults > 0 { Status::BadInput } else { levels.unwrap_or(Status::Answered) })
}
