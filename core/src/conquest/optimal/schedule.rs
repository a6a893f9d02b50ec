//! The lower bound: every city is attacked by its shortest path, in the order of their ratios.

use heapless::Vec;

use crate::conquest::ratio::Ratio;
use crate::conquest::{Campaign, Cities, Lines, MAX_CITIES, Map};

#[derive(Clone, Copy)]
struct Target {
    city: u8,
    strength: u64,
    /// By the shortest line that it can ever have.
    ideal: Ratio,
}

/// The cities to take, the best ideal ratio first. No order of sieges of these times costs less.
pub struct Schedule(Vec<Target, MAX_CITIES>);

impl Schedule {
    pub fn new(map: &Map) -> Self {
        let campaign = Campaign::new(map);
        let distances = campaign.distances();
        let targets = map.cities.iter().zip(0..).filter_map(|(target, city)| {
            let ideal = campaign.ratio(city, &distances)?;
            Some(Target { city, strength: target.strength(), ideal })
        });
        let mut targets: Vec<_, _> = targets.collect();
        targets.sort_unstable_by(|a, b| a.ideal.best_first(b.ideal).then(a.city.cmp(&b.city)));
        Self(targets)
    }

    pub fn cost(&self) -> u64 {
        let (mut clock, mut cost) = (0, 0);
        for Target { ideal, .. } in &self.0 {
            clock += ideal.time;
            cost += clock * ideal.resources;
        }
        cost
    }

    /// Visits the next sieges, with how much each raises the bound. Some best plan has one of them.
    ///
    /// Take the first city of the schedule that has its shortest line already. Moving it to the
    /// front of a plan lengthens no line, so that plan is no worse unless the sieges that it
    /// passes have a better ratio between them. A siege that falls further short of its ratio
    /// than the cities ahead of it could make up need not come first.
    pub fn sieges(&self, held: Cities, lines: &Lines, mut visit: impl FnMut(u8, u64)) {
        let left = self.0.iter().filter(|target| !held.has(target.city));
        let income: u64 = left.clone().map(|target| target.ideal.resources).sum();
        let mut ahead = Ratio { resources: 0, time: 0 };
        let mut yardstick = None;
        for &Target { city, strength, ideal } in left {
            if let Some(length) = lines.length(city) {
                let actual = Ratio { time: strength * u64::from(length), ..ideal };
                let overtaking = ahead.lead_over(ideal).unwrap_or(0);
                let is_needless =
                    |(ratio, surplus): (Ratio, u64)| ratio.lead_over(actual) >= Some(surplus);
                if !yardstick.is_some_and(is_needless) {
                    visit(city, (actual.time - ideal.time) * income + overtaking);
                }
                if yardstick.is_none() && actual.time == ideal.time {
                    yardstick = Some((ideal, overtaking));
                }
            }
            ahead.resources += ideal.resources;
            ahead.time += ideal.time;
        }
    }
}
