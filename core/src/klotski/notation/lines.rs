//! Splits a level file into the lines that say something, and each into a name and a text.

use super::{plain, trimmed};
use crate::klotski::{Layout, ROWS};

/// Too few to be a grid.
const MOST_TITLES: usize = ROWS - 1;

pub struct Line<'t> {
    pub number: usize,
    pub name: Option<&'t str>,
    pub text: &'t str,
    /// Whether an empty line comes before it.
    pub after_gap: bool,
}

#[derive(Clone, Debug)]
pub struct Lines<'t> {
    rest: &'t str,
    number: usize,
    header: Option<Header>,
}

impl<'t> Lines<'t> {
    /// Starts at a table's header if the few lines above it are all titles, or else at the top.
    pub fn new(text: &'t str) -> Self {
        let top = Self { rest: text, number: 0, header: None };
        let mut lines = top.clone();
        for _ in 0..=MOST_TITLES {
            let before = lines.clone();
            match lines.next() {
                _ if lines.header.is_some() => return before,
                Some(line) if line.name.is_none() && !is_layout(line.text) => {}
                _ => break,
            }
        }
        top
    }
}

fn is_layout(text: &str) -> bool {
    text.parse::<Layout>().is_ok()
}

/// Which columns of a table hold the name and the layout.
#[derive(Clone, Copy, Debug)]
struct Header {
    separator: char,
    name: Option<usize>,
    layout: usize,
}

impl Header {
    fn read(line: &str) -> Option<Self> {
        let separator =
            ['\t', ';', ','].into_iter().find(|&mark| line.contains(mark)).unwrap_or('\t');
        let column = |title| {
            cells(line, separator).position(|cell| trimmed(cell).eq_ignore_ascii_case(title))
        };
        Some(Self { separator, layout: column("layout")?, name: column("name") })
    }

    /// The name and the layout, if the line is a row of the table.
    fn split(self, line: &str) -> Option<(&str, &str)> {
        let cell = |column| cells(line, self.separator).nth(column).unwrap_or("");
        let split = || (self.name.map_or("", cell), without_comment(cell(self.layout), 0));
        line.contains(self.separator).then(split)
    }

    /// Any cell may be a name such as `Level #3`, and a `#` ahead of a layout starts no comment.
    fn without_comment(self, line: &str) -> &str {
        let kept = without_comment(line, line.len());
        let hides_layout = !trimmed(kept).is_empty()
            && cells(kept, self.separator).count() <= self.layout
            && self.split(line).is_some_and(|(_, text)| is_layout(text));
        if hides_layout { line } else { kept }
    }
}

/// A separator between quotes is part of its cell.
fn cells(line: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    line.split(move |symbol| {
        is_quoted ^= symbol == '"' && separator != '\t';
        symbol == separator && !is_quoted
    })
}

impl<'t> Iterator for Lines<'t> {
    type Item = Line<'t>;

    fn next(&mut self) -> Option<Line<'t>> {
        let mut after_gap = false;
        while !self.rest.is_empty() {
            let (line, rest) =
                self.rest.split_at(self.rest.find(['\r', '\n']).unwrap_or(self.rest.len()));
            self.rest = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or("");
            self.number += 1;
            after_gap |= trimmed(line).is_empty();
            let line = match self.header.filter(|header| line.contains(header.separator)) {
                Some(header) => header.without_comment(line),
                None => without_comment(line, line.find(is_equals).unwrap_or(0)),
            };
            // A spreadsheet's note of its separator.
            let is_note = self.number == 1 && matches!(line, "sep=," | "sep=;" | "sep=\t");
            if is_note || trimmed(line).is_empty() {
                continue;
            }
            let row = self.header.and_then(|header| header.split(line));
            let named = row.or_else(|| line.rsplit_once(is_equals));
            // A level's name may say "layout" too.
            if named.is_none_or(|(_, text)| trimmed(text).eq_ignore_ascii_case("layout"))
                && let Some(header) = Header::read(line)
            {
                self.header = Some(header);
                continue;
            }
            let (name, text) = named.unwrap_or(("", line));
            let name = Some(unquoted(name)).filter(|name| !name.is_empty());
            return Some(Line { number: self.number, name, text: trimmed(text), after_gap });
        }
        None
    }
}

/// A name keeps its punctuation, but not the quotes that a spreadsheet puts round a cell or line.
fn unquoted(name: &str) -> &str {
    let name = name.trim_matches(|symbol| plain(symbol) == ' ');
    match name.strip_prefix('"').map(|rest| rest.strip_suffix('"').unwrap_or(rest)) {
        Some(inner) if !inner.contains('"') => inner,
        _ => name,
    }
}

fn is_equals(symbol: char) -> bool {
    plain(symbol) == '='
}

/// A comment starts at a `#` that opens the line or follows a space, but `Level #3` is a name.
fn without_comment(line: &str, name_end: usize) -> &str {
    let is_space = |symbol| plain(symbol) == ' ';
    let text_start = line.find(|symbol| !is_space(symbol) && symbol != '"');
    let start = line.match_indices(['#', '＃']).find(|&(at, mark)| {
        let (before, after) = (&line[..at], &line[at + mark.len()..]);
        let is_in_name = at < name_end && after.starts_with(|symbol: char| symbol.is_ascii_digit());
        Some(at) == text_start || before.ends_with(is_space) && !is_in_name
    });
    start.map_or(line, |(at, _)| &line[..at])
}
