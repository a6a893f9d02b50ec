//! What is a map, and what is not.

use fastrand::Rng;
use huarong_core::conquest::{City, Map, MapError, Network, Optimal, Plan, Road, THREE_KINGDOMS};
use huarong_tests::conquest::{cities, map, road};

use crate::oracle;

fn some_cities(count: u8) -> Vec<City<'static>> {
    cities(count, &mut Rng::with_seed(0))
}

#[test]
fn the_standard_map_is_sound() {
    let map = THREE_KINGDOMS;
    assert_eq!(Map::new(map.capital(), map.cities(), map.roads()), Ok(map));
}

#[test]
fn each_fault_is_named() {
    let three = some_cities(3);
    let fault = |cities: &[City], roads: &[Road]| Map::new(0, cities, roads).unwrap_err();
    let with = |last| [three[0], three[1], last];
    assert_eq!(fault(&some_cities(65), &[]), MapError::TooManyCities);
    assert_eq!(fault(&three, &[road(0, 1, 1); 257]), MapError::TooManyRoads);
    assert_eq!(fault(&[], &[]), MapError::UnknownCapital);
    assert_eq!(fault(&with(three[1]), &[]), MapError::DuplicateName(2));
    for walls in [0, 11] {
        assert_eq!(fault(&with(City { walls, ..three[2] }), &[]), MapError::Walls(2));
    }
    assert_eq!(fault(&three, &[road(0, 1, 1), road(3, 1, 1)]), MapError::UnknownCity(1));
    assert_eq!(fault(&three, &[road(0, 1, 0)]), MapError::ZeroDistance(0));
    assert_eq!(fault(&three, &[road(0, 1, u32::MAX)]), MapError::LinesOverflow);
    let giant = City { defenders: u32::MAX, resources: u32::MAX, ..three[2] };
    assert_eq!(fault(&with(giant), &[road(0, 2, 2)]), MapError::CostOverflows);
}

#[test]
fn the_largest_numbers_that_are_let_in_do_not_overflow() {
    let mut rng = Rng::with_seed(3);
    let mut number = move || (rng.u32(..) >> rng.u32(..32)).max(1);
    let mut largest = 0;
    for _ in 0..3000 {
        let mut cities = some_cities(4);
        cities.iter_mut().for_each(|city| (city.defenders, city.resources) = (number(), number()));
        let roads =
            [(0, 1), (1, 2), (2, 3), (0, 3)].map(|(from, to)| road(from, to, number() / 4096 + 1));
        if let Ok(map) = Map::new(0, &cities, &roads) {
            let plan = Optimal::new(&map, &mut [0; 256]).solve().unwrap();
            assert_eq!(plan.cost(), oracle::least_cost(&map, map.cities_of("shu"), 0));
            largest = largest.max(Plan::sever(&map).cost());
        }
    }
    assert!(largest > 1 << 62);
}

#[test]
fn the_fullest_map_is_planned() {
    let roads = (0..=255).map(|place| {
        road(place % 64, (place % 64 + 1 + place / 64) % 64, 9 - u32::from(place / 64))
    });
    let map = map(some_cities(64), roads.collect());
    let plan = Plan::sever(&map);
    assert_eq!((plan.order().len(), plan.cost()), (63, oracle::cost(&map, plan.order())));
    assert_eq!(Network::joining(&map, plan.held()).roads.len(), 63);
}
