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

    /// With `value` in the place of `{}`.
    pub fn with(self, value: impl Text) -> impl Text {
        Filled(self, value)
    }
}

impl Text for Phrase {
    fn write(&self, language: Language, out: &mut dyn Write) -> fmt::Result {
        out.write_str(self.pick(language))
    }
}

struct Filled<T>(Phrase, T);

impl<T: Text> Text for Filled<T> {
    fn write(&self, language: Language, out: &mut dyn Write) -> fmt::Result {
        let template = self.0.pick(language);
        let (before, after) = template.split_once('{').unwrap_or((template, ""));
        out.write_str(before)?;
        self.1.write(language, out)?;
        out.write_str(after.trim_start_matches('}'))
    }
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
