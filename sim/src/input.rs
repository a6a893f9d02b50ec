//! Layouts from the command line and from files.

use std::path::{Path, PathBuf};

use anyhow::bail;
use huarong_core::klotski::{Layout, Level, LevelFile, ParseError};

use crate::output::{complain, counted};
use crate::text_file::{self, EncodingOption, TITLE_HINT, TextFile};
use crate::{Status, size};

const LONGEST_LINE: usize = 64 << 10;
const LONGEST_QUOTE: usize = 60;
/// Past this many bad lines a file is most likely not a level file at all.
const MOST_MESSAGES: usize = 1000;
/// Past this many it is not read any further.
const MOST_FAULTS: usize = 100_000;

#[derive(clap::Args)]
pub struct Sources {
    /// A built-in name, a grid, a config line or a code, with an optional `name=` in front
    #[arg(value_name = "LAYOUT")]
    layouts: Vec<String>,
    /// A level file, or - for standard input; may be given more than once
    #[arg(short, long = "file", value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    encoding: EncodingOption,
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
    /// For a screen that has room for one message.
    pub first_fault: Option<String>,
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
            input.add(text, &place, usize::MAX, |level, _| {
                level.layout.map_err(|error| format!("{place}: {}{hint}", fault(level, error)))
            });
        }
        for path in &self.files {
            input.add_file(path, self.encoding, usize::MAX);
        }
        input
    }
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
    /// Stops at `most` layouts.
    pub fn add_file(&mut self, path: &Path, encoding: EncodingOption, most: usize) {
        let file = match TextFile::read(path, encoding) {
            Ok(file) => self.without_long_lines(file),
            Err(error) => return self.report(format!("{error:#}")),
        };
        self.add(&file.text, &file.name, most, |level, could_be_title| {
            if file.is_garbled(level.text) || level.name.is_some_and(|name| file.is_garbled(name)) {
                return Err(file.undecodable(level.line));
            }
            let place = format_args!("{}:{}", file.name, level.line);
            let hint = if could_be_title { TITLE_HINT } else { "" };
            level.layout.map_err(|error| format!("{place}: {}{hint}", fault(level, error)))
        });
    }

    fn without_long_lines(&mut self, mut file: TextFile) -> TextFile {
        if text_file::lines(&file.text).any(|(_, line)| line.len() > LONGEST_LINE) {
            let (mut kept, limit) = (String::new(), size::show(LONGEST_LINE));
            for (number, line) in text_file::lines(&file.text) {
                if line.len() > LONGEST_LINE {
                    self.report(format!("{}:{number}: the limit for a line is {limit}", file.name));
                } else {
                    kept.push_str(line);
                }
                kept.push('\n');
            }
            file.text = kept;
        }
        file
    }

    fn add(
        &mut self,
        text: &str,
        source: &str,
        most: usize,
        check: impl Fn(&Level, bool) -> Result<Layout, String>,
    ) {
        let mut levels = LevelFile::new(text).peekable();
        if levels.peek().is_none() {
            self.report(format!("{source}: there is no layout in it"));
        }
        let (mut is_first, earlier_faults) = (true, self.faults);
        while let Some(level) = levels.next().filter(|_| self.layouts.len() < most) {
            if self.faults - earlier_faults == MOST_FAULTS {
                let faults = counted(MOST_FAULTS, "bad line");
                return complain(format_args!("{source}:{}: stopped after {faults}", level.line));
            }
            let is_over_others = std::mem::take(&mut is_first) && levels.peek().is_some();
            match check(&level, is_over_others && level.name.is_none()) {
                Ok(layout) => self.layouts.push(Named { name: level.name.map(Into::into), layout }),
                Err(message) => self.report(message),
            }
        }
    }

    pub fn report(&mut self, message: String) {
        self.faults += 1;
        if self.faults <= MOST_MESSAGES {
            complain(&message);
        }
        self.first_fault.get_or_insert(message);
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
