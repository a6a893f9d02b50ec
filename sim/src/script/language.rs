//! The lines of a script.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Context, anyhow, bail};
use embedded_graphics::prelude::Point;
use huarong_core::conquest::MAPS;
use huarong_core::console::{Button, SIDE};
use huarong_core::klotski::Layout;

use crate::input::{Named, one_layout};
use crate::text_file;

const BUTTON_NAMES: [&str; 8] = ["up", "down", "left", "right", "a", "b", "x", "y"];
const TIMES: RangeInclusive<u32> = 0..=100_000;
/// An hour.
const MS: RangeInclusive<u32> = 0..=3_600_000;

/// One line of a script.
#[derive(Debug)]
pub enum Line {
    /// `open klotski LAYOUT`, with the layout's name.
    OpenKlotski(Option<String>, Layout),
    /// `open river`
    OpenRiver,
    /// `open runner [SEED]`
    OpenRunner(Option<i64>),
    /// `open conquest [MAP]`
    OpenConquest(PathBuf),
    /// `press BUTTON [TIMES]`
    Press(Button, u32),
    /// `hold BUTTON MS`
    Hold(Button, u32),
    /// `wait MS`
    Wait(u32),
    /// `drag X Y X Y`, or `click X Y`, which is a drag that goes nowhere.
    Drag(Point, Point),
    /// `screenshot FILE.png`
    Screenshot(PathBuf),
    /// `record FILE.gif`
    Record(PathBuf),
    /// `status`
    Status,
}

/// The first word of a line that is not a [`Line`].
#[derive(Debug, thiserror::Error)]
#[error(
    "\"{0:.40}\" is not a command: open, press, hold, wait, click, drag, screenshot, record, status"
)]
pub struct UnknownCommand(String);

/// Each line that says something, with its number.
pub fn lines(script: &str) -> impl Iterator<Item = (usize, &str)> {
    text_file::lines(script)
        .map(|(number, line)| (number, uncommented(line)))
        .filter(|(_, line)| !line.is_empty())
}

/// A `#` inside a word, as in a file's name, starts no comment.
fn uncommented(line: &str) -> &str {
    let starts_word = |&(at, _): &(usize, _)| at == 0 || line[..at].ends_with(char::is_whitespace);
    line.match_indices('#').find(starts_word).map_or(line, |(at, _)| &line[..at]).trim()
}

/// The first word in lower case, and the rest.
fn split_word(text: &str) -> (String, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word.to_lowercase(), rest.trim_start())
}

fn number(word: &str, what: &str, range: RangeInclusive<u32>) -> anyhow::Result<u32> {
    let (least, most) = (range.start(), range.end());
    let number = word.parse().ok().filter(|number| range.contains(number));
    number.with_context(|| {
        format!("{what} is a whole number from {least} to {most}, not \"{word:.40}\"")
    })
}

fn button(word: &str) -> anyhow::Result<Button> {
    let index = BUTTON_NAMES.iter().position(|name| name.eq_ignore_ascii_case(word));
    let names = BUTTON_NAMES.join(", ");
    Ok(Button::ALL[index.with_context(|| format!("\"{word:.40}\" is not a button: {names}"))?])
}

fn point(x: &str, y: &str) -> anyhow::Result<Point> {
    Ok(Point::new(number(x, "X", 0..=SIDE - 1)? as i32, number(y, "Y", 0..=SIDE - 1)? as i32))
}

impl std::str::FromStr for Line {
    type Err = anyhow::Error;

    fn from_str(line: &str) -> anyhow::Result<Self> {
        let (command, rest) = split_word(line);
        let words: Vec<&str> = rest.split_whitespace().take(5).collect();
        let usage = |usage| Err(anyhow!("expected `{usage}`"));
        Ok(match (command.as_str(), &words[..]) {
            ("open", [_, ..]) => match split_word(rest) {
                (game, "") if game == "klotski" => return usage("open klotski LAYOUT"),
                (game, layout) if game == "klotski" => {
                    let Named { name, layout } = one_layout(layout, "open klotski")?;
                    Self::OpenKlotski(name, layout)
                }
                (game, "") if game == "river" => Self::OpenRiver,
                (game, _) if game == "river" => return usage("open river"),
                (game, "") if game == "runner" => Self::OpenRunner(None),
                (game, seed) if game == "runner" => Self::OpenRunner(Some(
                    seed.parse().ok().context("SEED is a whole number of 64 bits")?,
                )),
                (game, "") if game == "conquest" => Self::OpenConquest(MAPS[0].0.into()),
                (game, map) if game == "conquest" => {
                    Self::OpenConquest(map.trim_matches('"').into())
                }
                (game, _) => {
                    bail!(
                        "there is no game called \"{game:.40}\": klotski, river, runner, conquest"
                    )
                }
            },
            ("open", _) => return usage("open GAME"),
            ("press", [name]) => Self::Press(button(name)?, 1),
            ("press", [name, times]) => Self::Press(button(name)?, number(times, "TIMES", TIMES)?),
            ("press", _) => return usage("press BUTTON [TIMES]"),
            ("hold", [name, ms]) => Self::Hold(button(name)?, number(ms, "MS", MS)?),
            ("hold", _) => return usage("hold BUTTON MS"),
            ("wait", [ms]) => Self::Wait(number(ms, "MS", MS)?),
            ("wait", _) => return usage("wait MS"),
            ("click", [x, y]) => Self::Drag(point(x, y)?, point(x, y)?),
            ("click", _) => return usage("click X Y"),
            ("drag", [x, y, to_x, to_y]) => Self::Drag(point(x, y)?, point(to_x, to_y)?),
            ("drag", _) => return usage("drag X Y X Y"),
            ("screenshot", []) => return usage("screenshot FILE.png"),
            ("screenshot", _) => Self::Screenshot(rest.trim_matches('"').into()),
            ("record", []) => return usage("record FILE.gif"),
            ("record", _) => Self::Record(rest.trim_matches('"').into()),
            ("status", []) => Self::Status,
            ("status", _) => return usage("status"),
            _ => bail!(UnknownCommand(command)),
        })
    }
}
