//! The rules again, naively, on petgraph.

use std::collections::BTreeMap;

use huarong_core::conquest::{Cities, Map, NEUTRAL};
use petgraph::algo::articulation_points::articulation_points;
use petgraph::algo::dijkstra;
use petgraph::graph::{Graph, NodeIndex, UnGraph};
use petgraph::{Directed, EdgeType};

fn graph<T: EdgeType>(map: &Map, edges: impl Iterator<Item = (u8, u8, u32)>) -> Graph<(), u32, T> {
    let mut graph = Graph::default();
    let nodes: Vec<_> = map.cities().iter().map(|_| graph.add_node(())).collect();
    for (from, to, distance) in edges.filter(|(from, to, _)| from != to) {
        graph.add_edge(nodes[usize::from(from)], nodes[usize::from(to)], distance);
    }
    graph
}

/// Every way in which a road may be taken.
pub fn steps(map: &Map) -> impl Iterator<Item = (u8, u8, u32)> {
    map.roads().iter().flat_map(|road| {
        let back = (!road.is_one_way).then_some((road.to, road.from, road.distance));
        [(road.from, road.to, road.distance)].into_iter().chain(back)
    })
}

/// The length of the shortest path to each city that has one through the cities of `held`.
pub fn lengths(map: &Map, held: Cities) -> BTreeMap<u8, u32> {
    let graph = graph::<Directed>(map, steps(map).filter(|step| held.has(step.0)));
    let lengths =
        dijkstra(&graph, NodeIndex::new(map.capital().into()), None, |edge| *edge.weight());
    lengths.into_iter().map(|(city, length)| (city.index() as u8, length)).collect()
}

/// The roads between some cities, taken both ways.
pub fn between(map: &Map, cities: Cities) -> UnGraph<(), u32> {
    let roads = map.roads().iter().filter(|road| cities.has(road.from) && cities.has(road.to));
    graph(map, roads.map(|road| (road.from, road.to, road.distance)))
}

pub fn cut_vertices(map: &Map, cities: Cities) -> Cities {
    articulation_points(&between(map, cities)).iter().map(|city| city.index() as u8).collect()
}

/// Each city that can be attacked, with its resources and siege time, in the order of the map.
fn sieges(map: &Map, held: Cities) -> Vec<(u8, u64, u64)> {
    let siege = |(place, length): (u8, u32)| {
        let city = map.cities()[usize::from(place)];
        let time = u64::from(city.defenders) * u64::from(city.walls) * u64::from(length);
        (place, city.resources.into(), time)
    };
    lengths(map, held).into_iter().filter(|&(city, _)| !held.has(city)).map(siege).collect()
}

/// The least cost over all orders.
pub fn least_cost(map: &Map, held: Cities, clock: u64) -> u64 {
    let costs = sieges(map, held).into_iter().map(|(city, resources, time)| {
        resources * (clock + time) + least_cost(map, held | Cities::only(city), clock + time)
    });
    costs.min().unwrap_or(0)
}

/// The order of `greedy`, or of `sever`.
pub fn order_by_rule(map: &Map, is_severing: bool) -> Vec<u8> {
    let mut held = map.cities_of(map.attacker());
    let next = || {
        let mut choices = sieges(map, held);
        let is_key = |&(city, ..): &(u8, u64, u64)| {
            let faction = map.cities()[usize::from(city)].faction;
            faction != NEUTRAL && cut_vertices(map, map.cities_of(faction) - held).has(city)
        };
        if is_severing && choices.iter().any(is_key) {
            choices.retain(is_key);
        }
        let (city, ..) = choices.into_iter().reduce(|best, other| {
            let is_better = best.2 > 0 && (other.2 == 0 || other.1 * best.2 > best.1 * other.2);
            if is_better { other } else { best }
        })?;
        held.insert(city);
        Some(city)
    };
    std::iter::from_fn(next).collect()
}

/// The cost of an order, which must be a whole plan.
pub fn cost(map: &Map, order: &[u8]) -> u64 {
    let (mut held, mut clock, mut cost) = (map.cities_of(map.attacker()), 0, 0);
    for &city in order {
        let siege = sieges(map, held).into_iter().find(|siege| siege.0 == city);
        let (_, resources, time) = siege.expect("the city can be attacked");
        clock += time;
        cost += resources * clock;
        held.insert(city);
    }
    assert_eq!(sieges(map, held), [], "the plan ends early");
    cost
}
