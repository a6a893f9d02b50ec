//! A plan for people.

use huarong_core::conquest::Siege;
use indicatif::HumanCount;
use unicode_width::UnicodeWidthStr;

use super::{Answer, Planner};
use crate::output::{Printable, counted};

const HEADINGS: [&str; 10] = [
    "#",
    "city",
    "faction",
    "resources",
    "length",
    "time",
    "value",
    "falls at",
    "cost",
    "supply line",
];
const TEXT_COLUMNS: [usize; 3] = [1, 2, 9];

pub(super) fn headline(answer: &Answer) -> String {
    let Answer { map, plan, planner, .. } = answer;
    let (capital, sieges) = (answer.name(map.capital()), counted(plan.order().len(), "siege"));
    let (attacker, planner, cost) = (map.attacker(), planner.name(), HumanCount(plan.cost()));
    format!("The {planner} plan for {attacker} from {capital}: {sieges}, at a cost of {cost}.")
}

pub(super) fn describe(answer: &Answer) -> String {
    let Answer { map, plan, start, network, .. } = answer;
    let mut lines = vec![headline(answer)];
    if !plan.order().is_empty() {
        let rows = plan.sieges().zip(1..).map(|(siege, number)| row(answer, &siege, number));
        let rows: Vec<_> = [HEADINGS.map(String::from)].into_iter().chain(rows).collect();
        lines.extend([vec![String::new()], aligned(&rows), vec![String::new()]].concat());
        lines.push(
            "Value is resources / time, and cost is resources x the time of the fall.".into(),
        );
        lines.push(comparison(answer));
    }
    if !plan.unreachable().is_empty() {
        lines.push(format!("Unreachable: {}.", names(answer, plan.unreachable().iter(), ", ")));
    }
    let keys: Vec<_> = (map.factions().map(|faction| (faction, start.key_cities(faction))))
        .filter(|(_, keys)| !keys.is_empty())
        .map(|(faction, keys)| format!("{} ({faction})", names(answer, keys.iter(), ", ")))
        .collect();
    let keys = if keys.is_empty() { "none".into() } else { keys.join("; ") };
    lines.push(format!("Key cities at the start: {keys}."));
    let (roads, length) = (counted(network.roads.len(), "road"), HumanCount(network.length));
    lines.push(format!("Supply network: {roads}, of length {length}."));
    lines.iter().map(|line| format!("{}\n", Printable(line))).collect()
}

fn names(answer: &Answer, cities: impl Iterator<Item = u8>, separator: &str) -> String {
    cities.map(|city| answer.name(city)).collect::<Vec<_>>().join(separator)
}

fn row(answer: &Answer, siege: &Siege, number: u64) -> [String; 10] {
    let city = answer.map.cities()[usize::from(siege.city)];
    let count = |count| HumanCount(count).to_string();
    [
        count(number),
        Printable(city.name).to_string(),
        Printable(city.faction).to_string(),
        count(city.resources.into()),
        count(siege.length.into()),
        count(siege.time),
        value(city.resources, siege.time),
        count(siege.falls_at),
        count(siege.cost),
        names(answer, siege.line.iter().copied(), " > "),
    ]
}

/// To three significant digits.
fn value(resources: u32, time: u64) -> String {
    let value = f64::from(resources) / time as f64;
    match (resources, time) {
        (_, 0) => "free".into(),
        (0, _) => "0".into(),
        _ => format!("{value:.*}", (2.0 - value.log10().floor()) as usize),
    }
}

/// By the columns of a terminal, of which a Chinese character takes two.
fn aligned(rows: &[[String; 10]]) -> Vec<String> {
    let widths: [_; 10] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    let pad = |(column, cell): (usize, &String)| {
        let gap = " ".repeat(widths[column] - cell.width());
        if TEXT_COLUMNS.contains(&column) {
            format!("{cell}{gap}  ")
        } else {
            format!("{gap}{cell}  ")
        }
    };
    let line = |row: &[String; 10]| row.iter().enumerate().map(pad).collect::<String>();
    rows.iter().map(|row| line(row).trim_end().into()).collect()
}

fn comparison(answer: &Answer) -> String {
    let (own, greedy) = (answer.plan.cost(), answer.greedy_cost);
    let loss = |cost: u64, least: u64| match cost - least {
        0 => "nothing".into(),
        loss if least == 0 => HumanCount(loss).to_string(),
        loss => format!("{} ({:.1}%)", HumanCount(loss), 100.0 * loss as f64 / least as f64),
    };
    let against_greedy = format!("Greedy planning would cost {}", HumanCount(greedy));
    let against_optimal = answer.optimal_cost.map_or_else(
        || "It is not known how much a better plan could save.".into(),
        |least| {
            let (cost, loss) = (HumanCount(least), loss(own, least));
            format!("The optimal plan costs {cost}, so this one loses {loss}.")
        },
    );
    match answer.planner {
        Planner::Optimal => format!("{against_greedy}, and lose {}.", loss(greedy, own)),
        Planner::Sever => format!("{against_greedy}. {against_optimal}"),
        Planner::Greedy => against_optimal,
    }
}
