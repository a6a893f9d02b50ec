//! Aligning, wrapping and shortening text.

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::primitives::Rectangle;
use heapless::String;

use super::font::{self, Glyph};
use super::{Scene, parts, rect};
use crate::console::text::Text;

/// From one line of text to the next.
pub const LINE: i32 = 13;
const ELLIPSIS: &str = "...";

/// How to write.
#[derive(Clone, Copy)]
pub struct Pen {
    colour: Rgb565,
    /// How many halves of the spare room go before the text.
    halves: i32,
    zoom: u8,
}

impl Pen {
    pub const fn left(colour: Rgb565) -> Self {
        Self { colour, halves: 0, zoom: 0 }
    }

    pub const fn centre(colour: Rgb565) -> Self {
        Self { halves: 1, ..Self::left(colour) }
    }

    pub const fn right(colour: Rgb565) -> Self {
        Self { halves: 2, ..Self::left(colour) }
    }

    pub const fn large(self) -> Self {
        Self { zoom: 1, ..self }
    }
}

/// The longest start of `text` that is no wider than `room`.
fn fitting(text: &str, room: i32) -> &str {
    let mut width = 0;
    let overflow = text.char_indices().find(|&(_, symbol)| {
        width += Glyph::of(symbol).advance();
        // The last column of a glyph is blank.
        width - 1 > room
    });
    overflow.map_or(text, |(at, _)| &text[..at])
}

/// The first line and the rest. A line ends at a space, or beside a Chinese character unless
/// closing punctuation follows.
fn split_line(text: &str, room: i32) -> (&str, &str) {
    let paragraph = text.split('\n').next().unwrap_or(text);
    let mut end = fitting(paragraph, room).len();
    if end < paragraph.len() {
        let may_break = |&at: &usize| {
            let (before, after) = (text[..at].chars().next_back(), text[at..].chars().next());
            let is_gap = |symbol: Option<char>| symbol.is_some_and(|s| s == ' ' || s >= '\u{2E80}');
            (is_gap(before) || is_gap(after))
                && !text[at..].starts_with(['，', '。', '：', '？', '、', '；'])
        };
        let last_gap = (1..=end).rev().filter(|&at| text.is_char_boundary(at)).find(may_break);
        end = last_gap.unwrap_or(end);
    }
    let (line, rest) = text.split_at(end);
    (line.trim_end_matches(' '), rest.strip_prefix('\n').unwrap_or(rest).trim_start_matches(' '))
}

impl Scene {
    fn spell(&self, text: &dyn Text) -> String<384> {
        let mut spelt = String::new();
        // No screen has room for what would not fit.
        let _ = text.write(self.language, &mut spelt);
        spelt
    }

    pub fn width_of(&self, text: impl Text) -> i32 {
        font::width(&self.spell(&text))
    }

    /// Writes as many lines as `area` has room for, and at least one, in the middle of its height.
    /// What is left over becomes an ellipsis.
    pub fn text(&mut self, text: impl Text, area: Rectangle, pen: Pen) {
        self.typeset(&text, area, pen);
    }

    fn typeset(&mut self, text: &dyn Text, area: Rectangle, pen: Pen) {
        let (spelt, (x, y, width, height)) = (self.spell(text), parts(area));
        let (room, line_height) = (width >> pen.zoom, LINE << pen.zoom);
        let mut lines = heapless::Vec::<[&str; 2], 16>::new();
        let mut rest = spelt.as_str();
        while !rest.is_empty() && !lines.is_full() {
            let (line, after) = split_line(rest, room);
            let is_last = (lines.len() as i32 + 2) * line_height > height;
            let line = if is_last && !after.is_empty() {
                let line = rest.split('\n').next().unwrap_or(rest);
                [fitting(line, room - font::width(ELLIPSIS)), ELLIPSIS]
            } else {
                [line, ""]
            };
            rest = if is_last { "" } else { after };
            let _ = lines.push(line);
        }
        let mut top = y + (height - lines.len() as i32 * line_height) / 2;
        for line in lines {
            let used = (font::width(line[0]) + font::width(line[1])) << pen.zoom;
            let left = x + (width + 1 - used).max(0) * pen.halves / 2;
            self.line(line, rect(left, top, used, line_height), pen.colour, pen.zoom);
            top += line_height;
        }
    }
}
