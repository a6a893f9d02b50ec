//! `huarong census`.

use std::cmp::Reverse;

use huarong_core::klotski::{Board, Metric, Mix, Optima};
use indicatif::HumanCount;
use serde::Serialize;

use crate::options::{JsonOption, MetricOption, ThreadsOption};
use crate::output::{Output, Text, counted, json_line, listed, print};
use crate::{Status, parallel};

/// Enough for a queue that holds the widest layer of any mix.
const BUFFER_WORDS: usize = 1 << 20;
const BAR_WIDTH: u64 = 50;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    metric: MetricOption,
    #[command(flatten)]
    threads: ThreadsOption,
    #[command(flatten)]
    json: JsonOption,
}

#[derive(Default)]
struct Tally {
    layouts: u64,
    histogram: Vec<u64>,
    /// The boards that the last entry of the histogram counts.
    hardest: Vec<Board>,
}

impl Tally {
    fn of(mix: Mix, metric: Metric, buffer: &mut [u32]) -> Self {
        let mut tally = Self { layouts: mix.board_count().into(), ..Self::default() };
        let mut optima = Optima::new(mix, metric, buffer).expect("the buffer holds any mix");
        let mut count = |board: Board, moves: u32| {
            if moves as usize == tally.histogram.len() {
                tally.histogram.push(0);
                tally.hardest.clear();
            }
            let twins = [board, board.mirrored()];
            let distinct = 1 + usize::from(twins[0] != twins[1]);
            tally.histogram[moves as usize] += distinct as u64;
            tally.hardest.extend(&twins[..distinct]);
        };
        while optima.advance(u32::MAX, &mut count) {}
        tally
    }

    fn add(&mut self, other: Self) {
        self.layouts += other.layouts;
        if other.histogram.len() > self.histogram.len() {
            self.histogram.resize(other.histogram.len(), 0);
            self.hardest.clear();
        }
        if other.histogram.len() == self.histogram.len() {
            self.hardest.extend(other.hardest);
        }
        self.histogram.iter_mut().zip(other.histogram).for_each(|(total, count)| *total += count);
    }
}

#[derive(Serialize)]
struct Record {
    metric: &'static str,
    layouts: u64,
    solvable: u64,
    histogram: Vec<u64>,
    hardest: Vec<Text<Board>>,
}

impl Record {
    fn for_people(&self) -> String {
        let mut text = format!("{:>7} {:>10}\n", format!("{}s", self.metric), "layouts");
        let most = self.histogram.iter().copied().max().unwrap_or(1);
        for (moves, &count) in self.histogram.iter().enumerate() {
            let bar = "#".repeat((count * BAR_WIDTH).div_ceil(most) as usize);
            text += &format!("{moves:>7} {:>10} {bar}\n", HumanCount(count).to_string());
        }
        format!(
            "{text}\nOf {}, {} are solvable. The hardest take {}:\n{}",
            counted(self.layouts, "layout"),
            HumanCount(self.solvable),
            counted(self.histogram.len() - 1, self.metric),
            listed(&self.hardest),
        )
    }
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let metric = args.metric.metric;
    // The largest first, so that no thread is left with one at the end.
    let mut mixes: Vec<Mix> = Mix::all().collect();
    mixes.sort_by_cached_key(|mix| Reverse(mix.board_count()));

    let (mut progress, mut total) = (Output::new(mixes.len()), Tally::default());
    let tally = |buffer: &mut Vec<u32>, &mix: &Mix| Tally::of(mix, metric, buffer);
    parallel::map_in_order(
        &mixes,
        args.threads.count(),
        || vec![0; BUFFER_WORDS],
        tally,
        |tally| {
            total.add(tally);
            progress.part(&[])
        },
    )?;
    progress.finish()?;

    total.hardest.sort();
    let record = Record {
        metric: metric.name(),
        layouts: total.layouts,
        solvable: total.histogram.iter().sum(),
        histogram: total.histogram,
        hardest: total.hardest.into_iter().map(Text).collect(),
    };
    print(if args.json.json { json_line(&record) } else { record.for_people().into_bytes() })?;
    Ok(Status::Answered)
}
