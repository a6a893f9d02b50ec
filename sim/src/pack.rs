//! `huarong pack`.

use std::path::PathBuf;

use huarong_uf2::{FLASH_START, PACK};
use serde_json::json;

use crate::options::JsonOption;
use crate::output::{Printable, counted, json_line, print, spare_input, write_file};
use crate::text_file::EncodingOption;
use crate::{Status, level_pack};

#[derive(clap::Args)]
pub struct Args {
    /// A level file, or - for standard input
    file: PathBuf,
    /// The UF2 to write. It suits either board, and leaves the firmware and the save as they are
    #[arg(long, value_name = "FILE", default_value = "levels.uf2")]
    out: PathBuf,
    #[command(flatten)]
    encoding: EncodingOption,
    #[command(flatten)]
    json: JsonOption,
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let out = args.out.display();
    spare_input("--out", &args.out, &args.file, "level file")?;
    let (pack, input) = level_pack::from_file(&args.file, args.encoding);
    if let Some(pack) = pack {
        let uf2: Vec<u8> = huarong_uf2::blocks(FLASH_START + PACK.start, &pack).flatten().collect();
        write_file(&args.out, uf2)?;
        let levels = input.layouts.len();
        print(if args.json.json {
            json_line(&json!({ "file": out.to_string(), "levels": levels }))
        } else {
            let (out, levels) = (Printable(out), counted(levels, "level"));
            format!("{out} has {levels}. Copy it to a board in boot mode (the drive RPI-RP2).\n")
                .into()
        })?;
    }
    Ok(input.status())
}
