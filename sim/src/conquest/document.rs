//! TOML as a person types it: keys in any letter case, and a line number in every complaint.

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};

use anyhow::{Error, Result, anyhow, bail};
use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use crate::text_file::{self, TextFile};

const LONGEST_NAME: usize = 1000;

pub struct Document<'d> {
    file: &'d TextFile,
    root: Spanned<DeValue<'d>>,
}

impl<'d> Document<'d> {
    /// Mends the file's text where TOML is stricter than a map needs.
    pub fn parse(file: &'d mut TextFile) -> Result<Self> {
        file.text = without_title(&file.text);
        let is_garbled = |line: &str| !line.trim_start().starts_with('#') && file.is_garbled(line);
        if let Some(line) = file.text.lines().position(is_garbled) {
            bail!(file.undecodable(line + 1));
        }
        // Only the parser can tell a `True` that is a value from one in a name.
        let faults = DeTable::parse_recoverable(&file.text).1;
        for span in faults.iter().filter_map(toml::de::Error::span) {
            if let Some(word) = miscased_boolean(&file.text, span.start) {
                file.text[word].make_ascii_lowercase();
            }
        }
        let root = DeTable::parse(&file.text).map_err(|error| {
            let offset = error.span().unwrap_or_default().start;
            let note = look_alike(&file.text, offset).map_or_else(String::new, |symbol| {
                format!("; the line has {symbol:?}, but spaces and punctuation must be ASCII")
            });
            complaint(file, offset, format!("this is not valid TOML: {}{note}", error.message()))
        })?;
        Ok(Self { file, root: Spanned::new(root.span(), DeValue::Table(root.into_inner())) })
    }

    pub fn root(&self) -> Value<'_> {
        Value { file: self.file, key: "the map", node: &self.root }
    }
}

/// Empties the lines at the top that can be neither a key nor a table, and ends all lines alike.
fn without_title(text: &str) -> String {
    let is_title = |line: &&str| {
        let line = line.split('#').next().unwrap_or_default().trim().to_lowercase();
        !line.contains(['=', '[', '{']) && !line.starts_with("capital")
    };
    let lines = || text_file::lines(text).map(|(_, line)| line);
    let titles = lines().take_while(is_title).count();
    "\n".repeat(titles) + &lines().skip(titles).collect::<Vec<_>>().join("\n")
}

fn miscased_boolean(text: &str, start: usize) -> Option<Range<usize>> {
    let word = text.get(start..)?.split(|symbol: char| !symbol.is_alphanumeric()).next()?;
    let is_miscased = |proper: &str| word != proper && word.eq_ignore_ascii_case(proper);
    (is_miscased("true") || is_miscased("false")).then_some(start..start + word.len())
}

/// What an input method or a word processor may have put in the line at this offset.
fn look_alike(text: &str, offset: usize) -> Option<char> {
    let start = text.get(..offset)?.rfind('\n').map_or(0, |end| end + 1);
    text[start..]
        .lines()
        .next()?
        .chars()
        .find(|&symbol| "\u{A0}\u{3000}＝，“”‘’｛｝【】".contains(symbol))
}

fn complaint(file: &TextFile, offset: usize, cause: impl Display) -> Error {
    let line = 1 + file.text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
    anyhow!("{}:{line}: {cause}", file.name)
}

#[derive(Clone, Copy)]
pub struct Value<'d> {
    file: &'d TextFile,
    /// What messages call it.
    key: &'d str,
    node: &'d Spanned<DeValue<'d>>,
}

impl<'d> Value<'d> {
    pub fn complaint(self, cause: impl Display) -> Error {
        complaint(self.file, self.node.span().start, cause)
    }

    fn must_be(self, expected: impl Display) -> Error {
        let written = self.file.text.get(self.node.span()).unwrap_or_default();
        let start: String = written.chars().take_while(|&symbol| symbol != '\n').take(40).collect();
        self.complaint(format!("{} must be {expected}, not {start}", self.key))
    }

    fn read<T: Deserialize<'d>>(self) -> Option<T> {
        T::deserialize(ValueDeserializer::from(self.node.clone())).ok()
    }

    pub fn name(self) -> Result<&'d str> {
        let name = self.node.get_ref().as_str().map(str::trim).filter(|name| !name.is_empty());
        match name.ok_or_else(|| self.must_be("a name in quotes"))? {
            name if name.chars().nth(LONGEST_NAME).is_none() => Ok(name),
            _ => Err(self.must_be(format!("a name of up to {LONGEST_NAME} characters"))),
        }
    }

    pub fn boolean(self) -> Result<bool> {
        let quoted = || self.read::<String>()?.trim().to_lowercase().parse().ok();
        self.read().or_else(quoted).ok_or_else(|| self.must_be("true or false"))
    }

    pub fn whole_number(self, range: RangeInclusive<u32>) -> Result<u32> {
        let number = self.read::<f64>().filter(|&number| f64::from(number as u32) == number);
        number.map(|number| number as u32).filter(|number| range.contains(number)).ok_or_else(
            || self.must_be(format!("a whole number from {} to {}", range.start(), range.end())),
        )
    }

    pub fn coordinate(self) -> Result<f64> {
        let number = self.read::<f64>().filter(|number| number.abs() <= f64::from(i32::MAX));
        number.ok_or_else(|| self.must_be(format!("a number from -{0} to {0}", i32::MAX)))
    }

    /// Each item goes by `noun` in messages.
    pub fn list(self, noun: &'d str) -> Result<Vec<Self>> {
        let items = self.node.get_ref().as_array().ok_or_else(|| self.must_be("a list"))?;
        Ok(items.iter().map(|node| Self { key: noun, node, ..self }).collect())
    }

    /// Any other key is refused, since a misspelt one would change the map in silence.
    pub fn table(self, keys: &[&'d str]) -> Result<Table<'d>> {
        let entries = self.node.get_ref().as_table().ok_or_else(|| self.must_be("a table"))?;
        let mut table = Table { whole: self, values: Vec::new() };
        for (written, node) in entries {
            let complain = |cause| complaint(self.file, written.span().start, cause);
            let folded = written.get_ref().trim().to_lowercase().replace(['-', ' '], "_");
            let Some(&key) = keys.iter().find(|&&key| key == folded) else {
                let (written, owner, keys) = (written.get_ref(), self.key, keys.join(", "));
                bail!(complain(format!("unknown key \"{written:.40}\"; {owner} may have {keys}")));
            };
            if table.get(key).is_some() {
                bail!(complain(format!("{} has the key \"{key}\" twice", self.key)));
            }
            table.values.push(Self { key, node, ..self });
        }
        Ok(table)
    }
}

pub struct Table<'d> {
    whole: Value<'d>,
    values: Vec<Value<'d>>,
}

impl<'d> Table<'d> {
    pub fn get(&self, key: &str) -> Option<Value<'d>> {
        self.values.iter().copied().find(|value| value.key == key)
    }

    pub fn require(&self, key: &str) -> Result<Value<'d>> {
        let whole = self.whole;
        self.get(key)
            .ok_or_else(|| whole.complaint(format!("{} lacks the key \"{key}\"", whole.key)))
    }
}
