//! `huarong tournament`: seeded duels between two of the conquest's generals.

use std::path::PathBuf;

use huarong_core::conquest::MAPS;
use huarong_core::conquest::war::{Duel, General, POOL_WORDS};
use serde_json::json;

use super::map_file;
use crate::Status;
use crate::options::{JsonOption, ThreadsOption, one_of};
use crate::output::{Output, Printable, counted, json_line, print};
use crate::parallel::map_in_order;
use crate::text_file::EncodingOption;

#[derive(clap::Args)]
pub struct Args {
    /// The general to measure
    #[arg(default_value = "sage", ignore_case = true, value_parser = one_of(&General::ALL, General::name))]
    general: General,
    /// The opponent
    #[arg(default_value = "greedy", ignore_case = true, value_parser = one_of(&General::ALL, General::name))]
    against: General,
    /// How many duels. Each seed gives two, with the seats swapped
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    duels: u32,
    /// The first seed
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u32,
    /// A built-in map or a map file [default: the built-in ones in turn]
    #[arg(long)]
    map: Option<PathBuf>,
    #[command(flatten)]
    threads: ThreadsOption,
    #[command(flatten)]
    encoding: EncodingOption,
    #[command(flatten)]
    json: JsonOption,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    duels: u32,
    wins: u32,
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let maps = match &args.map {
        Some(path) => vec![map_file::playable(path, args.encoding)?],
        None => MAPS.iter().map(|&(name, map)| (name, *map)).collect(),
    };
    let numbers: Vec<u32> = (0..args.duels).collect();
    let play = |pool: &mut Vec<u32>, &number: &u32| -> anyhow::Result<(usize, bool)> {
        let (seed, seat) = (args.seed.wrapping_add(number / 2), number as usize % 2);
        let (place, mut seats) = (seed as usize % maps.len(), [args.against; 2]);
        seats[seat] = args.general;
        Ok((place, Duel::new(&maps[place].1, seed)?.play(seats, pool)? == seat))
    };
    let (mut tallies, mut progress) =
        (vec![Tally::default(); maps.len()], Output::new(numbers.len()));
    map_in_order(
        &numbers,
        args.threads.count(),
        || vec![0; POOL_WORDS],
        play,
        |result| {
            let (place, is_won) = result?;
            tallies[place].duels += 1;
            tallies[place].wins += u32::from(is_won);
            progress.part(b"")
        },
    )?;
    progress.finish()?;

    let (general, against) = (args.general.name(), args.against.name());
    let wins: u32 = tallies.iter().map(|tally| tally.wins).sum();
    let by_map =
        maps.iter().map(|&(name, _)| name).zip(tallies).filter(|(_, tally)| tally.duels > 0);
    if args.json.json {
        let maps = by_map.map(
            |(name, Tally { duels, wins })| json!({ "map": name, "duels": duels, "wins": wins }),
        );
        let maps: Vec<_> = maps.collect();
        let record = json!({ "general": general, "against": against, "duels": args.duels, "wins": wins, "maps": maps });
        print(json_line(&record))?;
    } else {
        let (duels, percent) =
            (counted(args.duels, "duel"), 100.0 * f64::from(wins) / f64::from(args.duels));
        let rows = by_map.map(|(name, Tally { duels, wins })| {
            format!("{wins:8} of {duels:<8}{}\n", Printable(name))
        });
        print(format!(
            "{general} won {wins} of {duels} against {against}: {percent:.1}%\n{}",
            rows.collect::<String>()
        ))?;
    }
    Ok(Status::Answered)
}
