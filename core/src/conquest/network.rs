//! The supply network, by Kruskal's algorithm.

use heapless::Vec;

use super::roads::slot;
use super::{Cities, MAX_CITIES, MAX_ROADS, Map};

/// A minimum spanning forest, with roads taken both ways.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Network {
    /// The places of its roads in the map, shortest first.
    pub roads: Vec<u8, MAX_CITIES>,
    /// The sum of their distances.
    pub length: u64,
}

impl Network {
    /// Joins as many of the cities as the roads between them can.
    pub fn joining(map: &Map, cities: Cities) -> Self {
        let mut by_distance: Vec<u8, MAX_ROADS> = (0..=u8::MAX).take(map.roads.len()).collect();
        by_distance.sort_unstable_by_key(|&place| (map.roads[usize::from(place)].distance, place));
        let mut trees: [usize; MAX_CITIES] = core::array::from_fn(|city| city);
        let mut network = Self::default();
        for place in by_distance {
            let road = map.roads[usize::from(place)];
            let (kept, joined) = (trees[slot(road.from)], trees[slot(road.to)]);
            if kept != joined && cities.has(road.from) && cities.has(road.to) {
                trees.iter_mut().filter(|tree| **tree == joined).for_each(|tree| *tree = kept);
                let _ = network.roads.push(place);
                network.length += u64::from(road.distance);
            }
        }
        network
    }
}
