//! Boarding and rowing, by pad and by pointer.

mod draw;

use embedded_graphics::prelude::Point;
use fixed::types::I16F16;

use super::game::{Crossing, RiverGame};
use crate::console::context::Context;
use crate::console::frame::{Game, Listed, Reaction, Standing, Victory, View, draw_score_panel};
use crate::console::gfx::{Scene, sprite};
use crate::console::input::{Button, Input};
use crate::console::sound;
use crate::console::text::{Phrase, Plain};
use crate::console::ui::icons::{self, Icon};
use crate::console::ui::{Key, keys};
use crate::klotski::Direction;
use crate::river::Party;

const ROW_MS: i32 = 450;
const CHEER_MS: u32 = 700;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Priest,
    Devil,
}

impl Kind {
    const BOTH: [Self; 2] = [Self::Priest, Self::Devil];

    fn among(self, party: Party) -> u8 {
        if self == Self::Priest { party.priests } else { party.devils }
    }
}

pub struct Banks {
    /// They stay in the boat when it lands.
    aboard: Party,
    kind: Kind,
    /// The time left of a crossing, and its whole time.
    rowing_ms: (u32, u32),
    cheering_ms: u32,
}

impl Banks {
    pub fn aboard(&self) -> Party {
        self.aboard
    }

    fn board(&mut self, crossing: &Crossing, kind: Kind, by: i8, cx: &mut Context) {
        let (Crossing { river, position }, mut aboard) = (*crossing, self.aboard);
        let count = if kind == Kind::Priest { &mut aboard.priests } else { &mut aboard.devils };
        *count = count.saturating_add_signed(by);
        let fits = aboard.size() <= u16::from(river.seats())
            && river.by_boat(position).without(aboard).is_some();
        let is_allowed = fits && aboard != self.aboard && !river.is_lost(position);
        (self.aboard, self.kind) = (if is_allowed { aboard } else { self.aboard }, kind);
        cx.play(if is_allowed { sound::LIFT } else { sound::REFUSE });
    }

    fn row(&mut self, crossing: &Crossing, cx: &mut Context) -> Reaction<Party> {
        let Some(after) = RiverGame.apply(crossing, self.aboard) else {
            cx.play(sound::REFUSE);
            return Reaction::Handled;
        };
        self.show_move(crossing, &after, I16F16::ONE);
        cx.play(if RiverGame::is_lost(&after) { sound::LOSE } else { sound::MOVE });
        Reaction::Played(self.aboard)
    }
}

impl View<RiverGame> for Banks {
    fn new(_: &Crossing) -> Self {
        Self { aboard: Party::default(), kind: Kind::Priest, rowing_ms: (0, 1), cheering_ms: 0 }
    }

    fn extra() -> (Icon, Phrase) {
        (icons::GRAPH, Phrase("State graph", "状态图"))
    }

    fn input(
        &mut self,
        _: &RiverGame,
        crossing: &Crossing,
        input: Input,
        cx: &mut Context,
    ) -> Reaction<Party> {
        match input {
            Input::Button(Button::A) => return self.row(crossing, cx),
            Input::Button(Button::Pad(Direction::Right)) => self.board(crossing, self.kind, 1, cx),
            Input::Button(Button::Pad(Direction::Left)) => self.board(crossing, self.kind, -1, cx),
            Input::Button(Button::Pad(way)) => {
                self.kind = if way == Direction::Up { Kind::Priest } else { Kind::Devil };
                cx.play(sound::TICK);
            }
            Input::Grab(point) => match self.person_at(crossing, point) {
                Some((kind, is_aboard)) => {
                    self.board(crossing, kind, if is_aboard { -1 } else { 1 }, cx)
                }
                None if draw::is_over_the_water(crossing, point) => return self.row(crossing, cx),
                None => {}
            },
            _ => return Reaction::Ignored,
        }
        Reaction::Handled
    }

    fn keys(&self, _: &RiverGame, _: &Crossing) -> [Key; 3] {
        [
            keys::pad("Crew", "乘员"),
            keys::on(Button::A, "Row", "开船"),
            keys::on(Button::B, "Undo", "悔棋"),
        ]
    }

    fn show_move(&mut self, before: &Crossing, after: &Crossing, pace: I16F16) {
        let (before, after) = (before.position.near, after.position.near);
        self.aboard = before.without(after).or(after.without(before)).unwrap_or_default();
        let ms = (pace * ROW_MS).saturating_to_num();
        self.rowing_ms = (ms, ms);
    }

    fn celebrate(&mut self) {
        self.cheering_ms = CHEER_MS;
    }

    fn is_moving(&self) -> bool {
        self.rowing_ms.0 + self.cheering_ms > 0
    }

    fn tick(&mut self, ms: u32) {
        self.cheering_ms = self.cheering_ms.saturating_sub(ms.saturating_sub(self.rowing_ms.0));
        self.rowing_ms.0 = self.rowing_ms.0.saturating_sub(ms);
    }

    fn draw(
        &self,
        scene: &mut Scene,
        _: &RiverGame,
        crossing: &Crossing,
        standing: Standing<RiverGame>,
    ) {
        self.draw_river(scene, crossing, standing.hint);
        let caption = match self.kind {
            Kind::Priest => Phrase("Priests:\n← out\n→ in", "牧师\n←下船\n→上船"),
            Kind::Devil => Phrase("Devils:\n← out\n→ in", "魔鬼\n←下船\n→上船"),
        };
        let caption = standing.hint.is_none().then_some(caption);
        let seats = Phrase("{} seats", "{}个座位").with(Plain(crossing.river.seats()));
        draw_score_panel(scene, standing, caption, seats);
    }

    fn draw_victory(scene: &mut Scene, _: &RiverGame, _: &Crossing, victory: Victory) {
        scene.large_sprite(sprite!("river/victory", 120 x 56), 0, 0);
        let words = Phrase(
            "All are across, and nobody was eaten.\nEven the devils look pleased.",
            "全员平安渡河，\n连魔鬼也笑开了花。",
        );
        victory.draw(scene, words);
    }
}

impl Listed for RiverGame {
    fn draw_thumbnail(scene: &mut Scene, start: &Crossing, corner: Point) {
        draw::thumbnail(scene, start.river, corner);
    }
}
