//! Shortest lines along the roads: Dijkstra's search, and A* when one city is wanted.

use heapless::Vec;

use super::{MAX_CITIES, MAX_ROADS, Road};

/// One end of a road, as seen from the other.
#[derive(Clone, Copy)]
struct Link<L> {
    to: u8,
    /// Zero the wrong way along a one-way road.
    distance: L,
}

/// Each city's roads. `L` is the type of a distance; a smaller one makes a smaller table.
#[derive(Clone)]
pub struct Roads<L = u32> {
    /// Where each city's links start.
    starts: [u16; MAX_CITIES + 1],
    links: [Link<L>; 2 * MAX_ROADS],
}

/// A table with an entry for each city takes any `u8` this way, with no check that could fail.
pub(super) const fn slot(city: u8) -> usize {
    city as usize % MAX_CITIES
}

impl Roads<u8> {
    pub(super) const NONE: Self = Self { starts: [0; _], links: [Link { to: 0, distance: 0 }; _] };
}

impl<L: Copy + Default + Into<u32>> Roads<L> {
    /// Roads past [`MAX_ROADS`] are left out, as are those from a city to itself.
    pub fn new(roads: impl Iterator<Item = Road<L>> + Clone) -> Self {
        let roads = roads.take(MAX_ROADS).filter(|road| road.from != road.to);
        let mut starts = [0; MAX_CITIES + 1];
        for road in roads.clone() {
            starts[slot(road.from)] += 1;
            starts[slot(road.to)] += 1;
        }
        (1..starts.len()).for_each(|city| starts[city] += starts[city - 1]);
        let mut links = [Link { to: 0, distance: L::default() }; _];
        for Road { from, to, distance, is_one_way } in roads {
            let back = if is_one_way { L::default() } else { distance };
            for (from, to, distance) in [(from, to, distance), (to, from, back)] {
                starts[slot(from)] -= 1;
                links[usize::from(starts[slot(from)])] = Link { to: slot(to) as u8, distance };
            }
        }
        Self { starts, links }
    }

    #[inline(always)]
    fn links(&self, city: u8) -> &[Link<L>] {
        let (start, end) = (self.starts[slot(city)], self.starts[slot(city) + 1]);
        self.links.get(start.into()..end.into()).unwrap_or_default()
    }

    /// The far end of each of a city's roads, whichever way it runs.
    #[inline(always)]
    pub fn neighbours(&self, city: u8) -> impl Iterator<Item = u8> + Clone {
        self.links(city).iter().map(|link| link.to)
    }

    /// The far end and the distance of each road that may be taken out of a city.
    #[inline(always)]
    pub fn exits(&self, city: u8) -> impl Iterator<Item = (u8, u32)> + Clone {
        let ends = self.links(city).iter().map(|link| (link.to, link.distance.into()));
        ends.filter(|&(_, distance)| distance > 0)
    }

    /// The shortest lines from `start` to every city, by the steps that `may_go(from, to)` allows.
    pub fn lines(&self, start: u8, may_go: impl Fn(u8, u8) -> bool) -> Lines {
        self.search(start, may_go, |_| 0, None)
    }

    /// As [`lines`](Self::lines), but only the line to `goal` is sure to be there and shortest.
    ///
    /// `at_least(city)` bounds the rest of the way from below, and falls by no more than a road's
    /// distance along it.
    pub fn line_to(
        &self,
        (start, goal): (u8, u8),
        may_go: impl Fn(u8, u8) -> bool,
        at_least: impl Fn(u8) -> u32,
    ) -> Lines {
        self.search(start, may_go, at_least, Some(goal))
    }

    /// The frontier of a road map is a handful of cities, so a scan beats a heap.
    #[inline(always)]
    fn search(
        &self,
        start: u8,
        may_go: impl Fn(u8, u8) -> bool,
        at_least: impl Fn(u8) -> u32,
        goal: Option<u8>,
    ) -> Lines {
        let mut lines = Lines { lengths: [NO_LINE; _], before: [start; _], reached: Vec::new() };
        let mut frontier = Vec::<u8, MAX_CITIES>::from_array([start]);
        lines.lengths[slot(start)] = 0;
        while let Some((nearest, _)) = (frontier.iter().enumerate())
            .min_by_key(|&(_, &city)| lines.lengths[slot(city)].saturating_add(at_least(city)))
        {
            let from = frontier.swap_remove(nearest);
            let _ = lines.reached.push(from);
            if goal == Some(from) {
                break;
            }
            for (to, distance) in self.exits(from) {
                let length = lines.lengths[slot(from)].saturating_add(distance);
                if length < lines.lengths[slot(to)] && may_go(from, to) {
                    if lines.lengths[slot(to)] == NO_LINE {
                        let _ = frontier.push(to);
                    }
                    (lines.lengths[slot(to)], lines.before[slot(to)]) = (length, from);
                }
            }
        }
        lines
    }
}

const NO_LINE: u32 = u32::MAX;

/// The shortest lines from one city.
#[derive(Clone)]
pub struct Lines {
    lengths: [u32; MAX_CITIES],
    before: [u8; MAX_CITIES],
    reached: Vec<u8, MAX_CITIES>,
}

impl Lines {
    /// The length of the line to a city, if there is one.
    #[inline(always)]
    pub fn length(&self, city: u8) -> Option<u32> {
        Some(self.lengths[slot(city)]).filter(|&length| length != NO_LINE)
    }

    /// The cities on the line to a city, from that one back to the start. None if it has no line.
    pub fn back_from(&self, city: u8) -> impl Iterator<Item = u8> + Clone {
        let before = |&city: &u8| (self.lengths[slot(city)] > 0).then_some(self.before[slot(city)]);
        core::iter::successors(self.length(city).map(|_| city), before)
    }

    /// The cities whose lines are known to be shortest, in the order in which they were settled.
    pub fn reached(&self) -> &[u8] {
        &self.reached
    }
}
