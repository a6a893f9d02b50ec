//! Klotski's rules, as the frame wants them.

use core::fmt::{self, Write};

use embedded_graphics::prelude::Point;

use super::courtyard::Courtyard;
use super::{Level, art, levels};
use crate::console::frame::{Game, Joined, Listed, Searched};
use crate::console::gfx::Scene;
use crate::console::text::{Language, Phrase, Plain, Text};
use crate::klotski::{Board, Cell, Form, Klotski, Layout, Metric, Piece, Traditional};

/// One piece going by any route, from anchor to anchor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Slide {
    pub from: Cell,
    pub to: Cell,
}

pub struct KlotskiGame;

impl Game for KlotskiGame {
    type State = Layout;
    type Move = Slide;
    type View = Courtyard;

    fn apply(&self, layout: &Layout, slide: Slide) -> Option<Layout> {
        layout.slid(slide.from, slide.to)
    }

    fn join(earlier: Slide, later: Slide) -> Joined<Slide> {
        match (earlier.to == later.from, earlier.from == later.to) {
            (false, _) => Joined::Two,
            (true, false) => Joined::One(Slide { from: earlier.from, to: later.to }),
            (true, true) => Joined::Nothing,
        }
    }

    fn is_won(layout: &Layout) -> bool {
        layout.board().is_solved()
    }

    fn id(layout: &Layout) -> u64 {
        layout.board().common_code()
    }

    fn title(level: &Level) -> impl Text {
        Title(level)
    }
}

impl Listed for KlotskiGame {
    fn draw_thumbnail(scene: &mut Scene, start: &Layout, corner: Point) {
        art::draw_thumbnail(scene, Some(start.board()), corner, 7);
    }
}

impl Searched for KlotskiGame {
    type Puzzle = Klotski;

    fn position(layout: &Layout) -> Board {
        layout.board()
    }

    fn puzzle(board: Board) -> Klotski {
        Klotski::new(board, Metric::Move)
    }

    fn move_between(from: Board, to: Board) -> Option<Slide> {
        let only_on = |board: Board, other: Board| {
            let is_shared = |piece: &Piece| other.pieces_of(piece.shape).any(|same| same == *piece);
            board.pieces().find(|piece| !is_shared(piece)).map(|piece| piece.anchor)
        };
        Some(Slide { from: only_on(from, to)?, to: only_on(to, from)? })
    }
}

/// The name that a level was given, or else its built-in name, or else its code.
struct Title<'l>(&'l Level);

impl Text for Title<'_> {
    fn write(&self, language: Language, out: &mut dyn Write) -> fmt::Result {
        let Level { name, start, .. } = self.0;
        let traditional = Traditional::ALL.iter().find(|known| name == known.chinese);
        match (traditional, levels::find(KlotskiGame::id(start))) {
            (Some(known), _) => Phrase(known.english, known.chinese).write(language, out),
            _ if !name.is_empty() => out.write_str(name),
            (_, Some(built_in)) => built_in.name.write(language, out),
            (_, None) => {
                let code = Plain(start.written(Form::ShortCode));
                Phrase("Puzzle {}", "棋局 {}").with(code).write(language, out)
            }
        }
    }
}
