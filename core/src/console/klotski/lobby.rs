//! Klotski's own menu, and its rules.

use embedded_graphics::prelude::Point;
use heapless::Vec;

use super::{Library, NAME, Shelf, art, solved};
use crate::console::context::Context;
use crate::console::frame::Results;
use crate::console::gfx::Scene;
use crate::console::input::Input;
use crate::console::text::{Phrase, Plain};
use crate::console::ui::colours::JADE;
use crate::console::ui::lobby::{self, MENU_AREA};
use crate::console::ui::{Entry, Menu, Rules, icons};
use crate::klotski::Direction;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Door {
    Shelf(Shelf),
    NewPuzzle,
    Code,
    Editor,
    Rules,
}

#[derive(Default)]
pub struct Lobby {
    menu: Menu,
}

impl Lobby {
    fn entries(library: &Library) -> Vec<Entry<Door>, 7> {
        let shelf = |shelf: Shelf| {
            let (icon, Phrase(english, chinese)) = shelf.label();
            Entry::new(Door::Shelf(shelf), icon, english, chinese)
        };
        let all = [
            shelf(Shelf::BuiltIn),
            shelf(Shelf::File),
            shelf(Shelf::Own),
            Entry::new(Door::NewPuzzle, icons::DICE, "New puzzle", "随机出题"),
            Entry::new(Door::Code, icons::CODE, "Enter a code", "输入短码"),
            Entry::new(Door::Editor, icons::EDIT, "Editor", "关卡编辑器"),
            Entry::new(Door::Rules, icons::HELP, "How to play", "玩法"),
        ];
        let has_file = library.count(Shelf::File) > 0;
        all.into_iter()
            .filter(|entry| has_file || entry.action != Door::Shelf(Shelf::File))
            .collect()
    }

    pub fn input(&mut self, input: Input, library: &Library, cx: &mut Context) -> Option<Door> {
        self.menu.input(&Self::entries(library), input, cx)
    }

    pub fn draw(&self, scene: &mut Scene, library: &Library, results: &Results) {
        let rows = (MENU_AREA, &Self::entries(library)[..]);
        lobby::draw(scene, (icons::KLOTSKI, NAME), art::LOBBY, self.menu, rows.1);
        let (solved, all) = solved(results);
        let progress = Plain(format_args!("{solved}/{all}"));
        self.menu.draw_value(scene, rows, Door::Shelf(Shelf::BuiltIn), progress);
        for shelf in [Shelf::File, Shelf::Own] {
            self.menu.draw_value(scene, rows, Door::Shelf(shelf), Plain(library.count(shelf)));
        }
    }
}

static RULES: Rules = Rules {
    aim: Phrase(
        "Beaten at Red Cliffs, Cao Cao flees down the Huarong road. Slide the pieces until he can leave by the gate at the bottom.",
        "赤壁兵败，曹操逃入华容道。滑动棋子，让他从下方的关口脱身。",
    ),
    points: [
        Phrase(
            "Lift a piece, move it and drop it. One piece counts one move, however far.",
            "拿起棋子，移动，再放下。同一棋子不论走多远，都只算一步。",
        ),
        Phrase(
            "Par is the fewest moves possible. Match it for three stars.",
            "“最少”是过关所需的最少步数，达到即得三星。",
        ),
        Phrase(
            "A hint is always a best move. A win with help gets a lantern, not stars.",
            "提示总是最佳走法。借助提示过关，只记灯笼，不得星。",
        ),
    ],
};

pub fn draw_rules(scene: &mut Scene) {
    RULES.draw(scene, |scene| {
        art::draw_cao_cao(scene, Point::new(4, 28));
        scene.arrowhead(Point::new(43, 117), Direction::Down, 9, JADE);
    });
}
