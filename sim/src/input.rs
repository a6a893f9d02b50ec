//! Layouts from the command line and from files.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use encoding_rs::Encoding;
use huarong_core::klotski::{Layout, Level, LevelFile, ParseError};

use crate::output::{complain, counted};
use crate::{Status, size};

/// Over a million config lines.
const LARGEST_FILE: usize = 64 << 20;
const LONGEST_QUOTE: usize = 60;
/// Past this many bad lines a file is most likely not a level file at all.
const MOST_MESSAGES: usize = 1000;

#[derive(clap::Args)]
pub struct Sources {
    /// A built-in name, a grid, a config line or a code, with an optional `name=` in front
    #[arg(value_name = "LAYOUT")]
    layouts: Vec<String>,
    /// A level file, or - for standard input; may be given more than once
    #[arg(short, long = "file", value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The encoding of files that have no byte order mark, such as gbk, big5 or utf-16le
    #[arg(long, default_value = "utf-8", value_parser = encoding)]
    encoding: &'static Encoding,
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("unknown encoding; try utf-8, gbk, big5 or utf-16le")
}

/// The group that a command adds if it cannot do without layouts.
pub fn required() -> clap::ArgGroup {
    clap::ArgGroup::new("input").args(["layouts", "files"]).required(true).multiple(true)
}

pub struct Named {
    pub name: Option<String>,
    pub layout: Layout,
}

/// The layouts that could be read. Each of the others has had its message.
#[derive(Default)]
pub struct Input {
    pub layouts: Vec<Named>,
    faults: usize,
}

impl Sources {
    pub fn is_empty(&self) -> bool {
        self.layouts.is_empty() && self.files.is_empty()
    }

    pub fn read(&self) -> Input {
        let mut input = Input::default();
        for (text, number) in self.layouts.iter().zip(1..) {
            let hint = if Path::new(text).is_file() {
                " (to read the file of that name, use --file)"
            } else {
                ""
            };
            let place = format!("argument {number}");
            input.add(text, &place, |level| {
                level.layout.map_err(|error| format!("{place}: {}{hint}", fault(level, error)))
            });
        }
        for path in &self.files {
            self.add_file(&mut input, path);
        }
        input
    }

    fn add_file(&self, input: &mut Input, path: &Path) {
        let name = if path == "-" { "standard input".into() } else { path.to_string_lossy() };
        let bytes = match read_bytes(path) {
            Ok(bytes) => bytes,
            Err(error) => return input.report(format!("{name}: {error:#}")),
        };
        let (text, encoding, is_malformed) = self.encoding.decode(&bytes);
        let undecodable = |line| {
            let encoding = encoding.name();
            format!(
                "{name}:{line}: this is not {encoding} text; name the file's encoding, as in --encoding gbk or --encoding utf-16le"
            )
        };
        if text.contains('\0') {
            return input.report(undecodable(1));
        }
        input.add(&text, &name, |level| {
            let is_garbled =
                |text: &str| is_malformed && text.contains(char::REPLACEMENT_CHARACTER);
            if is_garbled(level.text) || level.name.is_some_and(is_garbled) {
                return Err(undecodable(level.line));
            }
            level.layout.map_err(|error| format!("{name}:{}: {}", level.line, fault(level, error)))
        });
    }
}

fn read_bytes(path: &Path) -> anyhow::Result<Vec<u8>> {
    let source: Box<dyn Read> = if path == "-" {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).context("cannot open")?)
    };
    let mut bytes = Vec::new();
    source.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes).context("cannot read")?;
    if bytes.len() > LARGEST_FILE {
        bail!("the limit for a level file is {}; split it up", size::show(LARGEST_FILE));
    }
    Ok(bytes)
}

fn fault(level: &Level, error: ParseError) -> String {
    let text = level.name.filter(|_| level.text.is_empty()).unwrap_or(level.text);
    let quote: String = text.chars().take(LONGEST_QUOTE).collect();
    let ellipsis = if quote.len() < text.len() { "..." } else { "" };
    let hint =
        if error == ParseError::Unknown { " (`huarong layouts` lists the names)" } else { "" };
    format!("\"{quote}{ellipsis}\": {error}{hint}")
}

/// Reads an option or argument that is exactly one layout.
pub fn one_layout(text: &str, place: &str) -> anyhow::Result<Named> {
    let mut levels = LevelFile::new(text);
    let (Some(level), None) = (levels.next(), levels.next()) else {
        bail!("{place}: expected one layout");
    };
    match level.layout {
        Ok(layout) => Ok(Named { name: level.name.map(Into::into), layout }),
        Err(error) => bail!("{place}: {}", fault(&level, error)),
    }
}

impl Input {
    fn add(&mut self, text: &str, source: &str, check: impl Fn(&Level) -> Result<Layout, String>) {
        let mut levels = LevelFile::new(text).peekable();
        if levels.peek().is_none() {
            self.report(format!("{source}: there is no layout in it"));
        }
        for level in levels {
            match check(&level) {
                Ok(layout) => self.layouts.push(Named { name: level.name.map(Into::into), layout }),
                Err(message) => self.report(message),
            }
        }
    }

    fn report(&mut self, message: String) {
        self.faults += 1;
        if self.faults <= MOST_MESSAGES {
            complain(message);
        }
    }

    /// Call it last: it recalls any messages, which the output may have scrolled away.
    pub fn status(&self) -> Status {
        if self.faults == 0 {
            return Status::Answered;
        }
        if self.faults > MOST_MESSAGES {
            complain(format_args!(
                "{} were skipped; the first {MOST_MESSAGES} are above",
                counted(self.faults, "bad input")
            ));
        } else if !self.layouts.is_empty() {
            complain(format_args!("skipped {}; see above", counted(self.faults, "bad input")));
        }
        Status::BadInput
    }
}
