//! An order of sieges, and the two rules of thumb that make one.

use heapless::Vec;

use super::{Campaign, Cities, MAX_CITIES, Map, Siege};

pub(super) type Order = Vec<u8, MAX_CITIES>;

/// The order in which to take every city that can ever be supplied.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan<'m> {
    pub(super) map: Map<'m>,
    pub(super) order: Order,
    pub(super) cost: u64,
}

impl<'m> Plan<'m> {
    /// Always takes the city of most resources for its siege time; of equals, the first on the map.
    pub fn greedy(map: &Map<'m>) -> Self {
        Self::by_ratio(map, |_| Cities::NONE)
    }

    /// As [`greedy`](Self::greedy), but among the key cities while any can be attacked.
    pub fn sever(map: &Map<'m>) -> Self {
        Self::by_ratio(map, |campaign| campaign.all_key_cities())
    }

    fn by_ratio(map: &Map<'m>, preferred: impl Fn(&Campaign) -> Cities) -> Self {
        let choose = |campaign: &Campaign| {
            let (lines, preferred) = (campaign.supply_lines(), preferred(campaign));
            let places = 0..map.cities.len() as u8;
            let targets = places.filter_map(|city| Some((city, campaign.ratio(city, &lines)?)));
            let best = targets.min_by(|&(one, its_ratio), &(other, other_ratio)| {
                preferred
                    .has(other)
                    .cmp(&preferred.has(one))
                    .then(its_ratio.best_first(other_ratio))
            });
            best.map(|(city, _)| city)
        };
        let mut campaign = Campaign::new(map);
        let mut plan = Self { map: *map, order: Order::new(), cost: 0 };
        while let Some(siege) = choose(&campaign).and_then(|city| campaign.take(city)) {
            let _ = plan.order.push(siege.city);
            plan.cost += siege.cost;
        }
        plan
    }

    /// The cities, as they fall.
    pub fn order(&self) -> &[u8] {
        &self.order
    }

    /// The income forgone: the sum of each city's resources x the time at which it falls.
    pub fn cost(&self) -> u64 {
        self.cost
    }

    /// Each siege in turn.
    pub fn sieges(&self) -> impl Iterator<Item = Siege> {
        let mut campaign = Campaign::new(&self.map);
        self.order.iter().filter_map(move |&city| campaign.take(city))
    }

    /// The attacker's cities at the end.
    pub fn held(&self) -> Cities {
        self.map.cities_of(self.map.attacker()) | self.order.iter().copied().collect()
    }

    /// The other factions' cities at the end.
    pub fn unreachable(&self) -> Cities {
        (0..self.map.cities.len() as u8).collect::<Cities>() - self.held()
    }
}
