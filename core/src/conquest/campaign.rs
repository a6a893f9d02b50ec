//! The rules of a campaign: which city can be attacked, and what that costs.

use heapless::Vec;

use super::ratio::Ratio;
use super::{Cities, Lines, MAX_CITIES, Map, NEUTRAL, Roads};

/// The taking of one city.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Siege {
    /// The city taken.
    pub city: u8,
    /// The cities of the supply line, from the capital to this one.
    pub line: Vec<u8, MAX_CITIES>,
    /// The supply line's length.
    pub length: u32,
    /// Defenders x walls x length.
    pub time: u64,
    /// The time of this siege and all before it.
    pub falls_at: u64,
    /// The income forgone: resources x the time of the fall.
    pub cost: u64,
}

/// A map on which the attacker takes cities one after another.
#[derive(Clone)]
pub struct Campaign<'m> {
    map: Map<'m>,
    roads: Roads,
    held: Cities,
    clock: u64,
}

impl<'m> Campaign<'m> {
    /// Before the first siege.
    pub fn new(map: &Map<'m>) -> Self {
        Self { map: *map, roads: map.graph(), held: map.cities_of(map.attacker()), clock: 0 }
    }

    /// The attacker's cities.
    pub fn held(&self) -> Cities {
        self.held
    }

    /// The shortest paths from the capital over all roads, whoever holds the cities on them.
    pub fn distances(&self) -> Lines {
        self.roads.lines(self.map.capital, |_, _| true)
    }

    /// The shortest paths from the capital that pass through the attacker's cities only.
    pub fn supply_lines(&self) -> Lines {
        self.roads.lines(self.map.capital, |from, _| self.held.has(from))
    }

    /// The cut vertices among those of a faction's first cities that have not fallen.
    ///
    /// The attacker's are those among all that it holds.
    pub fn key_cities(&self, faction: &str) -> Cities {
        let is_attacker = faction == self.map.attacker();
        let cities = if is_attacker { self.held } else { self.map.cities_of(faction) - self.held };
        if faction == NEUTRAL { Cities::NONE } else { self.roads.key_cities(cities, |_, _| true) }
    }

    /// The [key cities](Self::key_cities) of every faction together.
    pub fn all_key_cities(&self) -> Cities {
        self.map.factions().fold(Cities::NONE, |keys, faction| keys | self.key_cities(faction))
    }

    /// Takes a city. `None`, and no change, if it is held already or has no supply line.
    pub fn take(&mut self, city: u8) -> Option<Siege> {
        let lines = self.supply_lines();
        let Ratio { resources, time } = self.ratio(city, &lines)?;
        let mut line: Vec<_, _> = lines.back_from(city).take(MAX_CITIES).collect();
        line.reverse();
        self.held.insert(city);
        self.clock += time;
        let (length, falls_at) = (lines.length(city)?, self.clock);
        Some(Siege { city, line, length, time, falls_at, cost: resources * falls_at })
    }

    /// The ratio of a siege along these lines, if the city can be attacked by them.
    pub(super) fn ratio(&self, city: u8, lines: &Lines) -> Option<Ratio> {
        let target = self.map.cities.get(usize::from(city)).filter(|_| !self.held.has(city))?;
        let time = target.strength() * u64::from(lines.length(city)?);
        Some(Ratio { resources: target.resources.into(), time })
    }
}
