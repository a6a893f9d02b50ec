//! Seeded random maps for the conquest, and the plain dynamic program that plans them.

use fastrand::Rng;
use huarong_core::conquest::{Cities, City, Map, NEUTRAL, Road};

/// How the roads of a connected map are laid.
#[derive(Clone, Copy, Debug)]
pub enum Terrain {
    /// Each city joins any earlier one, and the other roads join any two. Distances are 1 to 10.
    Bushy,
    /// The same, but each city joins one of the three before it.
    Stringy,
    /// Cities lie at random in a square. The roads are a shortest tree and the shortest others.
    Geometric,
}

impl Terrain {
    /// Every terrain.
    pub const ALL: [Self; 3] = [Self::Bushy, Self::Stringy, Self::Geometric];
}

/// A map whose capital is its first city. Its parts are leaked.
pub fn map(cities: Vec<City<'static>>, roads: Vec<Road>) -> Map<'static> {
    Map::new(0, cities.leak(), roads.leak()).expect("the map is sound")
}

/// Cities with numbers like those of the standard map. Only the first is the attacker's.
pub fn cities(count: u8, rng: &mut Rng) -> Vec<City<'static>> {
    let city = |place| City {
        name: format!("c{place}").leak(),
        faction: if place == 0 { "shu" } else { ["wei", "wu", NEUTRAL][rng.usize(..3)] },
        defenders: rng.u32(10..=100),
        walls: rng.u8(1..=10),
        resources: rng.u32(5..=50),
        position: [rng.i32(0..100), rng.i32(0..100)],
    };
    (0..count).map(city).collect()
}

/// A two-way road.
pub fn road(from: u8, to: u8, distance: u32) -> Road {
    Road { from, to, distance, is_one_way: false }
}

/// A connected map with 1.5 roads for each city, of which there are at least four.
pub fn connected(terrain: Terrain, count: u8, seed: u64) -> Map<'static> {
    let mut rng = Rng::with_seed(seed);
    let cities = cities(count, &mut rng);
    let mut pairs: Vec<_> = (0..count).flat_map(|to| (0..to).map(move |from| (from, to))).collect();
    let span = |&(from, to): &(u8, u8)| {
        let [[x, y], [far_x, far_y]] = [from, to].map(|end| cities[usize::from(end)].position);
        ((x - far_x).pow(2) + (y - far_y).pow(2)).isqrt().max(1) as u32
    };
    rng.shuffle(&mut pairs);
    let mut chosen: Vec<_> = match terrain {
        Terrain::Bushy => (1..count).map(|to| (rng.u8(..to), to)).collect(),
        Terrain::Stringy => (1..count).map(|to| (rng.u8(to.saturating_sub(3)..to), to)).collect(),
        Terrain::Geometric => {
            pairs.sort_by_key(span);
            let mut joined = Cities::only(0);
            let next = || {
                let pair = *pairs.iter().find(|pair| joined.has(pair.0) != joined.has(pair.1))?;
                joined = joined | Cities::only(pair.0) | Cities::only(pair.1);
                Some(pair)
            };
            std::iter::from_fn(next).collect()
        }
    };
    pairs.retain(|pair| !chosen.contains(pair));
    chosen.extend(&pairs[..usize::from(count) * 3 / 2 - chosen.len()]);
    let mut distance =
        |pair| if matches!(terrain, Terrain::Geometric) { span(pair) } else { rng.u32(1..=10) };
    let roads = chosen.iter().map(|pair| road(pair.0, pair.1, distance(pair))).collect();
    map(cities, roads)
}

/// A map with ties, one-way and parallel roads, loops, cities that are undefended, worthless,
/// friendly or cut off, and a capital of any faction.
pub fn awkward(count: u8, seed: u64) -> Map<'static> {
    let mut rng = Rng::with_seed(seed);
    let (most, mut cities) = ([2, 5, 60][rng.usize(..3)], cities(count, &mut rng));
    for city in &mut cities {
        city.faction = ["shu", "wei", "wei", "wei", "wu", "wu", NEUTRAL][rng.usize(..7)];
        (city.defenders, city.resources) = (rng.u32(..=most), rng.u32(..=most));
    }
    cities[0].faction = "shu";
    let capital = if rng.u8(..4) == 0 { rng.u8(..count) } else { 0 };
    let roads: Vec<_> = (0..rng.u8(count..=3 * count))
        .map(|_| Road {
            is_one_way: rng.u8(..4) == 0,
            ..road(rng.u8(..count), rng.u8(..count), rng.u32(1..=most))
        })
        .collect();
    Map::new(capital, cities.leak(), roads.leak()).expect("the map is sound")
}

/// The least cost of a plan, from a table with an entry for each subset of the enemy's cities.
///
/// It skips the subsets that no campaign reaches, and finds supply lines as the planner does.
pub fn least_cost_by_subsets(map: &Map) -> u64 {
    let (roads, home) = (map.graph(), map.cities_of(map.attacker()));
    let reachable = roads.lines(map.capital(), |_, _| true);
    let targets: Vec<_> = (reachable.reached().iter().filter(|&&place| !home.has(place)))
        .map(|&place| (place, map.cities()[usize::from(place)]))
        .collect();
    let mut least = vec![u64::MAX; 1 << targets.len()];
    least[0] = 0;
    for taken in 0..least.len() {
        if least[taken] == u64::MAX {
            continue;
        }
        let (mut held, mut income) = (home, 0);
        for (bit, &(place, city)) in targets.iter().enumerate() {
            match taken >> bit & 1 {
                1 => held.insert(place),
                _ => income += u64::from(city.resources),
            }
        }
        let lines = roads.lines(map.capital(), |from, _| held.has(from));
        for (bit, &(place, city)) in targets.iter().enumerate() {
            if let Some(length) = lines.length(place).filter(|_| !held.has(place)) {
                let cost = least[taken] + city.strength() * u64::from(length) * income;
                least[taken | 1 << bit] = least[taken | 1 << bit].min(cost);
            }
        }
    }
    least[least.len() - 1]
}
