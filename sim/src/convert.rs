//! `huarong convert`.

use std::fmt::Display;

use huarong_core::klotski::{Form, LevelFile};
use serde_json::json;

use crate::Status;
use crate::input::{self, Named, Sources};
use crate::options::{JsonOption, one_of};
use crate::output::{Output, Printable, Text, json_line};

#[derive(clap::Args)]
#[command(group = input::required())]
pub struct Args {
    #[command(flatten)]
    sources: Sources,
    /// The form to write; the output is a level file
    #[arg(long, default_value = "shape", ignore_case = true, value_parser = one_of(&Form::ALL, name))]
    form: Form,
    #[command(flatten)]
    json: JsonOption,
}

fn name(form: Form) -> &'static str {
    match form {
        Form::ShapeGrid => "shape",
        Form::PieceGrid => "piece",
        Form::ArrowGrid => "arrow",
        Form::ConfigLine => "config",
        Form::CommonCode => "common",
        Form::ShortCode => "short",
    }
}

/// A name from a table may have a `#` where a level file's comment would start.
fn named_line(name: &str, layout: impl Display) -> String {
    let line = format!("{}={layout}\n", Printable(name));
    let is_read = || {
        LevelFile::new(&line)
            .next()
            .is_some_and(|level| level.layout.is_ok() && level.name.is_some())
    };
    if name.contains(['#', '＃']) && !is_read() {
        return line.replace('#', "\\u{23}").replace('＃', "\\u{ff03}");
    }
    line
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let input = args.sources.read();
    let mut output = Output::new(input.layouts.len());
    for Named { name, layout } in &input.layouts {
        let written = layout.written(args.form);
        output.part(&match name {
            _ if args.json.json => json_line(
                &json!({ "name": name, "layout": Text(layout.board()), "written": Text(written) }),
            ),
            Some(name) => named_line(name, written).into_bytes(),
            None => format!("{written}\n").into_bytes(),
        })?;
    }
    output.finish()?;
    Ok(input.status())
}
