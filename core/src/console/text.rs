//! Words in two languages.

use core::fmt::{self, Display, Write};

use serde::{Deserialize, Serialize};

/// The language of the screens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    /// English.
    #[default]
    English,
    /// 中文.
    Chinese,
}

/// Something that can be written in either language.
pub trait Text {
    fn write(&self, language: Language, out: &mut dyn Write) -> fmt::Result;
}

/// The English, then the Chinese.
#[derive(Clone, Copy)]
pub struct Phrase(pub &'static str, pub &'static str);

impl Phrase {
    fn pick(self, language: Language) -> &'static str {
        match language {
            Language::English => self.0,
            Language::Chinese => self.1,
        }
    }

    /// With the next of the values in the place of each `{}`, and that one in the place of `{0}`.
    pub fn with(self, values: impl Values) -> impl Text {
        Filled(self, values)
    }
}

impl Text for Phrase {
    fn write(&self, language: Language, out: &mut dyn Write) -> fmt::Result {
        out.write_str(self.pick(language))
    }
}

/// One text, or a tuple of them.
pub trait Values {
    fn get(&self, place: usize) -> Option<&dyn Text>;
}

impl<A: Text> Values for A {
    fn get(&self, _: usize) -> Option<&dyn Text> {
        Some(self)
    }
}

impl<A: Text, B: Text> Values for (A, B) {
    fn get(&self, place: usize) -> Option<&dyn Text> {
        [&self.0 as &dyn Text, &self.1].get(place).copied()
    }
}

impl<A: Text, B: Text, C: Text> Values for (A, B, C) {
    fn get(&self, place: usize) -> Option<&dyn Text> {
        [&self.0 as &dyn Text, &self.1, &self.2].get(place).copied()
    }
}

struct Filled<T>(Phrase, T);

impl<T: Values> Text for Filled<T> {
    fn write(&self, language: Language, out: &mut dyn Write) -> fmt::Result {
        fill(self.0, &self.1, language, out)
    }
}

fn fill(
    phrase: Phrase,
    values: &dyn Values,
    language: Language,
    out: &mut dyn Write,
) -> fmt::Result {
    let mut pieces = phrase.pick(language).split('{');
    out.write_str(pieces.next().unwrap_or_default())?;
    pieces.enumerate().try_for_each(|(next, piece)| {
        let (place, after) = piece.split_once('}').unwrap_or_default();
        let value = values.get(place.parse().unwrap_or(next));
        value.map_or(Ok(()), |value| value.write(language, out))?;
        out.write_str(after)
    })
}

/// The same in both languages.
pub struct Plain<T>(pub T);

impl<T: Display> Text for Plain<T> {
    fn write(&self, _: Language, out: &mut dyn Write) -> fmt::Result {
        write!(out, "{}", self.0)
    }
}

impl<T: Text + ?Sized> Text for &T {
    fn write(&self, language: Language, out: &mut dyn Write) -> fmt::Result {
        (**self).write(language, out)
    }
}

/// As much of `text` as there is room for.
pub fn shortened<const BYTES: usize>(text: &str) -> heapless::String<BYTES> {
    let mut short = heapless::String::new();
    let _ = short.push_str(&text[..text.floor_char_boundary(BYTES)]);
    short
}
