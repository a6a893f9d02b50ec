//! The options that several commands share.

use std::num::NonZero;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::thread;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use huarong_core::klotski::Metric;

/// Parses one of `all` by its name, in any case, and lists the names in the help.
pub fn one_of<T>(all: &'static [T], name: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync,
{
    PossibleValuesParser::new(all.iter().map(|&value| name(value))).try_map(move |given| {
        all.iter()
            .copied()
            .find(|&value| name(value).eq_ignore_ascii_case(&given))
            .ok_or("unknown name")
    })
}

/// Reads `LOW..HIGH`, with both ends included, or one number.
pub fn range<T: FromStr + Ord>(text: &str, expected: &str) -> Result<RangeInclusive<T>, String> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    match (low.trim().parse(), high.trim_start_matches('=').trim().parse()) {
        (Ok(low), Ok(high)) if low <= high => Ok(low..=high),
        (Ok(_), Ok(_)) => Err("the low end comes first".into()),
        _ => Err(format!("expected {expected}")),
    }
}

#[derive(clap::Args)]
pub struct MetricOption {
    /// What counts as one: a piece going by any route, in a straight line, or by one cell
    #[arg(short, long, default_value = "move", ignore_case = true, value_parser = one_of(&Metric::ALL, Metric::name))]
    pub metric: Metric,
}

#[derive(clap::Args)]
pub struct JsonOption {
    /// Print one JSON object per line
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
pub struct ThreadsOption {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl ThreadsOption {
    pub fn count(&self) -> usize {
        self.threads.map_or_else(cores, usize::from)
    }
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}
