//! One layout's answer, for people and for programs.

use std::fmt;

use huarong_core::klotski::{ANY_BOARD_BYTES, Board, Form, Metric};
use huarong_core::search::{IDA_WORK_LIMIT, Outcome};
use serde::Serialize;

use crate::engine::Answer;
use crate::input::Named;
use crate::output::{Printable, Text, counted, json_line};
use crate::{picture, size};

pub struct Report<'a> {
    pub named: &'a Named,
    pub metric: Metric,
    pub target: Option<Board>,
    pub answer: Answer,
    pub path: &'a [Board],
}

#[derive(Serialize)]
#[serde(bound = "Code: fmt::Display")]
struct Record<'a, Code> {
    name: Option<&'a str>,
    layout: Text<Board>,
    common_code: Text<Code>,
    short_code: Text<Code>,
    metric: &'static str,
    outcome: &'static str,
    moves: Option<u32>,
    path: Vec<Text<Board>>,
    algorithm: &'static str,
    expanded: u64,
    peak_bytes: usize,
    micros: u128,
}

impl Report<'_> {
    pub fn json(&self) -> Vec<u8> {
        let Named { name, layout } = self.named;
        let Answer { outcome, algorithm, progress, time } = self.answer;
        json_line(&Record {
            name: name.as_deref(),
            layout: Text(layout.board()),
            common_code: Text(layout.written(Form::CommonCode)),
            short_code: Text(layout.written(Form::ShortCode)),
            metric: self.metric.name(),
            outcome: outcome.name(),
            moves: outcome.moves(),
            path: self.path.iter().copied().map(Text).collect(),
            algorithm: algorithm.name(),
            expanded: progress.expanded,
            peak_bytes: progress.peak_bytes,
            micros: time.as_micros(),
        })
    }

    fn verdict(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let at_least = counted(self.answer.progress.at_least, self.metric.name());
        match (self.answer.outcome, self.target) {
            (Outcome::Solved { moves: 0 }, _) => write!(f, "Already solved: {at_least}."),
            (Outcome::Solved { moves }, None) => {
                write!(f, "Optimum: {}.", counted(moves, self.metric.name()))
            }
            (Outcome::Solved { moves }, Some(target)) => {
                write!(f, "Optimum: {} to {target}.", counted(moves, self.metric.name()))
            }
            (Outcome::Unsolvable, None) => write!(f, "Unsolvable: 曹操 cannot reach the exit."),
            (Outcome::Unsolvable, Some(target))
                if target.mix() != self.named.layout.board().mix() =>
            {
                write!(f, "Unsolvable: {target} has other pieces.")
            }
            (Outcome::Unsolvable, Some(target)) => {
                write!(f, "Unsolvable: no moves lead to {target}.")
            }
            (Outcome::OutOfMemory, None) => write!(
                f,
                "Out of memory. With --algorithm auto, {} is enough for any layout.",
                size::show(ANY_BOARD_BYTES)
            ),
            (Outcome::OutOfMemory, Some(_)) => {
                write!(f, "Out of memory. Raise --memory or leave it out.")
            }
            (Outcome::GaveUp, _) => write!(
                f,
                "Gave up after {}; it takes at least {at_least}. --algorithm auto never gives up.",
                counted(IDA_WORK_LIMIT, "state")
            ),
        }
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut layout = self.named.layout;
        if let Some(name) = &self.named.name {
            writeln!(f, "{}", Printable(name))?;
        }
        let [common, short] =
            [Form::CommonCode, Form::ShortCode].map(|form| layout.written(form).to_string());
        writeln!(
            f,
            "{}  common code {common}  short code {short}\n\n{}",
            layout.board(),
            picture::draw(&layout)
        )?;
        self.verdict(f)?;
        for (number, &board) in self.path.iter().enumerate().skip(1) {
            write!(f, "\n{number:>4}. {}", layout.play(board).ok_or(fmt::Error)?)?;
        }
        let Answer { algorithm, progress, time, .. } = self.answer;
        writeln!(
            f,
            "\n({}: {} expanded, {}, {:.2} ms)\n",
            algorithm.name(),
            counted(progress.expanded, "state"),
            size::show(progress.peak_bytes),
            time.as_secs_f64() * 1e3,
        )
    }
}
