//! Supply lines, key cities and the network, against petgraph.

use fastrand::Rng;
use huarong_core::conquest::{Campaign, Cities, Map, NEUTRAL, Network, Plan};
use huarong_tests::conquest::{cities, map, road};
use petgraph::algo::{connected_components, min_spanning_tree};
use petgraph::data::Element;

use crate::{awkward_maps, oracle};

fn places(map: &Map) -> std::ops::Range<u8> {
    0..map.cities().len() as u8
}

#[test]
fn distances_and_supply_lines_are_shortest() {
    for map in awkward_maps(640, 64) {
        let start = Campaign::new(&map);
        let everywhere = places(&map).collect();
        for (lines, held) in [(start.distances(), everywhere), (start.supply_lines(), start.held())]
        {
            let due = oracle::lengths(&map, held);
            assert!(
                places(&map).all(|city| lines.length(city) == due.get(&city).copied()),
                "{map:?}"
            );
        }
    }
}

#[test]
fn a_line_to_one_city_is_as_short_as_dijkstras() {
    let mut rng = Rng::with_seed(1);
    for map in awkward_maps(256, 64) {
        let (roads, start) = (map.graph(), map.capital());
        let held = Cities(rng.u64(..) | rng.u64(..)) | Cities::only(start);
        let (due, from_start) = (oracle::lengths(&map, held), Campaign::new(&map).distances());
        // By the triangle inequality, with the capital as the landmark.
        let far = |city| from_start.length(city).unwrap_or(0);
        for goal in places(&map) {
            let at_least = |city| far(goal).saturating_sub(far(city));
            let lines = roads.line_to((start, goal), |from, _| held.has(from), at_least);
            assert_eq!(lines.length(goal), due.get(&goal).copied(), "{map:?}");
            assert_eq!(lines.back_from(goal).last(), due.get(&goal).map(|_| start));
        }
    }
}

#[test]
fn key_cities_are_the_cut_vertices_of_each_faction() {
    let mut rng = Rng::with_seed(2);
    for map in awkward_maps(640, 64) {
        let start = Campaign::new(&map);
        for faction in map.factions() {
            assert_eq!(
                start.key_cities(faction),
                oracle::cut_vertices(&map, map.cities_of(faction))
            );
        }
        assert_eq!(start.key_cities(NEUTRAL), Cities::NONE);
        let most = Cities(rng.u64(..) | rng.u64(..) | rng.u64(..));
        assert_eq!(map.graph().key_cities(most, |_, _| true), oracle::cut_vertices(&map, most));
    }
}

#[test]
fn two_parts_make_no_key_city_and_a_chain_is_all_keys_but_its_ends() {
    let keys = |count, roads| {
        let map = map(cities(count, &mut Rng::with_seed(0)), roads);
        map.graph().key_cities(places(&map).collect(), |_, _| true)
    };
    assert_eq!(keys(4, vec![road(0, 1, 1), road(2, 3, 1)]), Cities::NONE);
    assert_eq!(keys(64, (1..64).map(|to| road(to - 1, to, 1)).collect()), (1..63).collect());
}

#[test]
fn the_network_is_a_minimum_spanning_forest() {
    for map in awkward_maps(640, 64) {
        let held = Plan::greedy(&map).held();
        let (network, graph) = (Network::joining(&map, held), oracle::between(&map, held));
        let due = min_spanning_tree(&graph).map(|element| match element {
            Element::Edge { weight, .. } => u64::from(weight),
            Element::Node { .. } => 0,
        });
        assert_eq!(network.length, due.sum::<u64>());
        assert_eq!(network.roads.len(), map.cities().len() - connected_components(&graph));
    }
}
