//! A theatre in a save.

use super::theatre::{MOST_DEFENDERS, MOST_RESOURCES, Parts};
use super::{NOBODY, Theatre};

impl Theatre {
    pub(crate) fn parts(&self) -> &Parts {
        &self.parts
    }

    /// Takes the parts from the front of a save's record, and gives the rest of it.
    #[inline(never)]
    pub(crate) fn adopt<'b>(&mut self, bytes: &'b [u8]) -> Option<&'b [u8]> {
        #[inline(never)]
        fn take<'b, T: serde::Deserialize<'b>>(place: &mut T, bytes: &'b [u8]) -> Option<&'b [u8]> {
            let rest;
            (*place, rest) = postcard::take_from_bytes(bytes).ok()?;
            Some(rest)
        }
        let (factions, sites, roads) = &mut self.parts;
        let rest = take(roads, take(sites, take(factions, bytes)?)?)?;
        let owner = |city: u8| sites.get(usize::from(city)).map(|site| site.owner);
        let is_sound = factions.len() >= 2
            && factions.iter().zip(0..).all(|(&(_, capital), own)| owner(capital) == Some(own))
            && roads
                .iter()
                .all(|road| owner(road.from.max(road.to)).is_some() && road.distance > 0)
            && sites.iter().all(|site| {
                (site.owner == NOBODY || usize::from(site.owner) < factions.len())
                    && site.defenders <= MOST_DEFENDERS
                    && site.resources <= MOST_RESOURCES
                    && site.walls <= 10
            });
        is_sound.then(|| self.derive())?;
        (self.all_resources > 0).then_some(rest)
    }
}
