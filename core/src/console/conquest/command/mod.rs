//! Giving orders by pad and by pointer, and showing them carried out.

mod bars;
mod draw;
mod words;

use fixed::types::I16F16;

use super::game::{Campaign, Conquest};
use super::{art, names};
use crate::conquest::war::{Order, Outlook, War};
use crate::console::context::Context;
use crate::console::frame::{Game, Reaction, Standing, Victory, View};
use crate::console::gfx::Scene;
use crate::console::input::{Button, Input};
use crate::console::sound;
use crate::console::text::{Phrase, Plain};
use crate::console::ui::icons::{self, Icon};
use crate::console::ui::{Key, keys};
pub use draw::{draw_defeat, draw_overlays};

/// An order that is being shown.
struct Deed {
    order: Order,
    before: War,
    elapsed_ms: u32,
    whole_ms: u32,
}

pub struct Command {
    cursor: u8,
    deed: Option<Deed>,
}

impl Command {
    pub fn cursor(&self) -> u8 {
        self.cursor
    }

    fn order(&self, game: &Conquest, campaign: &Campaign) -> Order {
        Outlook::new(&game.theatre, &campaign.war, campaign.terms.side).order_at(self.cursor)
    }

    fn give(&mut self, game: &Conquest, campaign: &Campaign, cx: &mut Context) -> Reaction<Order> {
        let order = self.order(game, campaign);
        let after = game.apply(campaign, order).filter(|_| Conquest::is_players_turn(campaign));
        cx.play(if after.is_some() { sound::LIFT } else { sound::REFUSE });
        after.map_or(Reaction::Handled, |after| {
            self.show_move(campaign, &after, I16F16::ONE);
            Reaction::Played(order)
        })
    }

    fn select(&mut self, city: Option<u8>, cx: &mut Context) -> Reaction<Order> {
        if let Some(city) = city {
            self.cursor = city;
            cx.play(sound::TICK);
        }
        Reaction::Handled
    }
}

impl View<Conquest> for Command {
    fn new(campaign: &Campaign) -> Self {
        Self { cursor: campaign.war.capital(campaign.terms.side).unwrap_or(0), deed: None }
    }

    fn extra() -> (Icon, Phrase) {
        (icons::LAYERS, Phrase("Overlays", "图层"))
    }

    fn input(
        &mut self,
        game: &Conquest,
        campaign: &Campaign,
        input: Input,
        cx: &mut Context,
    ) -> Reaction<Order> {
        match input {
            Input::Button(Button::A) => self.give(game, campaign, cx),
            Input::Button(Button::Pad(way)) => self.select(game.chart.jump(self.cursor, way), cx),
            Input::Grab(point) => match game.chart.city_near(point) {
                Some(city) if city == self.cursor => self.give(game, campaign, cx),
                city => self.select(city, cx),
            },
            _ => Reaction::Ignored,
        }
    }

    fn keys(&self, game: &Conquest, campaign: &Campaign) -> [Key; 3] {
        let (english, chinese) = match self.order(game, campaign) {
            Order::Besiege(_) => ("Take", "攻城"),
            Order::Guard(_) => ("Guard", "增防"),
            Order::Muster(_) => ("Muster", "募兵"),
        };
        [
            keys::pad("", "选城"),
            keys::on(Button::A, english, chinese),
            keys::on(Button::B, "Undo", "悔棋"),
        ]
    }

    /// An undo or a redo is several orders, and shows at once.
    fn show_move(&mut self, before: &Campaign, after: &Campaign, pace: I16F16) {
        let order = after.last.get(usize::from(before.war.mover())).copied().flatten();
        self.deed = order.filter(|_| after.orders == before.orders + 1).map(|order| {
            let ms = if matches!(order, Order::Besiege(_)) { 700 } else { 350 };
            Deed {
                order,
                before: before.war,
                elapsed_ms: 0,
                whole_ms: (pace * ms).saturating_to_num(),
            }
        });
    }

    fn point_at(&mut self, hint: Order) {
        self.cursor = hint.city();
    }

    fn is_moving(&self) -> bool {
        self.deed.is_some()
    }

    fn tick(&mut self, ms: u32) {
        self.deed.take_if(|deed| {
            deed.elapsed_ms = deed.elapsed_ms.saturating_add(ms);
            deed.elapsed_ms >= deed.whole_ms
        });
    }

    fn draw(
        &self,
        scene: &mut Scene,
        game: &Conquest,
        campaign: &Campaign,
        standing: Standing<Conquest>,
    ) {
        self.draw_war(scene, game, campaign, standing);
    }

    fn draw_victory(scene: &mut Scene, game: &Conquest, campaign: &Campaign, victory: Victory) {
        let Campaign { terms, war, .. } = campaign;
        scene.large_sprite(art::VICTORY, 0, 0);
        let words = Phrase(
            "One banner flies over the land.\n{} has outfought the {}s.",
            "旌旗所指，四方归心。\n{}力克{}，平定天下。",
        );
        let words = words.with((words::faction(game, terms.side), names::general(terms.rival())));
        let held = (Phrase("Resources", "资源"), &Plain(war.resources(terms.side)) as _);
        victory.draw_rated(
            scene,
            words,
            Phrase("Turns", "回合"),
            held,
            i32::from(terms.strength) + 1,
        );
    }
}
