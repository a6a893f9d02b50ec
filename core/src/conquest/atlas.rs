//! The built-in maps.

use super::{City, Map, Road};

const fn city(
    name: &'static str,
    faction: &'static str,
    [defenders, walls, resources]: [u32; 3],
    position: [i32; 2],
) -> City<'static> {
    City { name, faction, defenders, walls: walls as u8, resources, position }
}

const fn road(from: u8, to: u8, distance: u32) -> Road {
    Road { from, to, distance, is_one_way: false }
}

/// The standard map: ten cities, with 蜀 attacking from 成都.
pub static THREE_KINGDOMS: Map = Map {
    capital: 0,
    cities: &[
        city("成都", "shu", [100, 8, 50], [0, 0]),
        city("汉中", "wei", [60, 5, 30], [3, 4]),
        city("荆州", "wu", [70, 6, 40], [8, 2]),
        city("襄阳", "wei", [55, 5, 25], [6, 5]),
        city("江陵", "wu", [50, 4, 20], [9, 3]),
        city("长安", "wei", [90, 9, 45], [2, 8]),
        city("洛阳", "wei", [80, 8, 40], [5, 9]),
        city("建业", "wu", [75, 7, 35], [12, 1]),
        city("合肥", "wei", [45, 4, 20], [10, 6]),
        city("南郡", "neutral", [30, 3, 15], [7, 4]),
    ],
    roads: &[
        road(0, 1, 5),
        road(0, 9, 7),
        road(1, 3, 4),
        road(1, 5, 6),
        road(2, 4, 3),
        road(2, 9, 2),
        road(3, 5, 4),
        road(3, 6, 5),
        road(4, 7, 6),
        road(4, 9, 3),
        road(5, 6, 3),
        road(6, 8, 5),
        road(7, 8, 4),
        road(8, 9, 6),
    ],
};
