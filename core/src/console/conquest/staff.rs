//! Thinks for whoever is to move: the rivals, and the player's adviser.

use super::game::{Campaign, Conquest};
use crate::conquest::war::{Council, General, Order, Theatre};
use crate::console::frame::{Advice, Advise, Game, Thinking};
use crate::console::ui::Waiting;

/// The console's unit of work is a state of Klotski, which takes about this many thousand cycles.
const KILOCYCLES_PER_WORK: u32 = 2;

#[derive(Default)]
pub struct Staff {
    /// The position last asked about, and the order for it once that is known.
    question: Option<Campaign>,
    answer: Option<Order>,
    council: Option<Council>,
    waiting: Waiting,
}

impl Advise<Conquest> for Staff {
    fn recall(&mut self, campaign: &Campaign, _: u64) -> Option<Advice<Order>> {
        if campaign.is_over() {
            return Some(Advice::Unsolvable);
        }
        let next = self.answer(campaign).filter(|_| Conquest::is_players_turn(campaign))?;
        Some(Advice::Play { next, left: 0 })
    }
}

impl Staff {
    pub fn answer(&self, campaign: &Campaign) -> Option<Order> {
        self.answer.filter(|_| self.question.as_ref() == Some(campaign))
    }

    /// Sees to it that the thought under way is about this position, or that there is none.
    ///
    /// The seed is the position's, so that an order which is undone and given again has the same
    /// replies.
    pub fn pursue(&mut self, wanted: Option<&Campaign>) {
        let Some(campaign) = wanted else { return self.council = None };
        let is_in_hand = self.council.is_some() || self.answer.is_some();
        if !is_in_hand || self.question.as_ref() != wanted {
            let is_advice = Conquest::is_players_turn(campaign);
            let general = if is_advice { General::Sage } else { campaign.terms.rival() };
            let seed = u64::from(campaign.seed) << 32 | u64::from(campaign.orders);
            let council = Some(Council::new(general, seed));
            *self = Self { question: Some(*campaign), council, ..Self::default() };
        }
    }

    pub fn is_thinking(&self) -> bool {
        self.council.is_some()
    }

    pub fn think(&mut self, work: u32, theatre: &Theatre, memory: &mut [u32]) {
        let (Some(council), Some(campaign)) = (&mut self.council, &self.question) else { return };
        let work = work.saturating_mul(KILOCYCLES_PER_WORK);
        // The memory is enough for the pool, and a muster is always allowed.
        let order = council.advance(work, theatre, &campaign.war, memory);
        self.answer = order.unwrap_or(Some(Order::Muster(0)));
        self.council.take_if(|_| self.answer.is_some());
    }

    /// Whether there is new progress to show.
    pub fn tick(&mut self, ms: u32) -> bool {
        self.is_thinking() && self.waiting.tick(ms)
    }

    pub fn thinking(&self) -> Option<Thinking> {
        let thinking = Thinking { waiting: self.waiting, at_least: 0, expanded: 0 };
        (self.is_thinking() && self.waiting.shows()).then_some(thinking)
    }
}
