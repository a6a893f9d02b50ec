//! Why an order is a good one, in terms that a player can check on the map.

use super::{Order, Outlook, Theatre, War};

/// The most telling thing that is true of an order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Reason {
    /// The siege wins the war.
    Wins,
    /// It takes a faction's last city.
    Destroys,
    /// It takes a capital.
    Beheads,
    /// It cuts this many cities off from their capital.
    Severs(u8),
    /// It joins this many of the mover's own to theirs.
    Relieves(u8),
    /// It takes the lead.
    Leads,
    /// No affordable siege has more resources for its price.
    Bargain,
    /// It takes resources from the strongest other faction.
    ChecksRival,
    /// It gains these resources.
    Gains(u8),
    /// This faction can afford to take the guarded city.
    Threatened(u8),
    /// The guard also adds to the support of the city's group.
    Supports,
    /// The muster is for a siege at this price, which is more than there is.
    SavesUp(u32),
    /// The siege that the muster is for could be paid now, but looks better later.
    Waits,
    /// No other faction's city has a supply line.
    NothingInReach,
}

impl Reason {
    /// The reason for a legal order of the mover's.
    pub fn of(order: Order, theatre: &Theatre, war: &War) -> Self {
        let (own, city) = (war.mover(), order.city());
        let offer = |faction| Outlook::new(theatre, war, faction).offer(city);
        match order {
            Order::Besiege(_) => Self::of_siege(city, theatre, war),
            Order::Guard(_) => {
                let is_able = |&other: &u8| {
                    offer(other).is_some_and(|(_, price)| price <= u32::from(war.troops(other)))
                };
                let threat = war.factions().filter(|&other| other != own).find(is_able);
                threat.map_or(Self::Supports, Self::Threatened)
            }
            Order::Muster(_) => match offer(own) {
                Some((Order::Besiege(_), price)) if price > u32::from(war.troops(own)) => {
                    Self::SavesUp(price)
                }
                Some((Order::Besiege(_), _)) => Self::Waits,
                _ => Self::NothingInReach,
            },
        }
    }

    fn of_siege(city: u8, theatre: &Theatre, war: &War) -> Self {
        let (own, loser, mut after) = (war.mover(), war.owner(city), *war);
        after.take(theatre, city);
        let cut_off = |war: &War, faction| {
            let outlook = Outlook::new(theatre, war, own);
            let others = (0..theatre.sites().len() as u8).filter(|&other| other != city);
            others.filter(|&at| war.owner(at) == faction && outlook.is_cut_off(at)).count() as u8
        };
        let severed = cut_off(&after, loser).saturating_sub(cut_off(war, loser));
        let relieved = cut_off(war, own).saturating_sub(cut_off(&after, own));
        let bargain = Outlook::new(theatre, war, own).best_bargain(war.troops(own).into());
        let others = war.factions().filter(|&other| other != own);
        match war.capital(loser) {
            _ if after.winner().is_some() => Self::Wins,
            Some(_) if after.capital(loser).is_none() => Self::Destroys,
            Some(capital) if capital == city => Self::Beheads,
            _ if severed > 0 => Self::Severs(severed),
            _ if relieved > 0 => Self::Relieves(relieved),
            _ if war.leader() != own && after.leader() == own => Self::Leads,
            _ if bargain.is_some_and(|(best, _)| best == city) => Self::Bargain,
            _ if others.max_by_key(|&other| war.resources(other)) == Some(loser) => {
                Self::ChecksRival
            }
            _ => Self::Gains((after.resources(own) - war.resources(own)) as u8),
        }
    }
}
