//! A plan as JSON.

use huarong_core::conquest::{Cities, Siege};
use serde::{Serialize, Serializer};

use super::Answer;

#[derive(Serialize)]
pub struct Record<'m> {
    planner: &'static str,
    order: Vec<&'m str>,
    cost: u64,
    unreachable: Vec<&'m str>,
    #[serde(serialize_with = "as_object")]
    distances: Vec<(&'m str, Option<u32>)>,
    #[serde(serialize_with = "as_object")]
    key_cities: Vec<(&'m str, Vec<&'m str>)>,
    network_length: u64,
    network: Vec<[&'m str; 2]>,
    sieges: Vec<SiegeRecord<'m>>,
    greedy_cost: u64,
    optimal_cost: Option<u64>,
    expanded: u64,
    peak_bytes: usize,
}

#[derive(Serialize)]
struct SiegeRecord<'m> {
    city: &'m str,
    line: Vec<&'m str>,
    length: u32,
    time: u64,
    falls_at: u64,
    cost: u64,
}

/// Keeps the order of the map.
fn as_object<S: Serializer>(pairs: &[(&str, impl Serialize)], out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(pairs.iter().map(|(key, value)| (key, value)))
}

impl<'m> Record<'m> {
    pub(super) fn new(answer: &Answer<'m>) -> Self {
        let Answer { map, plan, start, network, .. } = answer;
        let distances = start.distances();
        let name = |city| answer.name(city);
        let names = |cities: Cities| cities.iter().map(name).collect();
        let roads = network.roads.iter().map(|&place| map.roads()[usize::from(place)]);
        let siege = |Siege { city, line, length, time, falls_at, cost }| {
            let line = line.into_iter().map(name).collect();
            SiegeRecord { city: name(city), line, length, time, falls_at, cost }
        };
        Self {
            planner: answer.planner.name(),
            order: plan.order().iter().copied().map(name).collect(),
            cost: plan.cost(),
            unreachable: names(plan.unreachable()),
            distances: (map.cities().iter().zip(0..))
                .map(|(city, place)| (city.name, distances.length(place)))
                .collect(),
            key_cities: map.factions().map(|own| (own, names(start.key_cities(own)))).collect(),
            network_length: network.length,
            network: roads.map(|road| [road.from, road.to].map(name)).collect(),
            sieges: plan.sieges().map(siege).collect(),
            greedy_cost: answer.greedy_cost,
            optimal_cost: answer.optimal_cost,
            expanded: answer.effort.expanded,
            peak_bytes: answer.effort.peak_bytes,
        }
    }
}
