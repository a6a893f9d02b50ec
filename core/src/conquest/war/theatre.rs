//! A map at the game's scale, so that any map is playable and every number is a byte.

use fixed::types::U16F16;
use heapless::{String, Vec};

use crate::conquest::{City, MAX_CITIES, MAX_ROADS, Map, Road, Roads};

/// The most factions that the game seats.
pub const MAX_FACTIONS: usize = 6;
/// The owner of a neutral city.
pub const NOBODY: u8 = MAX_FACTIONS as u8;

/// The standard map's figures, which every other is brought to.
pub(super) const MOST_DEFENDERS: u8 = 100;
pub(super) const MOST_RESOURCES: u8 = 50;
const TWO_MEAN_ROADS: u8 = 9;

type Name = String<15, u8>;

/// A city as the war begins.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "console", derive(serde::Serialize, serde::Deserialize))]
pub struct Site {
    /// Its first 15 bytes.
    pub name: Name,
    /// A place among the factions, or [`NOBODY`].
    pub owner: u8,
    /// Up to 100.
    pub defenders: u8,
    /// From 1 to 10.
    pub walls: u8,
    /// Up to 50.
    pub resources: u8,
    /// To the east and to the north.
    pub position: [u8; 2],
}

/// Why a map makes no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[error(
    "the game needs from 2 to {MAX_FACTIONS} factions besides neutral, and a city with resources"
)]
pub struct Unplayable;

/// Each faction's name and capital, the cities, and the roads.
pub(crate) type Parts =
    (Vec<(Name, u8), MAX_FACTIONS>, Vec<Site, MAX_CITIES>, Vec<Road<u8>, MAX_ROADS>);

/// What no order changes. The default has no cities.
pub struct Theatre {
    pub(super) parts: Parts,
    pub(super) graph: Roads<u8>,
    /// The least length that any road has for each step between its ends' positions.
    length_per_step: U16F16,
    pub(super) all_resources: u16,
    goal: u16,
}

impl Default for Theatre {
    fn default() -> Self {
        // A constant is written in place, where a value that is built would take room for two.
        const {
            Self {
                parts: (Vec::new(), Vec::new(), Vec::new()),
                graph: Roads::NONE,
                length_per_step: U16F16::ZERO,
                all_resources: 0,
                goal: 0,
            }
        }
    }
}

fn name(text: &str) -> Name {
    text[..text.floor_char_boundary(Name::new().capacity())].try_into().unwrap_or_default()
}

/// `value` on a scale where `whole` is `top`. Only nothing comes to nothing.
fn scaled(value: u64, whole: u64, top: u8) -> u8 {
    let nearest = (value * u64::from(top) + whole / 2).checked_div(whole).unwrap_or(0);
    nearest.clamp(value.min(1), u8::MAX.into()) as u8
}

/// Each city's position, with either axis stretched to the range of a byte.
pub fn positions<'m>(map: &Map<'m>) -> impl Iterator<Item = [u8; 2]> + use<'m> {
    let spans = [0, 1].map(|axis| {
        let values = map.cities().iter().map(|city| city.position[axis]);
        (values.clone().min().unwrap_or(0), values.max().unwrap_or(0))
    });
    map.cities().iter().map(move |city| {
        [0, 1].map(|axis| match spans[axis] {
            (least, most) if least == most => u8::MAX / 2,
            (least, most) => {
                let past = city.position[axis].abs_diff(least);
                scaled(past.into(), most.abs_diff(least).into(), u8::MAX)
            }
        })
    })
}

impl Theatre {
    /// Scales a map. Its own capital stays one, and any other faction's is its first city.
    pub fn survey(map: &Map) -> Result<Self, Unplayable> {
        let mut theatre = Self::default();
        theatre.resurvey(map)?;
        Ok(theatre)
    }

    /// Whether [`survey`](Self::survey) takes this map.
    pub fn check(map: &Map) -> Result<(), Unplayable> {
        let has_prize = map.cities().iter().any(|city| city.resources > 0);
        let has_sides = (2..=MAX_FACTIONS).contains(&map.factions().count());
        (has_prize && has_sides).then_some(()).ok_or(Unplayable)
    }

    /// [`survey`](Self::survey) in place, which spares a small stack. An error changes nothing.
    pub fn resurvey(&mut self, map: &Map) -> Result<(), Unplayable> {
        Self::check(map)?;
        let (factions, sites, roads) = &mut self.parts;
        let names: Vec<&str, MAX_FACTIONS> = map.factions().collect();
        factions.clear();
        factions.extend(names.iter().map(|&faction| {
            let first = map.cities_of(faction).iter().next().filter(|_| faction != map.attacker());
            (name(faction), first.unwrap_or(map.capital()))
        }));
        let most = |figure: fn(&City) -> u32| map.cities().iter().map(figure).max().unwrap_or(0);
        let (defenders, resources) = (most(|city| city.defenders), most(|city| city.resources));
        sites.clear();
        sites.extend(map.cities().iter().zip(positions(map)).map(|(city, position)| Site {
            name: name(city.name),
            owner: names.iter().position(|&own| own == city.faction).map_or(NOBODY, |at| at as u8),
            defenders: scaled(city.defenders.into(), defenders.into(), MOST_DEFENDERS),
            walls: city.walls,
            resources: scaled(city.resources.into(), resources.into(), MOST_RESOURCES),
            position,
        }));
        let whole: u64 = map.roads().iter().map(|road| 2 * u64::from(road.distance)).sum();
        roads.clear();
        let between_two = map.roads().iter().filter(|road| road.from != road.to);
        roads.extend(between_two.map(|&Road { from, to, distance, is_one_way }| {
            let share = u64::from(distance) * map.roads().len() as u64;
            Road { from, to, distance: scaled(share, whole, TWO_MEAN_ROADS), is_one_way }
        }));
        self.derive();
        Ok(())
    }

    /// Makes these two factions the only ones, in this order.
    pub(super) fn keep_only(&mut self, kept: [u8; 2]) {
        let (factions, sites, _) = &mut self.parts;
        *factions =
            kept.iter().filter_map(|&own| factions.get(usize::from(own)).cloned()).collect();
        for site in sites {
            site.owner =
                kept.iter().position(|&own| own == site.owner).map_or(NOBODY, |at| at as u8);
        }
    }

    #[inline(never)]
    pub(super) fn derive(&mut self) {
        self.graph = Roads::new(self.roads().iter().copied());
        let ratios = self.roads().iter().filter_map(|road| {
            U16F16::from(road.distance).checked_div_int(self.steps(road.from, road.to))
        });
        self.length_per_step = ratios.min().unwrap_or(U16F16::ZERO);
        let held = |owner| self.sites().iter().filter(move |site| site.owner == owner);
        let resources = |owner| held(owner).map(|site| u16::from(site.resources)).sum::<u16>();
        let (all, richest) =
            ((0..=NOBODY).map(resources).sum::<u16>(), (0..NOBODY).map(resources).max());
        let two_thirds = (2 * all).div_ceil(3);
        (self.all_resources, self.goal) =
            (all, if richest < Some(two_thirds) { two_thirds } else { all });
    }

    /// Each faction's name and first capital.
    pub fn factions(&self) -> &[(Name, u8)] {
        &self.parts.0
    }

    /// The cities, in the order of the map.
    pub fn sites(&self) -> &[Site] {
        &self.parts.1
    }

    /// The roads.
    pub fn roads(&self) -> &[Road<u8>] {
        &self.parts.2
    }

    /// The resources that win the war at once: two thirds, or all if a faction begins with that.
    pub fn goal(&self) -> u16 {
        self.goal
    }

    fn steps(&self, from: u8, to: u8) -> u32 {
        let position = |city| self.sites().get(usize::from(city)).map_or([0; 2], |at| at.position);
        let ([x, y], [to_x, to_y]) = (position(from), position(to));
        u32::from(x.abs_diff(to_x)) + u32::from(y.abs_diff(to_y))
    }

    /// A length that no line between two cities is below, however the map was drawn: no road makes
    /// better headway than the best one does.
    pub fn at_least(&self, from: u8, to: u8) -> u32 {
        self.length_per_step.saturating_mul_int(self.steps(from, to)).to_num()
    }
}
