//! Who holds what, and how an order changes it.

use super::{Event, MAX_FACTIONS, NOBODY, Outlook, Theatre};
use crate::conquest::roads::slot;
use crate::conquest::{Lines, MAX_CITIES};

/// The length of a war that nobody wins outright.
pub const TURNS: u8 = 30;

pub(super) const MOST_TROOPS: u16 = 999;
pub(super) const MOST_DEFENDERS: u8 = 150;
/// What each adds to a city's defenders.
const GUARD: u8 = 25;
const REINFORCEMENTS: u8 = 40;
const FIRST_TROOPS: u16 = 60;
/// For each unit of resources by which a faction starts behind the richest.
const TROOPS_FOR_LAG: u16 = 3;

/// What a faction does with its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(
    feature = "console",
    derive(serde::Serialize, serde::Deserialize),
    serde(from = "u8", into = "u8")
)]
pub enum Order {
    /// Take this city.
    Besiege(u8),
    /// Add to the defenders of this city of its own.
    Guard(u8),
    /// Raise more troops. The city is what they are meant for, and changes nothing.
    Muster(u8),
}

impl Order {
    /// The city that it names.
    pub fn city(self) -> u8 {
        let (Self::Besiege(city) | Self::Guard(city) | Self::Muster(city)) = self;
        city
    }
}

impl From<Order> for u8 {
    fn from(order: Order) -> u8 {
        let kind = match order {
            Order::Besiege(_) => 0,
            Order::Guard(_) => 1,
            Order::Muster(_) => 2,
        };
        kind << 6 | slot(order.city()) as u8
    }
}

impl From<u8> for Order {
    fn from(byte: u8) -> Self {
        let city = slot(byte) as u8;
        match byte >> 6 {
            0 => Self::Besiege(city),
            1 => Self::Guard(city),
            _ => Self::Muster(city),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Realm {
    troops: u16,
    resources: u16,
    cities: u8,
    capital: u8,
}

/// Room for the neutral cities, and up to a power of two.
const REALMS: usize = (MAX_FACTIONS + 1).next_power_of_two();

/// A position of the game. It belongs to the [`Theatre`] that it began on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct War {
    owners: [u8; MAX_CITIES],
    defenders: [u8; MAX_CITIES],
    realms: [Realm; REALMS],
    turn: u8,
    first: u8,
    mover: u8,
    winner: Option<u8>,
    event: Option<Event>,
    /// `None` if no more events come.
    seed: Option<u32>,
}

/// A war with no cities.
impl Default for War {
    fn default() -> Self {
        Self {
            owners: [NOBODY; _],
            defenders: [0; _],
            realms: Default::default(),
            turn: 1,
            first: 0,
            mover: 0,
            winner: None,
            event: None,
            seed: None,
        }
    }
}

impl War {
    /// The first turn, which begins with the faction `first`, as every turn does.
    pub fn new(theatre: &Theatre, first: u8, seed: u32) -> Self {
        let first = first.min(theatre.factions().len().saturating_sub(1) as u8);
        let mut war = Self { first, mover: first, seed: Some(seed), ..Self::default() };
        for (site, city) in theatre.sites().iter().zip(0..) {
            (war.owners[city], war.defenders[city]) = (site.owner, site.defenders);
            war.realm_mut(site.owner).resources += u16::from(site.resources);
            war.realm_mut(site.owner).cities += 1;
        }
        let richest = war.resources(war.leader());
        for (realm, &(_, capital)) in war.realms.iter_mut().zip(theatre.factions()) {
            let troops = FIRST_TROOPS + TROOPS_FOR_LAG * (richest - realm.resources);
            (realm.capital, realm.troops) = (capital, troops.min(MOST_TROOPS));
        }
        war
    }

    fn realm(&self, faction: u8) -> &Realm {
        &self.realms[usize::from(faction) % REALMS]
    }

    fn realm_mut(&mut self, faction: u8) -> &mut Realm {
        &mut self.realms[usize::from(faction) % REALMS]
    }

    /// A faction, or [`NOBODY`].
    pub fn owner(&self, city: u8) -> u8 {
        self.owners[slot(city)]
    }

    /// Those in a city now.
    pub fn defenders(&self, city: u8) -> u8 {
        self.defenders[slot(city)]
    }

    /// What a faction has to spend.
    pub fn troops(&self, faction: u8) -> u16 {
        self.realm(faction).troops
    }

    /// Of all a faction's cities. This is the score.
    pub fn resources(&self, faction: u8) -> u16 {
        self.realm(faction).resources
    }

    /// `None` once the faction has no city.
    pub fn capital(&self, faction: u8) -> Option<u8> {
        let realm = self.realm(faction);
        (realm.cities > 0 && faction < NOBODY).then_some(realm.capital)
    }

    /// From 1 to [`TURNS`].
    pub fn turn(&self) -> u8 {
        self.turn
    }

    /// The faction that begins each turn.
    pub fn first(&self) -> u8 {
        self.first
    }

    /// The faction that gives the next order.
    pub fn mover(&self) -> u8 {
        self.mover
    }

    /// `None` while the war goes on.
    pub fn winner(&self) -> Option<u8> {
        self.winner
    }

    /// The event in force.
    pub fn event(&self) -> Option<Event> {
        self.event
    }

    /// The factions that have a city, in the order of play.
    pub fn factions(&self) -> impl Iterator<Item = u8> + Clone {
        (self.first..NOBODY).chain(0..self.first).filter(|&own| self.realm(own).cities > 0)
    }

    /// The faction with the most resources, or of several the earliest to play.
    pub fn leader(&self) -> u8 {
        let lag = |&faction: &u8| u16::MAX - self.resources(faction);
        self.factions().min_by_key(lag).unwrap_or(self.first)
    }

    /// Whether the roads between two cities are not cut.
    #[inline(always)]
    pub fn is_open(&self, from: u8, to: u8) -> bool {
        !matches!(self.event, Some(Event::RoadCut(a, b)) if (a, b) == (from, to) || (b, a) == (from, to))
    }

    #[inline(always)]
    pub(super) fn may_supply(&self, faction: u8, from: u8, to: u8) -> bool {
        self.owner(from) == faction && self.is_open(from, to)
    }

    /// A faction's supply line to one city, found by A*.
    pub fn supply_line(&self, theatre: &Theatre, faction: u8, city: u8) -> Lines {
        let ends = (self.realm(faction).capital, city);
        let may_go = |from, to| self.may_supply(faction, from, to);
        theatre.graph.line_to(ends, may_go, |from| theatre.at_least(from, city))
    }

    /// The same position with no event in force.
    pub fn without_event(self) -> Self {
        Self { event: None, ..self }
    }

    /// The same position for one who cannot know what events will come.
    pub(super) fn unforeseen(self) -> Self {
        Self { seed: None, ..self }
    }

    /// `None` if the order cannot be given.
    pub fn after(mut self, theatre: &Theatre, order: Order) -> Option<Self> {
        let troops = Outlook::new(theatre, &self, self.mover).troops_after(order)?;
        self.winner.is_none().then(|| {
            self.carry_out(theatre, order, troops);
            self
        })
    }

    /// Carries out a legal order, which leaves the mover with `troops`.
    pub(super) fn carry_out(&mut self, theatre: &Theatre, order: Order, troops: u16) {
        self.realm_mut(self.mover).troops = troops;
        match order {
            Order::Besiege(city) => self.take(theatre, city),
            Order::Guard(city) => self.reinforce(city, GUARD),
            Order::Muster(_) => {}
        }
        if self.winner.is_none() {
            self.pass(theatre);
        }
    }

    fn reinforce(&mut self, city: u8, defenders: u8) {
        self.defenders[slot(city)] = (self.defenders(city) + defenders).min(MOST_DEFENDERS);
    }

    pub(super) fn take(&mut self, theatre: &Theatre, city: u8) {
        let Some(site) = theatre.sites().get(usize::from(city)) else { return };
        let (taker, loser) = (self.mover, self.owner(city));
        (self.owners[slot(city)], self.defenders[slot(city)]) = (taker, site.defenders);
        let gainer = self.realm_mut(taker);
        gainer.resources += u16::from(site.resources);
        gainer.cities += 1;
        let mut realm = *self.realm(loser);
        realm.resources = realm.resources.saturating_sub(site.resources.into());
        realm.cities = realm.cities.saturating_sub(1);
        if self.capital(loser) == Some(city) {
            let left = (0..theatre.sites().len() as u8).filter(|&own| self.owner(own) == loser);
            realm.capital = left.min_by_key(|&own| u8::MAX - self.defenders(own)).unwrap_or(city);
            realm.troops /= 2;
        }
        *self.realm_mut(loser) = realm;
        let is_alone = realm.cities == 0 && self.factions().count() == 1;
        if is_alone || self.resources(taker) >= theatre.goal() {
            self.winner = Some(taker);
        }
    }

    fn pass(&mut self, theatre: &Theatre) {
        for _ in 0..MAX_FACTIONS {
            self.mover = if self.mover + 1 < NOBODY { self.mover + 1 } else { 0 };
            if self.mover == self.first {
                self.end_turn(theatre);
            }
            if self.realm(self.mover).cities > 0 {
                break;
            }
        }
    }

    fn end_turn(&mut self, theatre: &Theatre) {
        if self.turn == TURNS {
            self.winner = Some(self.leader());
            return;
        }
        self.turn += 1;
        if Event::is_due(self.turn) {
            self.event = self.seed.and_then(|seed| Event::draw(theatre, self, seed));
            if let Some(Event::Reinforcements(city)) = self.event {
                self.reinforce(city, REINFORCEMENTS);
            }
        }
    }
}
