//! Values as text, for people and as JSON.

use std::fmt::{self, Display, Write as _};

use serde::{Serialize, Serializer};

/// Whether a terminal would obey the character instead of showing it, or XML forbids it.
fn is_unsafe(symbol: char) -> bool {
    symbol.is_control()
        || matches!(symbol, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FFFE}' | '\u{FFFF}')
}

pub fn json_line(record: &impl Serialize) -> Vec<u8> {
    let mut line = serde_json::to_string(record).expect("records have string keys and cannot fail");
    // JSON itself escapes only the controls of ASCII.
    if !line.is_ascii() && line.contains(is_unsafe) {
        let escaped = |symbol: char| match is_unsafe(symbol) {
            true => format!("\\u{:04x}", u32::from(symbol)),
            false => symbol.into(),
        };
        line = line.chars().map(escaped).collect();
    }
    line.push('\n');
    line.into_bytes()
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
            if is_unsafe(symbol) { symbol.escape_default().fmt(f) } else { f.write_char(symbol) }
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
