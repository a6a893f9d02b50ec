//! A track in text, with a run on it.

use std::ops::Range;

use huarong_core::runner::{Action, Column, Ending, LANES, Run, Runner, Tile};

use crate::output::counted;

/// The columns of one band of the drawing.
const WIDTH: usize = 100;
/// The columns between two readings of energy and score.
const READING_SPACING: usize = 10;
/// A long run shows this many bands at each end.
const BANDS_AT_EACH_END: usize = 3;

const LEGEND: &str = "\
track: G ground obstacle, A air obstacle, C coin, P power-up
run:   = running, j jump, s slide, / up, \\ down, $ coin taken, + power-up taken, X the end
";

pub fn draw(track: &[Column], run: &Run, streak_cost: u8) -> String {
    let mut runners = vec![Runner::START];
    for (&action, &next) in run.actions.iter().zip(&track[1..]) {
        let runner = runners[runners.len() - 1].step(action, next, streak_cost);
        runners.push(runner.expect("a run has only the ticks survived"));
    }
    let picture = Picture { track, run, runners };
    let bands = track.len().div_ceil(WIDTH);
    let bands_run = (picture.runners.len() / WIDTH + 1).min(bands);
    let is_shown = |&band: &usize| {
        bands <= 2 * BANDS_AT_EACH_END
            || band < bands_run
                && (band < BANDS_AT_EACH_END || bands_run - band <= BANDS_AT_EACH_END)
    };
    let (mut text, mut drawn) = (String::new(), 0);
    for band in (0..bands).filter(is_shown) {
        let columns = band * WIDTH..track.len().min((band + 1) * WIDTH);
        text += &gap(columns.start - drawn);
        drawn = columns.end;
        text += &picture.band(columns);
    }
    text + &gap(track.len() - drawn) + LEGEND
}

fn gap(columns: usize) -> String {
    match columns {
        0 => String::new(),
        _ => format!("({} not shown; --json has them)\n\n", counted(columns, "column")),
    }
}

struct Picture<'p> {
    track: &'p [Column],
    run: &'p Run,
    /// By column, as far as the run got.
    runners: Vec<Runner>,
}

impl Picture<'_> {
    fn band(&self, columns: Range<usize>) -> String {
        let row =
            |label: &str, cells: String| format!("{label:7}{cells}").trim_end().to_owned() + "\n";
        let readings = |read: &dyn Fn(usize) -> Option<u32>| {
            let values = columns.clone().step_by(READING_SPACING).map_while(read);
            values.map(|value| format!("{value:<READING_SPACING$}")).collect::<String>()
        };
        let mut text = row("column", readings(&|column| Some(column as u32)));
        for lane in 0..LANES {
            text += &row("", columns.clone().map(|column| self.cell(column, lane)).collect());
        }
        if columns.start < self.runners.len() {
            text +=
                &row("energy", readings(&|column| Some(self.runners.get(column)?.energy.into())));
            text += &row("score", readings(&|column| Some(self.runners.get(column)?.score)));
        }
        text + "\n"
    }

    fn cell(&self, column: usize, lane: usize) -> char {
        let tile = self.track[column][lane];
        let is_here = |runner: &Runner| usize::from(runner.lane) == lane;
        let is_fatal = self.run.ending != Ending::Finished && column == self.runners.len();
        if is_fatal && is_here(&self.run.last) {
            return 'X';
        }
        if !self.runners.get(column).is_some_and(is_here) {
            return tile.symbol();
        }
        let Some(tick) = column.checked_sub(1) else { return '=' };
        match (tile, self.run.actions[tick]) {
            (Tile::Coin, _) => '$',
            (Tile::PowerUp, _) => '+',
            (_, Action::Stay) => '=',
            (_, Action::Jump) => 'j',
            (_, Action::Slide) => 's',
            (_, Action::Up) => '/',
            (_, Action::Down) => '\\',
        }
    }
}
