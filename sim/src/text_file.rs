//! A file of text that a person has saved.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, bail};
use encoding_rs::Encoding;

use crate::size;

/// Over a million config lines.
const LARGEST_FILE: usize = 64 << 20;

/// For a bad first line, where a title cannot be told from a slip.
pub const TITLE_HINT: &str = "; if this line is a title, start it with #";

/// `--encoding`.
#[derive(clap::Args, Clone, Copy)]
pub struct EncodingOption {
    /// The encoding of files that have no byte order mark, such as gbk, big5 or utf-16le
    #[arg(long, default_value = "utf-8", value_parser = encoding)]
    encoding: &'static Encoding,
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("unknown encoding; try utf-8, gbk, big5 or utf-16le")
}

/// Decoded, with what a message about it needs.
pub struct TextFile {
    /// For messages.
    pub name: String,
    /// Without a byte order mark.
    pub text: String,
    encoding: &'static Encoding,
    is_malformed: bool,
}

impl TextFile {
    /// `-` is standard input.
    pub fn read(path: &Path, option: EncodingOption) -> anyhow::Result<Self> {
        Self::read_up_to(path, option, LARGEST_FILE, "split it up")
    }

    /// A file of more than `limit` bytes is refused, with the advice.
    pub fn read_up_to(
        path: &Path,
        option: EncodingOption,
        limit: usize,
        advice: &str,
    ) -> anyhow::Result<Self> {
        let name = if path == "-" { "standard input".into() } else { path.display().to_string() };
        let bytes = read_bytes(path, limit + 1).with_context(|| name.clone())?;
        if bytes.len() > limit {
            bail!("{name}: the limit for a file is {}; {advice}", size::show(limit));
        }
        Self::decode(name, &bytes, option.encoding)
    }

    /// A byte order mark overrules `encoding`.
    pub fn decode(name: String, bytes: &[u8], encoding: &'static Encoding) -> anyhow::Result<Self> {
        let (text, encoding, is_malformed) = encoding.decode(bytes);
        let file = Self { name, text: text.into_owned(), encoding, is_malformed };
        if let Some(at) = file.text.find('\0') {
            let line = lines(&file.text[..=at]).count();
            bail!("{} (the line has a NUL)", file.undecodable(line));
        }
        Ok(file)
    }

    /// Whether this part of the text came from bytes that the encoding does not have.
    pub fn is_garbled(&self, part: &str) -> bool {
        self.is_malformed && part.contains(char::REPLACEMENT_CHARACTER)
    }

    /// The message for such a part.
    pub fn undecodable(&self, line: usize) -> String {
        let (name, encoding) = (&self.name, self.encoding.name());
        format!(
            "{name}:{line}: this is not {encoding} text; name the file's encoding, as in --encoding gbk or --encoding utf-16le"
        )
    }
}

/// Each line with its number, whatever ends it. Files that were joined have a mark at each start.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    (1..).zip(lines.map(|line| line.trim_start_matches('\u{FEFF}')))
}

fn read_bytes(path: &Path, most: usize) -> anyhow::Result<Vec<u8>> {
    let source: Box<dyn Read> = if path == "-" {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).context("cannot open")?)
    };
    let mut bytes = Vec::new();
    source.take(most as u64).read_to_end(&mut bytes).context("cannot read")?;
    Ok(bytes)
}
