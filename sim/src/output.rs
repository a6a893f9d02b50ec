//! Standard output, standard error and the progress bar, kept out of each other's way.

use std::fmt::{self, Display, Write as _};
use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Context;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::{Serialize, Serializer};

const FLUSH_BYTES: usize = 32 * 1024;
const FLUSH_INTERVAL: Duration = Duration::from_millis(100);

/// Prints a message on standard error. There is nowhere to report a failure of that.
pub fn complain(message: impl Display) {
    let _ = io::stderr().write_all(format!("huarong: {}\n", Printable(message)).as_bytes());
}

/// Buffered standard output, with a progress bar if a person is watching a job of several parts.
pub struct Output {
    pending: Vec<u8>,
    last_flush: Instant,
    bar: Option<ProgressBar>,
}

impl Output {
    pub fn new(parts: usize) -> Self {
        let bar = (parts > 1 && io::stderr().is_terminal()).then(|| {
            let style =
                ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len}, {eta} left");
            let bar = ProgressBar::new(parts as u64).with_finish(ProgressFinish::AndClear);
            bar.with_style(style.expect("the template is valid"))
        });
        Self { pending: Vec::new(), last_flush: Instant::now(), bar }
    }

    /// Prints what one more part of the job has to say.
    pub fn part(&mut self, text: &[u8]) -> anyhow::Result<()> {
        self.pending.extend_from_slice(text);
        self.bar.iter().for_each(|bar| bar.inc(1));
        if self.pending.len() >= FLUSH_BYTES || self.last_flush.elapsed() >= FLUSH_INTERVAL {
            self.flush()?;
        }
        Ok(())
    }

    pub fn finish(mut self) -> anyhow::Result<()> {
        self.bar = None;
        self.flush()
    }

    fn flush(&mut self) -> anyhow::Result<()> {
        match &self.bar {
            Some(bar) if !self.pending.is_empty() => bar.suspend(|| print(&self.pending))?,
            _ => print(&self.pending)?,
        }
        self.pending.clear();
        self.last_flush = Instant::now();
        Ok(())
    }
}

pub fn print(text: impl AsRef<[u8]>) -> anyhow::Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(text.as_ref()).and_then(|()| stdout.flush()).context("cannot write the output")
}

pub fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

pub fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> anyhow::Result<()> {
    fs::write(path, contents).with_context(|| cannot_write(path))
}

pub fn json_line(record: &impl Serialize) -> Vec<u8> {
    let mut line = serde_json::to_vec(record).expect("records have string keys and cannot fail");
    line.push(b'\n');
    line
}

/// Serialises as the string that it displays as.
pub struct Text<T>(pub T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// Displays with escapes for the characters that a terminal would obey instead of showing.
pub struct Printable<T>(pub T);

impl<T: Display> Display for Printable<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.to_string().chars().try_for_each(|symbol| {
            let is_unsafe = matches!(symbol, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FFFE}' | '\u{FFFF}');
            if symbol.is_control() || is_unsafe { symbol.escape_default().fmt(f) } else { f.write_char(symbol) }
        })
    }
}

/// `1 move`, `11,269 states`.
pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(u64::MAX);
    format!("{} {noun}{}", indicatif::HumanCount(count), if count == 1 { "" } else { "s" })
}

/// The first few of some layouts, one to a line.
pub fn listed(layouts: &[Text<impl Display>]) -> String {
    const SHOWN: usize = 8;
    let mut list: String =
        layouts.iter().take(SHOWN).map(|layout| format!("  {}\n", layout.0)).collect();
    if layouts.len() > SHOWN {
        list += &format!("  and {} more, which --json lists\n", layouts.len() - SHOWN);
    }
    list
}
