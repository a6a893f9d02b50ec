//! `huarong convert`.

use huarong_core::klotski::Form;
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

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let input = args.sources.read();
    let mut output = Output::new(input.layouts.len());
    for Named { name, layout } in &input.layouts {
        let written = layout.written(args.form);
        output.part(&match name {
            _ if args.json.json => json_line(
                &json!({ "name": name, "layout": Text(layout.board()), "written": Text(written) }),
            ),
            Some(name) => format!("{}={written}\n", Printable(name)).into_bytes(),
            None => format!("{written}\n").into_bytes(),
        })?;
    }
    output.finish()?;
    Ok(input.status())
}
