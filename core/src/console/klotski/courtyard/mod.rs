//! The board as the player handles it, by pad and by pointer.

mod draw;

use embedded_graphics::prelude::Point;
use fixed::types::I16F16;

use super::game::{KlotskiGame, Slide};
use super::hand::Hand;
use super::motion::{Escape, Glide, route};
use super::{art, cursor};
use crate::console::context::Context;
use crate::console::frame::{Game, Reaction, Standing, Victory, View, draw_score_panel};
use crate::console::gfx::Scene;
use crate::console::input::{Button, Input};
use crate::console::sound;
use crate::console::text::{Phrase, Plain};
use crate::console::ui::icons::{self, Icon};
use crate::console::ui::{Key, keys};
use crate::klotski::{Cell, Direction, Form, Layout, Role};

pub struct Courtyard {
    /// Always a cell of some piece, as the board shows.
    cursor: Cell,
    hand: Option<Hand>,
    /// With the anchor at which the piece will arrive.
    glide: Option<(Cell, Glide)>,
    escape: Option<Escape>,
}

/// The layout with the piece in hand where it is now.
fn shown(layout: &Layout, hand: Hand) -> Layout {
    hand.slide().and_then(|slide| KlotskiGame.apply(layout, slide)).unwrap_or(*layout)
}

impl Courtyard {
    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    pub fn is_holding(&self) -> bool {
        self.hand.is_some()
    }

    fn press(&mut self, layout: &Layout, button: Button, cx: &mut Context) -> Reaction<Slide> {
        let board = layout.board();
        match (button, self.hand) {
            (Button::Pad(way), None) => {
                self.cursor = cursor::jump(board, self.cursor, way).unwrap_or(self.cursor);
                cx.play(sound::TICK);
            }
            (Button::Pad(way), Some(hand)) => match hand.next(board, way) {
                Some(next) => self.carry(layout, next, cx),
                None if way == Direction::Down && KlotskiGame::is_won(&shown(layout, hand)) => {
                    return self.put_down(cx);
                }
                None => cx.play(sound::REFUSE),
            },
            (Button::A, None) => {
                self.hand = board.piece_at(self.cursor).map(Hand::lift);
                cx.play(sound::LIFT);
            }
            (Button::A, Some(_)) => return self.put_down(cx),
            (Button::B, Some(hand)) => {
                self.carry(layout, hand.piece.anchor, cx);
                self.hand = None;
            }
            _ => return Reaction::Ignored,
        }
        Reaction::Handled
    }

    /// Slides the piece in hand to an anchor that is open to it.
    fn carry(&mut self, layout: &Layout, to: Cell, cx: &mut Context) {
        let Some(hand) = self.hand else { return };
        let moved = Hand { at: to, drag: None, ..hand };
        self.show_move(&shown(layout, hand), &shown(layout, moved), I16F16::ONE);
        self.hand = Some(moved);
        cx.play(sound::MOVE);
    }

    fn put_down(&mut self, cx: &mut Context) -> Reaction<Slide> {
        cx.play(sound::MOVE);
        self.hand.take().and_then(Hand::slide).map_or(Reaction::Handled, Reaction::Played)
    }

    fn grab(&mut self, layout: &Layout, point: Point, cx: &mut Context) -> Reaction<Slide> {
        let Some(cell) = art::cell_at(point) else { return Reaction::Ignored };
        let board = self.hand.map_or(*layout, |hand| shown(layout, hand)).board();
        match (board.piece_at(cell), self.hand) {
            (Some(piece), Some(mut hand)) if piece.anchor == hand.at => {
                hand.grab(point, true);
                self.hand = Some(hand);
                Reaction::Handled
            }
            (Some(piece), _) => {
                let (reaction, mut hand) = (self.put_down(cx), Hand::lift(piece));
                hand.grab(point, false);
                (self.hand, self.cursor) = (Some(hand), cell);
                cx.play(sound::LIFT);
                reaction
            }
            (None, Some(hand)) if let Some(to) = hand.covering(layout.board(), cell) => {
                self.carry(layout, to, cx);
                self.put_down(cx)
            }
            (None, _) => {
                cx.play(sound::REFUSE);
                Reaction::Handled
            }
        }
    }

    fn drag(&mut self, layout: &Layout, point: Point) {
        let Some(before) = self.hand else { return };
        let mut hand = before;
        hand.follow(layout.board(), point);
        if hand.at != before.at {
            self.show_move(&shown(layout, before), &shown(layout, hand), I16F16::ONE);
            // The pull has already taken it most of the way to a neighbouring cell.
            let is_neighbour = |&way: &Direction| art::neighbour(before.at, way) == Some(hand.at);
            self.glide.take_if(|_| Direction::ALL.iter().any(is_neighbour));
        }
        self.hand = Some(hand);
    }

    fn drop(&mut self, cx: &mut Context) -> Reaction<Slide> {
        let Some(hand) = &mut self.hand else { return Reaction::Ignored };
        let Some(drag) = hand.drag.take() else { return Reaction::Ignored };
        if drag.pull != Point::zero() && self.glide.is_none() {
            let home = art::corner(hand.at);
            self.glide = Some((hand.at, Glide::new([home + drag.pull, home], I16F16::ONE)));
        }
        // A click that slips a little still selects.
        if drag.was_held || hand.slide().is_some() { self.put_down(cx) } else { Reaction::Handled }
    }
}

impl View<KlotskiGame> for Courtyard {
    fn new(layout: &Layout) -> Self {
        let cao_cao = layout.pieces().find(|&(_, role)| role == Role::CaoCao);
        let cursor = cao_cao.map_or(Cell::FIRST, |(piece, _)| piece.anchor);
        Self { cursor, hand: None, glide: None, escape: None }
    }

    fn extra() -> (Icon, Phrase) {
        (icons::EDIT, Phrase("Edit a copy", "编辑此局面"))
    }

    fn input(
        &mut self,
        _: &KlotskiGame,
        layout: &Layout,
        input: Input,
        cx: &mut Context,
    ) -> Reaction<Slide> {
        match input {
            Input::Button(button) => self.press(layout, button, cx),
            Input::Grab(point) => self.grab(layout, point, cx),
            Input::Drag(point) => {
                self.drag(layout, point);
                Reaction::Handled
            }
            Input::Drop => self.drop(cx),
            _ => Reaction::Ignored,
        }
    }

    fn keys(&self, _: &KlotskiGame, layout: &Layout) -> [Key; 3] {
        if self.hand.is_none() {
            let lift = keys::on(Button::A, "Lift", "拿起");
            return [keys::pad("Pick", "选子"), lift, keys::on(Button::B, "Undo", "悔棋")];
        }
        let (english, chinese) = match KlotskiGame::is_won(layout) {
            true => ("Flee!", "出关"),
            false => ("Drop", "放下"),
        };
        let put_back = keys::on(Button::B, "Back", "放回");
        [keys::pad("Move", "移动"), keys::on(Button::A, english, chinese), put_back]
    }

    fn begun(&self) -> Option<Slide> {
        self.hand?.slide()
    }

    fn let_go(&mut self) {
        self.hand = None;
    }

    fn show_move(&mut self, before: &Layout, after: &Layout, pace: I16F16) {
        let Some(played) = before.clone().play(after.board()) else { return };
        let is_on_it = played.piece.cells().any(|cell| cell == self.cursor);
        let from = if is_on_it { self.cursor } else { played.piece.anchor };
        self.cursor = cursor::carried(from, played.piece.anchor, played.to);
        self.glide = Some((played.to, Glide::new(route(&played), pace)));
    }

    fn point_at(&mut self, hint: Slide) {
        if self.hand.is_none() {
            self.cursor = hint.from;
        }
    }

    fn celebrate(&mut self) {
        (self.hand, self.escape) = (None, Some(Escape::default()));
    }

    fn is_moving(&self) -> bool {
        self.glide.is_some() || self.escape.is_some_and(|escape| !escape.is_over())
    }

    fn tick(&mut self, ms: u32) {
        let left_over = self.glide.as_mut().map_or(Some(ms), |(_, glide)| glide.tick(ms));
        if let Some(ms) = left_over {
            self.glide = None;
            self.escape.iter_mut().for_each(|escape| escape.tick(ms));
        }
    }

    fn draw(
        &self,
        scene: &mut Scene,
        _: &KlotskiGame,
        layout: &Layout,
        standing: Standing<KlotskiGame>,
    ) {
        self.draw_pieces(scene, layout, standing.hint);
        let piece = layout.board().piece_at(standing.hint.map_or(self.cursor, |hint| hint.from));
        let who =
            layout.pieces().find(|&(own, _)| Some(own) == piece).map(|(_, role)| art::name(role));
        let code = Plain(standing.level.start.written(Form::ShortCode));
        draw_score_panel(scene, standing, who, code);
    }

    fn draw_victory(scene: &mut Scene, _: &KlotskiGame, _: &Layout, victory: Victory) {
        scene.sprite(art::VICTORY, 0, 0);
        let words = Phrase(
            "Routed, Cao took the Huarong road\nand met Lord Guan in the narrow way,\nwho, for a kindness long since owed,\nunlocked the gate: the dragon got away.",
            "关羽念及旧日恩义，\n勒马让开去路，曹操得以脱身。\n——《三国演义》第五十回",
        );
        victory.draw(scene, words);
    }
}
