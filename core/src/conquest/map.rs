//! Cities and roads, checked so that nothing later can overflow.

use super::{Cities, Roads};

/// The most cities that a map may have.
pub const MAX_CITIES: usize = 64;
/// The most roads that a map may have.
pub const MAX_ROADS: usize = 256;
/// The faction that has no key cities, and gives no orders in the game.
pub const NEUTRAL: &str = "neutral";

/// A city. Everything else knows it by its place in the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct City<'m> {
    /// No other city of the map has it.
    pub name: &'m str,
    /// Any name, or [`NEUTRAL`].
    pub faction: &'m str,
    /// May be none.
    pub defenders: u32,
    /// From 1 to 10.
    pub walls: u8,
    /// For each turn.
    pub resources: u32,
    /// To the east and to the north. Only pictures depend on it.
    pub position: [i32; 2],
}

/// A road between two places in the list of cities.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "console", derive(serde::Serialize, serde::Deserialize))]
pub struct Road<L = u32> {
    /// One end.
    pub from: u8,
    /// The other end.
    pub to: u8,
    /// At least 1.
    pub distance: L,
    /// Whether nothing may go from `to` to `from`.
    pub is_one_way: bool,
}

/// Why some cities and roads are no map. A number is the place of the city or road at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[allow(missing_docs, reason = "each has its message")]
pub enum MapError {
    #[error("a map has at most {MAX_CITIES} cities")]
    TooManyCities,
    #[error("a map has at most {MAX_ROADS} roads")]
    TooManyRoads,
    #[error("the capital is not one of the cities")]
    UnknownCapital,
    #[error("an earlier city has the same name")]
    DuplicateName(usize),
    #[error("walls are from 1 to 10")]
    Walls(usize),
    #[error("the road ends at a city that is not on the map")]
    UnknownCity(usize),
    #[error("a road's distance is at least 1")]
    ZeroDistance(usize),
    #[error("the distances are so large that a supply line's length could overflow 32 bits")]
    LinesOverflow,
    #[error("the numbers are so large that a plan's cost could overflow 64 bits")]
    CostOverflows,
}

/// A sound map. Every supply line on it is shorter than `u32::MAX`, and the time and the cost of
/// every plan fit in a `u64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Map<'m> {
    pub(super) capital: u8,
    pub(super) cities: &'m [City<'m>],
    pub(super) roads: &'m [Road],
}

impl<'m> Map<'m> {
    /// Checks the parts of a map. The faction of the city at `capital` attacks.
    pub fn new(capital: u8, cities: &'m [City<'m>], roads: &'m [Road]) -> Result<Self, MapError> {
        let map = Self { capital, cities, roads };
        map.check_cities()?;
        map.check_roads()?;
        map.check_sums()?;
        Ok(map)
    }

    fn check_cities(&self) -> Result<(), MapError> {
        if self.cities.len() > MAX_CITIES {
            return Err(MapError::TooManyCities);
        }
        self.cities.get(usize::from(self.capital)).ok_or(MapError::UnknownCapital)?;
        self.cities.iter().enumerate().try_for_each(|(place, city)| match city.walls {
            _ if self.cities[..place].iter().any(|other| other.name == city.name) => {
                Err(MapError::DuplicateName(place))
            }
            1..=10 => Ok(()),
            _ => Err(MapError::Walls(place)),
        })
    }

    fn check_roads(&self) -> Result<(), MapError> {
        if self.roads.len() > MAX_ROADS {
            return Err(MapError::TooManyRoads);
        }
        self.roads.iter().enumerate().try_for_each(|(place, road)| match road.distance {
            _ if usize::from(road.from.max(road.to)) >= self.cities.len() => {
                Err(MapError::UnknownCity(place))
            }
            0 => Err(MapError::ZeroDistance(place)),
            _ => Ok(()),
        })
    }

    fn check_sums(&self) -> Result<(), MapError> {
        // A line takes no road twice, and enters no city twice.
        let distances = self.roads.iter().map(|road| u64::from(road.distance));
        let steps = self.cities.len() as u64 - 1;
        let longest = distances.clone().sum::<u64>().min(distances.max().unwrap_or(0) * steps);
        if longest >= u64::from(u32::MAX) {
            return Err(MapError::LinesOverflow);
        }
        let enemies = || self.cities.iter().filter(|city| city.faction != self.attacker());
        let strength: u64 = enemies().map(City::strength).sum();
        let resources: u64 = enemies().map(|city| u64::from(city.resources)).sum();
        let cost = strength.checked_mul(longest).and_then(|time| time.checked_mul(resources));
        cost.map(drop).ok_or(MapError::CostOverflows)
    }

    /// The place of the attacker's capital.
    pub fn capital(&self) -> u8 {
        self.capital
    }

    /// The capital's faction.
    pub fn attacker(&self) -> &'m str {
        self.cities[usize::from(self.capital)].faction
    }

    /// The cities, as given.
    pub fn cities(&self) -> &'m [City<'m>] {
        self.cities
    }

    /// The roads, as given.
    pub fn roads(&self) -> &'m [Road] {
        self.roads
    }

    /// The roads, arranged for finding ways along them.
    pub fn graph(&self) -> Roads {
        Roads::new(self.roads.iter().copied())
    }

    /// Every faction but [`NEUTRAL`], in the order of their first cities.
    pub fn factions(&self) -> impl Iterator<Item = &'m str> + Clone + use<'m> {
        let cities = self.cities;
        let factions = cities.iter().map(|city| city.faction).enumerate();
        factions
            .filter(move |&(place, own)| cities[..place].iter().all(|city| city.faction != own))
            .map(|(_, faction)| faction)
            .filter(|&faction| faction != NEUTRAL)
    }

    /// The cities that a faction starts with.
    pub fn cities_of(&self, faction: &str) -> Cities {
        let places = self.cities.iter().zip(0..);
        places.filter(|(city, _)| city.faction == faction).map(|(_, place)| place).collect()
    }
}

impl City<'_> {
    /// The time that its siege takes for each unit of the supply line's length.
    pub fn strength(&self) -> u64 {
        u64::from(self.defenders) * u64::from(self.walls)
    }
}
