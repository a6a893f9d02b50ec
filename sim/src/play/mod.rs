//! `huarong play`: the console in a window.

mod app;
mod display;
mod keys;
mod surface;
mod viewport;
#[cfg(all(unix, not(target_vendor = "apple")))]
mod x11;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;
use huarong_core::console::{Language, Topic};

use crate::Status;
use crate::conquest::map_file;
use crate::handheld::Handheld;
use crate::input::one_layout;
use crate::output::complain;
use crate::save_file::{InUse, SaveFile};
use crate::text_file::EncodingOption;
use app::App;

#[derive(clap::Args)]
#[command(after_help = keys::HELP)]
pub struct Args {
    /// Start this layout: a built-in name, a grid, a config line or a code
    layout: Option<String>,
    /// Offer the levels of this file [default: config.txt in the data folder, if there is one]
    #[arg(long, value_name = "FILE")]
    levels: Option<PathBuf>,
    /// Offer this map for the conquest
    #[arg(long, value_name = "FILE", conflicts_with = "layout")]
    map: Option<PathBuf>,
    /// Keep progress in this file [default: save.bin in the data folder]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    encoding: EncodingOption,
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let start = args.layout.as_deref().map(|text| one_layout(text, "LAYOUT")).transpose()?;
    let map =
        args.map.as_deref().map(|path| map_file::playable(path, args.encoding)).transpose()?;
    let events = display::connect()?;
    let folder = dirs::data_dir().map(|folder| folder.join("huarong"));
    let mut handheld = switch_on(args.save.as_deref(), folder.as_deref())?;

    let usual_levels = folder.map(|folder| folder.join("config.txt")).filter(|file| file.exists());
    let levels = args.levels.as_ref().or(usual_levels.as_ref());
    let (has_levels, status) =
        levels.map_or((false, Status::Answered), |file| handheld.load_levels(file, args.encoding));
    match start {
        Some(start) => handheld.console.offer_klotski(start.name.as_deref(), start.layout),
        None if has_levels && args.levels.is_some() => handheld.console.show_pack(),
        None => {}
    }
    if let Some((name, map)) = map {
        handheld.console.offer_map(name, map)?;
    }

    let mut app = App::new(handheld, args.encoding);
    let ran = events.run_app(&mut app).context("the window has failed");
    app.finish().and(ran).map(|()| status)
}

/// A save that cannot be written does not stop the game: the player is told, and plays on.
fn switch_on(save: Option<&Path>, folder: Option<&Path>) -> anyhow::Result<Handheld> {
    let path = save.map(PathBuf::from).or_else(|| {
        // If this fails then so does opening the file, and that gives the message.
        let _ = fs::create_dir_all(folder?);
        Some(folder?.join("save.bin"))
    });
    let is_chinese = sys_locale::get_locale().is_some_and(|locale| locale.starts_with("zh"));
    let language = if is_chinese { Language::Chinese } else { Language::English };
    let save = path.as_deref().context("there is no data folder; use --save");
    match save.and_then(SaveFile::open).and_then(|save| Handheld::switch_on(save, language)) {
        Ok(handheld) => Ok(handheld),
        Err(error) => {
            complain(format_args!("{error:#}; nothing will be saved"));
            let copy = path.as_deref().and_then(SaveFile::copy_of).unwrap_or_default();
            let mut handheld = Handheld::switch_on(copy, language)?;
            match error.downcast_ref() {
                Some(InUse) => handheld.console.notify(Topic::SaveInUse, ""),
                None => handheld.console.notify(Topic::CannotSave, &error.root_cause().to_string()),
            }
            Ok(handheld)
        }
    }
}
