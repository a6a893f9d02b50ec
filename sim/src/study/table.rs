//! The study as a table of times, a column for each contender.

use huarong_core::klotski::Metric;
use huarong_core::search::Outcome;

use super::{Budget, Series};
use crate::engine::Contender;
use crate::output::counted;

pub fn draw(series: &Series, budgets: &[Budget], metric: Metric) -> String {
    let verdict = series.answers.iter().flatten().find_map(|answer| match answer.outcome {
        Outcome::Solved { moves } => Some(counted(moves, metric.name())),
        Outcome::Unsolvable => Some("unsolvable".into()),
        Outcome::OutOfMemory | Outcome::GaveUp => None,
    });
    let verdict = verdict.unwrap_or("no answer".into());
    let mut text = format!("{}: {verdict}. Milliseconds; - is out of memory.\n", series.title);
    let mut row = |label: &str, cells: Vec<String>| {
        text += &format!("{label:>9}");
        for (cell, contender) in cells.iter().zip(Contender::all()) {
            text += &format!(" {cell:>width$}", width = contender.name().len().max(8));
        }
        text.push('\n');
    };
    row("budget", Contender::all().map(|contender| contender.name().into()).collect());
    for (place, budget) in budgets.iter().enumerate() {
        let cells = series.answers.iter().map(|answers| match answers[place].outcome {
            Outcome::OutOfMemory => "-".into(),
            Outcome::GaveUp => "gave up".into(),
            _ => format!("{:.2}", answers[place].time.as_secs_f64() * 1e3),
        });
        row(&budget.label(), cells.collect());
    }
    text + "\n"
}
