//! The conquest's rules, as the frame wants them.

use serde::{Deserialize, Serialize};

use super::chart::{Chart, Overlay};
use super::command::Command;
use super::{Level, names};
use crate::conquest::war::{General, MAX_FACTIONS, Order, Theatre, War};
use crate::console::cartridge::GameId;
use crate::console::frame::Game;
use crate::console::text::Text;

/// By strength.
pub const RIVALS: [General; 3] = [General::Captain, General::Marshal, General::Sage];

/// What the player has chosen.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// Tells one map from another, for the results.
    pub map_hash: u32,
    pub side: u8,
    /// A place in [`RIVALS`].
    pub strength: u8,
}

impl Terms {
    pub fn rival(self) -> General {
        RIVALS[usize::from(self.strength) % RIVALS.len()]
    }

    pub fn result_id(self) -> u64 {
        let choice = self.side * RIVALS.len() as u8 + self.strength;
        GameId::Conquest.result_id(u64::from(self.map_hash >> 1) << 5 | u64::from(choice))
    }
}

/// A save has only the start of one, so it holds no more than the terms and the seed.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Campaign {
    pub terms: Terms,
    pub seed: u32,
    #[serde(skip)]
    pub war: War,
    /// How many orders have been given, and each faction's last.
    #[serde(skip)]
    pub orders: u32,
    #[serde(skip)]
    pub last: [Option<Order>; MAX_FACTIONS],
}

impl Campaign {
    pub fn new(theatre: &Theatre, terms: Terms, seed: u32) -> Self {
        Self { terms, seed, war: War::new(theatre, terms.side, seed), orders: 0, last: [None; _] }
    }

    pub fn is_over(&self) -> bool {
        self.war.winner().is_some() || self.war.capital(self.terms.side).is_none()
    }
}

#[derive(Default)]
pub struct Conquest {
    pub theatre: Theatre,
    pub chart: Chart,
    pub overlay: Overlay,
}

impl Game for Conquest {
    type State = Campaign;
    type Move = Order;
    type View = Command;

    fn apply(&self, campaign: &Campaign, order: Order) -> Option<Campaign> {
        let war = campaign.war.after(&self.theatre, order).filter(|_| !campaign.is_over())?;
        let mut after = Campaign { war, orders: campaign.orders + 1, ..*campaign };
        *after.last.get_mut(usize::from(campaign.war.mover()))? = Some(order);
        Some(after)
    }

    fn complete(&self, Campaign { terms, seed, .. }: Campaign) -> Option<Campaign> {
        let is_sound = usize::from(terms.side) < self.theatre.factions().len()
            && usize::from(terms.strength) < RIVALS.len();
        is_sound.then(|| Campaign::new(&self.theatre, terms, seed))
    }

    fn is_players_turn(campaign: &Campaign) -> bool {
        campaign.is_over() || campaign.war.mover() == campaign.terms.side
    }

    /// The turns in which the player has given an order.
    fn count(campaign: &Campaign) -> Option<u32> {
        let is_waiting = !campaign.is_over() && Self::is_players_turn(campaign);
        Some(u32::from(campaign.war.turn()) - u32::from(is_waiting))
    }

    fn is_won(campaign: &Campaign) -> bool {
        campaign.war.winner() == Some(campaign.terms.side)
    }

    fn is_lost(campaign: &Campaign) -> bool {
        campaign.is_over() && !Self::is_won(campaign)
    }

    fn id(start: &Campaign) -> u64 {
        start.terms.result_id()
    }

    fn title(level: &Level) -> impl Text {
        names::map(&level.name)
    }
}
