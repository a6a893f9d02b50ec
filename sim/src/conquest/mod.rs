//! `huarong conquest`.

mod document;
mod drawing;
pub mod map_file;
mod placing;
mod record;
mod table;
pub mod tournament;

use std::path::PathBuf;

use huarong_core::conquest::{Campaign, Effort, Map, Network, Optimal, Plan, THREE_KINGDOMS};
use huarong_core::search::WORD_BYTES;

use crate::options::{JsonOption, one_of};
use crate::output::{complain, json_line, print, spare_input, write_file};
use crate::text_file::EncodingOption;
use crate::{Status, size};

/// A rule of thumb answers at once, so the search that it is compared with gets only this much.
const COMPARISON_BYTES: usize = 2 << 20;

#[derive(clap::Args)]
pub struct Args {
    /// A map in TOML, - for standard input, or three-kingdoms, red-cliffs or all-under-heaven
    /// [default: three-kingdoms]
    map: Option<PathBuf>,
    /// How to order the sieges [default: optimal where it fits, else greedy]
    #[arg(long, ignore_case = true, value_parser = one_of(&Planner::ALL, Planner::name))]
    planner: Option<Planner>,
    /// The buffer lent to the optimal planner; more reaches further, and takes longer to give up
    #[arg(long, value_name = "SIZE", default_value = "32M", value_parser = size::parse)]
    memory: usize,
    /// Draw the map with its factions, key cities, order of sieges and supply network
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    encoding: EncodingOption,
    #[command(flatten)]
    json: JsonOption,
}

#[derive(Clone, Copy, PartialEq)]
enum Planner {
    Greedy,
    Sever,
    Optimal,
}

impl Planner {
    const ALL: [Self; 3] = [Self::Greedy, Self::Sever, Self::Optimal];

    fn name(self) -> &'static str {
        ["greedy", "sever", "optimal"][self as usize]
    }
}

/// A plan, and what there is to compare it with.
struct Answer<'m> {
    map: Map<'m>,
    planner: Planner,
    plan: Plan<'m>,
    /// The map before the first siege, and the supply network after the last.
    start: Campaign<'m>,
    network: Network,
    greedy_cost: u64,
    optimal_cost: Option<u64>,
    effort: Effort,
}

impl<'m> Answer<'m> {
    /// Greedy stands in for an optimal planner that runs out of memory.
    fn new(map: Map<'m>, wanted: Planner, memory: usize) -> Self {
        let bytes = if wanted == Planner::Optimal { memory } else { memory.min(COMPARISON_BYTES) };
        let mut buffer = vec![0; bytes / WORD_BYTES];
        let mut search = Optimal::new(&map, &mut buffer);
        let (greedy, optimal) = (Plan::greedy(&map), search.solve().ok());
        let (greedy_cost, optimal_cost) = (greedy.cost(), optimal.as_ref().map(Plan::cost));
        let (planner, plan) = match (wanted, optimal) {
            (Planner::Optimal, Some(plan)) => (wanted, plan),
            (Planner::Sever, _) => (wanted, Plan::sever(&map)),
            _ => (Planner::Greedy, greedy),
        };
        let (start, network) = (Campaign::new(&map), Network::joining(&map, plan.held()));
        Self {
            map,
            planner,
            plan,
            start,
            network,
            greedy_cost,
            optimal_cost,
            effort: search.progress(),
        }
    }

    fn name(&self, city: u8) -> &'m str {
        self.map.cities()[usize::from(city)].name
    }
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    if let (Some(svg), Some(map)) = (&args.svg, &args.map) {
        spare_input("--svg", svg, map, "map")?;
    }
    let map = match &args.map {
        Some(path) => map_file::named(path, args.encoding)?.1,
        None => THREE_KINGDOMS,
    };
    let wanted = args.planner.unwrap_or(Planner::Optimal);
    let answer = Answer::new(map, wanted, args.memory);
    if answer.planner != wanted {
        let cause = format!("the optimal planner needs more than {}", size::show(args.memory));
        if args.planner.is_some() {
            complain(format!("{cause} for this map; raise --memory, or use --planner greedy"));
            return Ok(Status::Unfinished);
        }
        complain(format!("{cause} for this map (see --memory), so this plan is greedy"));
    }
    print(if args.json.json {
        json_line(&record::Record::new(&answer))
    } else {
        table::describe(&answer).into()
    })?;
    if let Some(path) = &args.svg {
        write_file(path, drawing::svg(&answer))?;
    }
    Ok(Status::Answered)
}
