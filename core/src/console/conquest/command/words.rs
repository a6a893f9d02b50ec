//! What the adviser and the heralds say.

use crate::conquest::war::{Event, Order, Outlook, Reason, War};
use crate::console::conquest::game::{Campaign, Conquest};
use crate::console::conquest::names::{self, Name};
use crate::console::text::{Phrase, Plain, Text};

pub fn faction(game: &Conquest, owner: u8) -> Name<'_> {
    let known = game.theatre.factions().get(usize::from(owner));
    known.map_or(Name::Known(Phrase("Neutral", "中立")), |(name, _)| names::faction(name))
}

pub fn city(game: &Conquest, city: u8) -> Name<'_> {
    names::city(game.theatre.sites().get(usize::from(city)).map_or("", |site| &site.name))
}

pub fn advice(game: &Conquest, war: &War, order: Order) -> impl Text {
    let reason = Reason::of(order, &game.theatre, war);
    let what = match (order, reason) {
        (Order::Besiege(_), _) => Phrase("Take {}. {}", "攻取{}。{}"),
        (Order::Guard(_), _) => Phrase("Guard {}. {}", "增防{}。{}"),
        (_, Reason::NothingInReach) => Phrase("Muster at {}. {}", "在{}募兵。{}"),
        (Order::Muster(_), _) => Phrase("Muster, then take {}. {}", "先募兵，再图{}。{}"),
    };
    let (who, figure) = match reason {
        Reason::Threatened(other) => (other, 0),
        Reason::Severs(count) | Reason::Relieves(count) | Reason::Gains(count) => {
            (war.owner(order.city()), count.into())
        }
        Reason::SavesUp(price) => (war.mover(), price),
        _ => (war.owner(order.city()), 0),
    };
    let why = match reason {
        Reason::Wins => Phrase("That wins the war.", "此城一下，大局可定。"),
        Reason::Destroys => Phrase("That is the end of {0}.", "{0}仅剩此城，可一战而灭。"),
        Reason::Beheads => {
            Phrase("With its capital, {0} loses half its troops.", "{0}失去都城，兵力减半。")
        }
        Reason::Severs(_) => Phrase(
            "It cuts {0} in two, with {1} cut off from the capital.",
            "可将{0}一分为二，使其{1}城断粮。",
        ),
        Reason::Relieves(_) => {
            Phrase("It joins {1} of ours to the capital again.", "可为我军{1}座孤城解围。")
        }
        Reason::Leads => Phrase("That puts us in the lead.", "得此城，我军即居首位。"),
        Reason::Bargain => {
            Phrase("No other siege gives more for its price.", "此城耗兵少而所得多，最为合算。")
        }
        Reason::ChecksRival => {
            Phrase("It weakens {0}, our strongest rival.", "{0}是最强的对手，当先削之。")
        }
        Reason::Gains(_) => Phrase(
            "It brings {1} resources, and played out best.",
            "可得资源{1}，推演下来最为有利。",
        ),
        Reason::Threatened(_) => {
            Phrase("{0} has the troops to take it.", "{0}的兵力已足以攻下此城。")
        }
        Reason::Supports => Phrase(
            "It is on the front, and aids the cities joined to it.",
            "此城地处前线，又能支援相连各城。",
        ),
        Reason::SavesUp(_) => Phrase("The siege needs {1} troops.", "攻城需兵{1}。"),
        Reason::Waits => Phrase(
            "We could take it now, but waiting played out better.",
            "此时虽可攻取，不如蓄势待发。",
        ),
        Reason::NothingInReach => {
            Phrase("No supply line reaches an enemy.", "粮道不通，无城可攻。")
        }
    };
    what.with((city(game, order.city()), why.with((faction(game, who), Plain(figure)))))
}

pub fn deed(game: &Conquest, mover: u8, order: Order) -> impl Text {
    let phrase = match order {
        Order::Besiege(_) => Phrase("{} takes {}", "{}攻取{}"),
        Order::Guard(_) => Phrase("{} guards {}", "{}增防{}"),
        Order::Muster(_) => Phrase("{} musters", "{}募兵"),
    };
    phrase.with((faction(game, mover), city(game, order.city())))
}

pub fn event(game: &Conquest, event: Event) -> impl Text {
    let (phrase, first, second) = match event {
        Event::Reinforcements(at) => (Phrase("Reinforcements reached {}", "援军抵达{}"), at, at),
        Event::Shortage(at) => (Phrase("Grain is short around {}", "{}一带缺粮，无兵可征"), at, at),
        Event::RoadCut(from, to) => (Phrase("Road cut: {} to {}", "{}至{}道路中断"), from, to),
    };
    phrase.with((city(game, first), city(game, second)))
}

/// A supply line's length, after what it was before a road was cut.
fn line(game: &Conquest, Campaign { war, terms, .. }: &Campaign, at: u8, length: u32) -> impl Text {
    let usual = war.without_event().supply_line(&game.theatre, terms.side, at).length(at);
    let phrase = if usual == Some(length) {
        Phrase("line {1}", "粮道{1}")
    } else {
        Phrase("line {}→{}", "改道{}→{}")
    };
    phrase.with((Plain(usual.unwrap_or(0)), Plain(length)))
}

/// What an order at a city would cost the player.
pub fn offer(game: &Conquest, campaign: &Campaign, outlook: &Outlook, at: u8) -> impl Text {
    let (offer, length) = (outlook.offer(at), outlook.lines().length(at));
    let (phrase, figure) = match (offer, length) {
        (Some((Order::Guard(_), price)), _) => {
            (Phrase("Guard: {0} troops ({2})", "增防需兵{0}（{2}）"), price)
        }
        (Some((_, price)), _) if outlook.is_cut_off(at) => {
            (Phrase("Siege: {0} troops (cut off, {2})", "攻城需兵{0}（孤城，{2}）"), price)
        }
        (Some((_, price)), _) => {
            (Phrase("Siege: {} troops (aid {}, {})", "攻城需兵{}（援军{}，{}）"), price)
        }
        (None, Some(_)) => {
            (Phrase("A muster raises {} more troops", "募兵可多得{}"), outlook.muster().into())
        }
        (None, None) => (Phrase("No supply line", "粮道不通"), 0),
    };
    let line = line(game, campaign, at, length.unwrap_or(0));
    phrase.with((Plain(figure), Plain(outlook.support(at)), line))
}
