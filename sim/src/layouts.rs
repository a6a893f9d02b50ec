//! `huarong layouts`.

use huarong_core::klotski::Traditional;
use serde_json::json;

use crate::Status;
use crate::options::JsonOption;
use crate::output::{json_line, print};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    json: JsonOption,
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let lines = Traditional::ALL.iter().flat_map(|&Traditional { chinese, pinyin, english, grid }| {
        if args.json.json {
            json_line(&json!({ "name": chinese, "pinyin": pinyin, "english": english, "layout": grid }))
        } else {
            format!("{grid}  {english:<24} {pinyin:<22} {chinese}\n").into_bytes()
        }
    });
    print(lines.collect::<Vec<u8>>())?;
    Ok(Status::Answered)
}
