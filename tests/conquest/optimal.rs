//! The exact planner: its answers, its memory and its pauses.

use fastrand::Rng;
use huarong_core::conquest::{City, FOURTEEN_CITIES_BYTES, Map, Optimal, Plan, Road};
use huarong_core::search::{Full, WORD_BYTES};
use huarong_tests::conquest::{Terrain, cities, connected, least_cost_by_subsets, map, road};

use crate::{awkward_maps, oracle};

/// Checks that the plan is one, and costs what it says.
fn least_cost(map: &Map, buffer: &mut [u32]) -> Result<u64, Full> {
    let plan = Optimal::new(map, buffer).solve()?;
    assert_eq!(plan.cost(), oracle::cost(map, plan.order()), "{map:?}");
    Ok(plan.cost())
}

fn device_buffer() -> Vec<u32> {
    vec![0; FOURTEEN_CITIES_BYTES / WORD_BYTES]
}

#[test]
fn no_order_costs_less() {
    let (mut buffer, mut beats_greedy) = (device_buffer(), 0);
    for map in awkward_maps(800, 8) {
        let due = oracle::least_cost(&map, map.cities_of(map.attacker()), 0);
        assert_eq!((least_cost(&map, &mut buffer), least_cost_by_subsets(&map)), (Ok(due), due));
        beats_greedy += u32::from(due < Plan::greedy(&map).cost());
    }
    assert!(beats_greedy > 30, "{beats_greedy}");
}

#[test]
fn larger_maps_agree_with_the_dynamic_program() {
    let mut buffer = vec![0; 1 << 18];
    let connected = (0..90).map(|seed| connected(Terrain::ALL[seed % 3], 17, seed as u64));
    for map in awkward_maps(1800, 18).chain(connected) {
        assert_eq!(least_cost(&map, &mut buffer), Ok(least_cost_by_subsets(&map)), "{map:?}");
    }
}

/// A prize lies behind a fortress. The bound misses that until the fortress falls, so it drops no
/// set of the eleven other cities.
fn decoys(seed: u64) -> Map<'static> {
    let mut rng = Rng::with_seed(seed);
    let mut cities = cities(14, &mut rng);
    for city in &mut cities[1..] {
        *city = City { defenders: 10, walls: 1, resources: rng.u32(100..=102), ..*city };
    }
    (cities[1].defenders, cities[1].resources) = (100_000, 0);
    (cities[2].defenders, cities[2].resources) = (0, 100_000);
    let spokes = (1..14)
        .filter(|&to| to != 2)
        .map(|to| road(0, to, if to == 1 { 1 } else { 2 + rng.u32(..2) }));
    let prize = Road { is_one_way: true, ..road(1, 2, 1) };
    map(cities, spokes.chain([prize]).collect())
}

/// Found by hill climbing on the planner's peak memory.
fn hungriest() -> Map<'static> {
    let defenders = [165, 12901, 306, 184, 496, 200, 424, 244, 4004, 2010, 428, 445, 470, 30];
    let resources = [23, 3, 0, 1, 135, 5, 2, 1, 15, 1974, 43, 10, 17, 0];
    let from = [
        0, 0, 0, 0, 0, 9, 0, 4, 10, 0, 0, 9, 10, 6, 13, 6, 9, 10, 6, 9, 12, 13, 12, 0, 3, 1, 12, 6,
        11, 0, 9, 4,
    ];
    let to = [
        1, 2, 3, 4, 5, 5, 7, 13, 6, 10, 11, 1, 1, 11, 6, 8, 13, 13, 7, 6, 1, 0, 0, 8, 6, 6, 6, 1,
        5, 13, 11, 6,
    ];
    let distances = [
        5, 20, 61, 47, 33, 13, 60, 2, 1, 65, 20, 10, 1, 43, 2, 167, 1, 721, 53, 6, 3, 442, 28, 3,
        87, 8, 13, 15, 426, 40, 24, 3,
    ];
    let one_way = [7, 8, 17, 21];
    let mut cities = cities(14, &mut Rng::with_seed(0));
    for (place, city) in cities.iter_mut().enumerate() {
        (city.defenders, city.walls, city.resources) = (defenders[place], 1, resources[place]);
    }
    let roads = (0..from.len()).map(|place| Road {
        is_one_way: one_way.contains(&place),
        ..road(from[place], to[place], distances[place])
    });
    map(cities, roads.collect())
}

#[test]
fn fourteen_cities_fit_the_device() {
    let mut buffer = device_buffer();
    let mut most_expanded = 0;
    let connected = (0..60).map(|seed| connected(Terrain::ALL[seed % 3], 14, seed as u64));
    for map in (0..5).map(decoys).chain([hungriest()]).chain(connected) {
        let mut search = Optimal::new(&map, &mut buffer);
        assert_eq!(search.solve().map(|plan| plan.cost()), Ok(least_cost_by_subsets(&map)));
        most_expanded = most_expanded.max(search.progress().expanded);
    }
    assert!(most_expanded > 7000, "no map was hard: {most_expanded}");
}

#[test]
fn a_small_dirty_buffer_gives_the_optimum_or_is_full() {
    let mut rng = Rng::with_seed(4);
    for seed in 0..6 {
        let map = connected(Terrain::ALL[seed % 3], 12, seed as u64);
        let due = least_cost_by_subsets(&map);
        let outcomes: Vec<_> = ((0..64).chain((64..4000).step_by(61)))
            .map(|words| least_cost(&map, &mut Vec::from_iter((0..words).map(|_| rng.u32(..4)))))
            .collect();
        let first_fit = outcomes.iter().position(Result::is_ok).expect("the largest is enough");
        assert!(first_fit > 0 && outcomes[first_fit..].iter().all(|&outcome| outcome == Ok(due)));
    }
}

#[test]
fn the_division_of_work_changes_nothing() {
    let map = connected(Terrain::Bushy, 30, 1);
    for words in [2000, 1 << 18] {
        let mut buffer = vec![u32::MAX; words];
        let mut whole = Optimal::new(&map, &mut buffer);
        let due = (whole.solve(), whole.progress());
        assert_eq!(due.0.is_ok(), words > 2000);
        assert!(due.1.peak_bytes <= words * WORD_BYTES);
        for work in [1, 7, 1000] {
            let mut search = Optimal::new(&map, &mut buffer);
            assert_eq!(search.advance(0), None);
            let ending = loop {
                let before = search.progress().expanded;
                let ending = search.advance(work);
                assert!(search.progress().expanded - before <= u64::from(work));
                if let Some(ending) = ending {
                    break ending;
                }
            };
            assert_eq!(search.advance(1).as_ref(), Some(&ending));
            assert_eq!((ending, search.progress()), due);
        }
    }
}

#[test]
fn thirty_six_cities_take_few_sets_and_no_allocation() {
    let mut buffer = vec![0; 1 << 21];
    for seed in 0..9 {
        let map = connected(Terrain::ALL[seed % 3], 36, seed as u64);
        let allocations = allocation_counter::measure(|| {
            let mut search = Optimal::new(&map, &mut buffer);
            assert!(search.solve().is_ok() && search.progress().expanded < 300_000);
        });
        assert_eq!(allocations.count_total, 0);
    }
}
