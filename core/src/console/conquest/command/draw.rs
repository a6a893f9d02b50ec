//! Puts the conquest's screens together.

use embedded_graphics::prelude::Point;
use embedded_graphics::primitives::Rectangle;
use heapless::Vec;

use super::bars::{self, strip};
use super::{Command, Deed, words};
use crate::conquest::war::{Order, Outlook};
use crate::conquest::{Lines, MAX_CITIES};
use crate::console::conquest::art;
use crate::console::conquest::chart::{CITY, Overlay};
use crate::console::conquest::game::{Campaign, Conquest};
use crate::console::conquest::land::Land;
use crate::console::frame::{Game, Remark, Standing};
use crate::console::gfx::{LINE, Pen, Scene, Target, rect};
use crate::console::input::Button;
use crate::console::settings::gauge;
use crate::console::text::{Phrase, Plain};
use crate::console::ui::colours::{CORAL, GOLD, JADE, MUTED, PAPER, WHITE};
use crate::console::ui::{footer, keys};

fn frame(middle: Point) -> Rectangle {
    Rectangle::with_center(middle, (CITY.x as u32 + 4, CITY.y as u32 + 4).into())
}

impl Deed {
    /// An army marches for the first two thirds of the time. How far it has come, in 256ths.
    fn marched(&self) -> Option<usize> {
        let share = (self.elapsed_ms * 384 / self.whole_ms.max(1)) as usize;
        (share < 256 && !matches!(self.order, Order::Muster(_))).then_some(share)
    }

    fn draw(&self, scene: &mut Scene, game: &Conquest, line: &Lines) {
        let (mover, chart) = (self.before.mover(), &game.chart);
        let stops: Vec<u8, MAX_CITIES> = line.back_from(self.order.city()).collect();
        match (self.order, self.marched()) {
            (Order::Muster(_), _) => {
                let capital = chart.place(self.before.capital(mover).unwrap_or(0));
                let rise = (self.elapsed_ms * 8 / self.whole_ms.max(1)) as i32;
                art::draw_centred(
                    scene,
                    art::TROOPS,
                    Point::new(capital.x, (capital.y - rise).max(24)),
                );
            }
            (_, Some(share)) => {
                let left = (255 - share) * stops.len().saturating_sub(1);
                if let Some(&[to, from, ..]) = stops.get(left / 256..) {
                    let (to, from) = (chart.place(to), chart.place(from));
                    art::draw_centred(
                        scene,
                        art::MARCH,
                        to + (from - to) * (left % 256) as i32 / 256 - Point::new(-3, 4),
                    );
                }
            }
            (order, None) if self.elapsed_ms * 6 < self.whole_ms * 5 => {
                art::draw_city(scene, art::TOWNS, art::FLASH, chart.place(order.city()));
            }
            _ => {}
        }
        let pen = Pen::centre(art::light(chart.colour(mover)));
        scene.text(words::deed(game, mover, self.order), strip(3, 1, 1), pen);
    }
}

impl Command {
    pub(super) fn draw_war(
        &self,
        scene: &mut Scene,
        game: &Conquest,
        campaign: &Campaign,
        standing: Standing<Conquest>,
    ) {
        let (theatre, side) = (&game.theatre, campaign.terms.side);
        let marching = self.deed.as_ref().filter(|deed| deed.marched().is_some());
        let war = marching.map_or(&campaign.war, |deed| &deed.before);
        let outlook = &Outlook::new(theatre, war, side);
        let is_choosing = self.deed.is_none() && Conquest::is_players_turn(campaign);
        let (city, line) = match &self.deed {
            Some(Deed { order, before, .. }) => {
                (order.city(), before.supply_line(theatre, before.mover(), order.city()))
            }
            None => (self.cursor, war.supply_line(theatre, side, self.cursor)),
        };
        let focus = (is_choosing || marching.is_some()).then_some((city, &line));
        Land { game, war, outlook, focus, has_swords: is_choosing }.draw(scene);
        bars::draw_top(scene, game, war, outlook.levy(), standing.score.is_helped);
        bars::draw_strip(scene);
        if let Some(deed) = &self.deed {
            return deed.draw(scene, game, &line);
        }
        let colour =
            if standing.hint.is_some_and(|hint| hint.city() == self.cursor) { JADE } else { WHITE };
        scene.outline(frame(game.chart.place(self.cursor)), colour, 1);
        match (standing.remark, standing.hint) {
            (Remark::Thinking(thinking), _) if is_choosing => {
                bars::draw_thinking(scene, Phrase("The adviser", "军师"), thinking.waiting);
            }
            (Remark::Thinking(thinking), _) => {
                bars::draw_thinking(scene, words::faction(game, war.mover()), thinking.waiting);
            }
            (Remark::Autoplay { is_paused, speed }, _) => {
                let phrase = if is_paused {
                    Phrase("Paused  {}", "已暂停  {}")
                } else {
                    Phrase("Autoplay  {}", "自动演示  {}")
                };
                scene.text(phrase.with(gauge(speed)), strip(3, 0, 2), Pen::centre(JADE));
                scene.target(strip(3, 0, 2), Target::Entry(0));
                bars::draw_news(scene, game, campaign);
            }
            (_, Some(order)) if order.city() == self.cursor => {
                bars::draw_advice(scene, words::advice(game, war, order));
            }
            _ => {
                bars::draw_city(scene, game, campaign, outlook, self.cursor);
                bars::draw_news(scene, game, campaign);
            }
        }
    }
}

pub fn draw_overlays(scene: &mut Scene, game: &Conquest, Campaign { war, terms, .. }: &Campaign) {
    let outlook = &Outlook::new(&game.theatre, war, terms.side);
    Land { game, war, outlook, focus: None, has_swords: false }.draw(scene);
    bars::draw_top(scene, game, war, outlook.levy(), false);
    bars::draw_strip(scene);
    let (title, meaning) = match game.overlay {
        Overlay::KeyCities => (
            Phrase("Key cities", "要地"),
            Phrase(
                "Take a city with a diamond, and its faction falls in two.",
                "攻下带金印的城池，即可将其势力一分为二。",
            ),
        ),
        Overlay::Supply => (
            Phrase("Supply lines", "粮道"),
            Phrase(
                "Your lines, with their lengths. One of 16 doubles a price.",
                "我军的粮道及其长度。\n长度为16时，耗兵加倍。",
            ),
        ),
        Overlay::Both => (
            Phrase("Both", "要地和粮道"),
            Phrase("Key cities and supply lines together.", "同时显示要地和粮道。"),
        ),
        Overlay::Plain => {
            (Phrase("None", "无"), Phrase("Only the cities and the roads.", "只显示城池和道路。"))
        }
    };
    scene.text(Phrase("← {} →", "← {} →").with(title), strip(3, 0, 1), Pen::centre(GOLD));
    scene.text(meaning, strip(3, 1, 2), Pen::centre(PAPER));
    scene.target(strip(3, 0, 3), Target::Entry(0));
    footer(scene, &[keys::SELECT, keys::OK]);
}

pub fn draw_defeat(scene: &mut Scene, game: &Conquest, Campaign { war, terms, .. }: &Campaign) {
    scene.large_sprite(art::DEFEAT, 0, 0);
    scene.text(Phrase("Defeat", "败北"), rect(0, 118, 240, 2 * LINE), Pen::centre(CORAL).large());
    let winner = war.winner().unwrap_or(terms.side);
    let cause = match war.capital(terms.side) {
        None => Phrase("Your last city has fallen.", "最后一座城池已经失守。"),
        Some(_) => Phrase("{} has won,\nwith {} resources to your {}.", "{}以资源{}比{}获胜。"),
    };
    let figures = [winner, terms.side].map(|faction| war.resources(faction));
    let cause = cause.with((words::faction(game, winner), Plain(figures[0]), Plain(figures[1])));
    scene.text(cause, rect(4, 150, 232, 2 * LINE), Pen::centre(PAPER));
    let comfort = Phrase("Every general has lost a war or two.", "胜败乃兵家常事。");
    scene.text(comfort, rect(4, 184, 232, 2 * LINE), Pen::centre(MUTED));
    let (new, again) = (keys::on(Button::A, "New", "新局"), keys::on(Button::X, "Again", "再来"));
    footer(scene, &[new, keys::on(Button::B, "Undo", "悔棋"), again, keys::MENU]);
}
