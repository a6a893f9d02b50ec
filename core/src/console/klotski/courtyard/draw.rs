//! The pieces, the cursor and the hint.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;

use super::Courtyard;
use crate::console::frame::Game;
use crate::console::gfx::Scene;
use crate::console::input::step;
use crate::console::klotski::art::{self, CELL};
use crate::console::klotski::game::{KlotskiGame, Slide};
use crate::console::klotski::hand::Hand;
use crate::console::klotski::motion::{Escape, route};
use crate::console::ui::colours::{GOLD, JADE, NIGHT, WHITE};
use crate::klotski::{Board, Direction, Layout, Move, Piece, Shape};

/// How far a piece in hand floats above its place.
const LIFT: Point = Point::new(0, -3);

impl Courtyard {
    pub(super) fn draw_pieces(&self, scene: &mut Scene, layout: &Layout, hint: Option<Slide>) {
        let board = layout.board();
        art::draw_board(scene, self.escape.map_or(0, Escape::gate_gap));
        let hinted =
            hint.and_then(|hint| layout.clone().play(KlotskiGame.apply(layout, hint)?.board()));
        if let Some(hint) = &hinted {
            scene.outline(art::area(Piece { anchor: hint.to, ..hint.piece }).offset(-2), JADE, 2);
        }
        let current = board.piece_at(self.cursor);
        if let Some(piece) = current.filter(|_| self.hand.is_some()) {
            draw_reach(scene, board, piece);
        }
        // The piece under the cursor may overlap its neighbours, so it comes last.
        for is_current in [false, true] {
            for (piece, role) in
                layout.pieces().filter(|&(piece, _)| (Some(piece) == current) == is_current)
            {
                art::draw_piece(scene, piece.shape, role, self.corner(piece));
            }
        }
        if let Some(piece) = current.filter(|_| self.escape.is_none()) {
            let area = Rectangle::new(self.corner(piece), art::size(piece.shape));
            match self.hand {
                Some(_) => draw_grip(scene, board, piece, area),
                None => art::draw_brackets(scene, area, WHITE),
            }
        }
        hinted.iter().for_each(|hint| draw_arrow(scene, hint));
    }

    fn corner(&self, piece: Piece) -> Point {
        let gliding = self.glide.as_ref().filter(|(anchor, _)| *anchor == piece.anchor);
        let hand = self.hand.filter(|hand| hand.at == piece.anchor);
        let pull = hand.and_then(|hand| hand.drag).map_or(Point::zero(), |drag| drag.pull);
        let ridden = self.escape.filter(|_| piece.shape == Shape::Square).map_or(0, Escape::ridden);
        gliding.and_then(|(_, glide)| glide.corner()).unwrap_or(art::corner(piece.anchor) + pull)
            + hand.map_or(Point::zero(), |_| LIFT)
            + Point::new(0, ridden)
    }
}

/// A dot on each blank that the piece can cover.
fn draw_reach(scene: &mut Scene, board: Board, piece: Piece) {
    for blank in board.blanks().filter(|&blank| Hand::lift(piece).covering(board, blank).is_some())
    {
        let centre = art::corner(blank) + Point::new_equal(CELL / 2);
        scene.disc(centre, 10, NIGHT);
        scene.disc(centre, 8, GOLD);
    }
}

/// A frame round the piece in hand, with a tip on each side towards which it can go.
fn draw_grip(scene: &mut Scene, board: Board, piece: Piece, area: Rectangle) {
    scene.outline(area.offset(2), NIGHT, 1);
    scene.outline(area.offset(1), GOLD, 2);
    let at_gate = board.is_solved().then_some(Direction::Down);
    let open =
        Direction::ALL.into_iter().filter(|&way| Hand::lift(piece).next(board, way).is_some());
    for way in open.chain(at_gate) {
        let reach = Point::zero() + area.size / 2 + Point::new_equal(7);
        scene.arrowhead(area.center() + step(way).component_mul(reach), way, 7, GOLD);
    }
}

/// From the middle of the piece to the middle of where it goes.
fn draw_arrow(scene: &mut Scene, hint: &Move) {
    const HEAD: i32 = 9;
    let Some(way) = hint.legs.last().map(|leg| leg.direction) else { return };
    let middle = art::size(hint.piece.shape) / 2;
    let end = art::corner(hint.to) + middle;
    for (margin, colour) in [(1, NIGHT), (0, JADE)] {
        scene.disc(art::corner(hint.piece.anchor) + middle, 9 + 2 * margin as u32, colour);
        for (from, to) in route(hint).zip(route(hint).skip(1)) {
            scene.fill(
                Rectangle::with_corners(from + middle, to + middle).offset(2 + margin),
                colour,
            );
        }
        scene.arrowhead(end + step(way) * (HEAD - 1 + 2 * margin), way, HEAD + 3 * margin, colour);
    }
}
