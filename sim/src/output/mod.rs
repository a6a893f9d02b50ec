//! Standard output, standard error and the progress bar, kept out of each other's way.

mod file;
mod text;

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use anyhow::Context;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub use file::{OutFile, cannot_write, spare_input, stream_file, write_file};
pub use text::{Printable, Text, counted, json_line, listed};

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
    /// Whether a closed pipe ends the job.
    needs_reader: bool,
}

impl Output {
    pub fn new(parts: usize) -> Self {
        let bar = (parts > 1 && io::stderr().is_terminal()).then(|| {
            let style =
                ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len}, {eta} left");
            let bar = ProgressBar::new(parts as u64).with_finish(ProgressFinish::AndClear);
            bar.with_style(style.expect("the template is valid"))
        });
        Self { pending: Vec::new(), last_flush: Instant::now(), bar, needs_reader: parts > 1 }
    }

    /// For a job that also writes files, and so goes on if the pipe is closed.
    pub fn beside_files(parts: usize) -> Self {
        Self { needs_reader: false, ..Self::new(parts) }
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
        print(&self.pending)
    }

    fn flush(&mut self) -> anyhow::Result<()> {
        let write = || if self.needs_reader { send(&self.pending) } else { print(&self.pending) };
        match &self.bar {
            Some(bar) if !self.pending.is_empty() => bar.suspend(write)?,
            _ => write()?,
        }
        self.pending.clear();
        self.last_flush = Instant::now();
        Ok(())
    }
}

/// A reader that has gone is no failure: the command goes on to write its files.
pub fn print(text: impl AsRef<[u8]>) -> anyhow::Result<()> {
    send(text.as_ref()).or_else(|error| if is_closed_pipe(&error) { Ok(()) } else { Err(error) })
}

fn send(bytes: &[u8]) -> anyhow::Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(bytes).and_then(|()| stdout.flush()).context("cannot write the output")
}

/// Whether the reader has seen all that it wants, as with `| head`.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref().is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe)
}
