//! What a position offers one faction: its supply lines, its levy and the price of each order.

use super::state::{MOST_DEFENDERS, MOST_TROOPS};
use super::{Event, NOBODY, Order, Theatre, War};
use crate::conquest::roads::slot;
use crate::conquest::{Cities, Lines, MAX_CITIES};

/// A supply line of this length doubles a price.
const DOUBLING_LENGTH: u32 = 16;
/// One in so many of a group's other defenders come to a city's aid.
const SUPPORT_SHARE: u16 = 8;
/// One in so many of a faction's troops come to its capital's.
const ARMY_SHARE: u16 = 2;
const GUARD_PRICE: u32 = 28;
/// The troops that a capital raises by itself, and the resources that raise one more.
const BASE_LEVY: u16 = 30;
const RESOURCES_PER_TROOP: u16 = 4;

const UNSEEN: u8 = u8::MAX;

/// A position as one faction sees it.
pub struct Outlook<'w> {
    theatre: &'w Theatre,
    war: &'w War,
    faction: u8,
    lines: Lines,
    /// For each city, the one that stands for its group: the cities of one faction that open roads
    /// join. That is the capital, if it is among them.
    groups: [u8; MAX_CITIES],
    /// For each city that stands for a group, the group's defenders.
    garrisons: [u16; MAX_CITIES],
    levy: u16,
}

impl<'w> Outlook<'w> {
    /// Works it all out, in time that grows with the roads.
    #[inline(never)]
    pub fn new(theatre: &'w Theatre, war: &'w War, faction: u8) -> Self {
        let capital = war.capital(faction).unwrap_or(0);
        let lines = theatre.graph.lines(capital, |from, to| war.may_supply(faction, from, to));
        let mut outlook =
            Self { theatre, war, faction, lines, groups: [UNSEEN; _], garrisons: [0; _], levy: 0 };
        for (own, capital) in (0..NOBODY).filter_map(|own| Some((own, war.capital(own)?))) {
            let resources = outlook.gather(capital);
            if own == faction {
                outlook.levy = BASE_LEVY + (resources - outlook.spoilt()) / RESOURCES_PER_TROOP;
            }
        }
        for city in 0..theatre.sites().len() as u8 {
            if outlook.groups[slot(city)] == UNSEEN && war.owner(city) != NOBODY {
                outlook.gather(city);
            }
        }
        outlook
    }

    /// Marks the group that `head` stands for, and gives its resources.
    #[inline(never)]
    fn gather(&mut self, head: u8) -> u16 {
        let (war, owner) = (self.war, self.war.owner(head));
        let (mut waiting, mut garrison, mut resources) =
            (heapless::Vec::<u8, MAX_CITIES>::new(), 0, 0);
        let _ = waiting.push(head);
        self.groups[slot(head)] = head;
        while let Some(city) = waiting.pop() {
            garrison += u16::from(war.defenders(city));
            resources += self.resources(city);
            for other in self.theatre.graph.neighbours(city) {
                let group = &mut self.groups[slot(other)];
                if *group == UNSEEN && war.owner(other) == owner && war.is_open(city, other) {
                    *group = head;
                    let _ = waiting.push(other);
                }
            }
        }
        self.garrisons[slot(head)] = garrison;
        resources
    }

    fn resources(&self, city: u8) -> u16 {
        self.theatre.sites().get(usize::from(city)).map_or(0, |site| site.resources.into())
    }

    /// The cities that a shortage keeps from giving troops.
    pub fn hungry(&self) -> Cities {
        let Some(Event::Shortage(city)) = self.war.event() else { return Cities::NONE };
        self.theatre.graph.neighbours(city).chain([city]).collect()
    }

    fn spoilt(&self) -> u16 {
        let is_paying = |&city: &u8| self.war.owner(city) == self.faction && !self.is_cut_off(city);
        self.hungry().iter().filter(is_paying).map(|city| self.resources(city)).sum()
    }

    /// The faction's supply lines.
    pub fn lines(&self) -> &Lines {
        &self.lines
    }

    /// The troops that it gains after its order.
    pub fn levy(&self) -> u16 {
        self.levy
    }

    /// What a muster adds to the levy.
    pub fn muster(&self) -> u16 {
        self.levy / 2
    }

    /// Whether a city of any faction is parted from its capital.
    pub fn is_cut_off(&self, city: u8) -> bool {
        let capital = self.war.capital(self.war.owner(city));
        capital.is_some_and(|capital| self.groups[slot(city)] != capital)
    }

    /// What the rest of a city's group adds to its defence, and at a capital, the troops there.
    pub fn support(&self, city: u8) -> u16 {
        let (owner, group) = (self.war.owner(city), self.groups[slot(city)]);
        let Some(garrison) = self.garrisons.get(usize::from(group)) else { return 0 };
        let army = if self.war.capital(owner) == Some(city) { self.war.troops(owner) } else { 0 };
        (garrison - u16::from(self.war.defenders(city))) / SUPPORT_SHARE + army / ARMY_SHARE
    }

    /// The key cities of every faction, as the roads now stand.
    pub fn key_cities(&self) -> Cities {
        self.war.factions().fold(Cities::NONE, |keys, faction| {
            let own = (0..MAX_CITIES as u8).filter(|&city| self.war.owner(city) == faction);
            keys | self.theatre.graph.key_cities(own.collect(), |a, b| self.war.is_open(a, b))
        })
    }

    /// The siege or the guard that a city invites and its price, whatever troops there are.
    #[inline]
    pub fn offer(&self, city: u8) -> Option<(Order, u32)> {
        let (length, site) =
            (self.lines.length(city)?, self.theatre.sites().get(usize::from(city))?);
        let defenders = self.war.defenders(city);
        let (order, at_the_gates) = if self.war.owner(city) != self.faction {
            let defence = u32::from(defenders) * (4 + u32::from(site.walls)) / 8;
            let defence = defence + u32::from(self.support(city));
            (Order::Besiege(city), defence >> u32::from(self.is_cut_off(city)))
        } else if length > 0 && defenders < MOST_DEFENDERS {
            (Order::Guard(city), GUARD_PRICE)
        } else {
            return None;
        };
        Some((order, at_the_gates * (DOUBLING_LENGTH + length) / DOUBLING_LENGTH))
    }

    /// The faction's troops once it has paid this price and had its levy.
    #[inline]
    pub(super) fn troops_after_paying(&self, price: u32) -> Option<u16> {
        let left = u32::from(self.war.troops(self.faction)).checked_sub(price)?;
        Some((left as u16 + self.levy).min(MOST_TROOPS))
    }

    pub(super) fn troops_after_muster(&self) -> u16 {
        (self.war.troops(self.faction) + self.levy + self.muster()).min(MOST_TROOPS)
    }

    /// The faction's troops after an order and its levy. `None` if it cannot give that order.
    pub fn troops_after(&self, order: Order) -> Option<u16> {
        if let Order::Muster(city) = order {
            self.theatre.sites().get(usize::from(city))?;
            return Some(self.troops_after_muster());
        }
        let (_, price) = self.offer(order.city()).filter(|&(offered, _)| offered == order)?;
        self.troops_after_paying(price)
    }

    /// The siege or the guard that a city invites if the troops are there, and else a muster.
    pub fn order_at(&self, city: u8) -> Order {
        let affordable =
            self.offer(city).filter(|&(_, price)| self.troops_after_paying(price).is_some());
        affordable.map_or(Order::Muster(city), |(order, _)| order)
    }

    /// Of the sieges at up to this price, the one with the most resources for it, and its price.
    pub fn best_bargain(&self, most: u32) -> Option<(u8, u32)> {
        let mut best: Option<(u8, u32)> = None;
        for &city in self.lines.reached().iter().filter(|&&at| self.war.owner(at) != self.faction) {
            let Some((_, price)) = self.offer(city).filter(|&(_, price)| price <= most) else {
                continue;
            };
            let worth = |city, other_price| u32::from(self.resources(city)) * other_price;
            if best.is_none_or(|(old, old_price)| worth(city, old_price) > worth(old, price)) {
                best = Some((city, price));
            }
        }
        best
    }

    /// The greedy rule: the best bargain that the troops allow, or else a muster. Also gives the
    /// troops that it leaves.
    pub(super) fn greedy(&self) -> (Order, u16) {
        let siege = self.best_bargain(self.war.troops(self.faction).into());
        let paid = siege.and_then(|(city, price)| Some((city, self.troops_after_paying(price)?)));
        paid.map_or((Order::Muster(0), self.troops_after_muster()), |(city, troops)| {
            (Order::Besiege(city), troops)
        })
    }

    /// Whether another faction's city is one road away.
    pub(super) fn is_on_the_front(&self, city: u8) -> bool {
        let mut owners = self.theatre.graph.neighbours(city).map(|other| self.war.owner(other));
        owners.any(|owner| owner != self.faction && owner != NOBODY)
    }
}
