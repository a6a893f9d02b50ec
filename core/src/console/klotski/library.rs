//! The three lists of levels.

use heapless::Vec;

use super::{KlotskiGame, Level, Pack, art, levels, stored};
use crate::console::frame::{Game, LevelList, Par, Results};
use crate::console::gfx::{LINE, Pen, Scene, rect};
use crate::console::input::Button;
use crate::console::text::{Phrase, shortened};
use crate::console::ui::colours::MUTED;
use crate::console::ui::icons::{self, Icon};
use crate::console::ui::{footer, header, keys, lobby};
use crate::klotski::Layout;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Shelf {
    #[default]
    BuiltIn,
    Own,
    File,
}

impl Shelf {
    pub fn label(self) -> (Icon, Phrase) {
        match self {
            Self::BuiltIn => (icons::LEVELS, Phrase("Levels", "闯关")),
            Self::Own => (icons::MINE, Phrase("My levels", "自制关卡")),
            Self::File => (icons::FILE, Phrase("Level file", "关卡文件")),
        }
    }
}

#[derive(Default)]
pub struct Library<'m> {
    /// Those made in the editor: each layout's bits, and its par.
    pub own: Vec<(u64, u16), 100>,
    pub pack: Pack<'m>,
}

impl Library<'_> {
    pub fn count(&self, shelf: Shelf) -> usize {
        match shelf {
            Shelf::BuiltIn => levels::ALL.len(),
            Shelf::Own => self.own.len(),
            Shelf::File => self.pack.count(),
        }
    }

    fn code(&self, shelf: Shelf, index: usize) -> Option<u64> {
        Some(stored::code_of(match shelf {
            Shelf::BuiltIn => levels::ALL.get(index)?.code,
            Shelf::Own => self.own.get(index)?.0,
            Shelf::File => self.pack.bits(index)?,
        }))
    }

    pub fn codes(&self, shelf: Shelf) -> impl Iterator<Item = u64> {
        (0..).map_while(move |index| self.code(shelf, index))
    }

    pub fn level(&self, shelf: Shelf, index: usize) -> Option<Level> {
        let (bits, par) = match shelf {
            Shelf::BuiltIn => levels::ALL.get(index).map(|level| (level.code, level.par))?,
            Shelf::Own => *self.own.get(index)?,
            Shelf::File => return self.pack.level(index),
        };
        Some(Level {
            is_listed: true,
            ..Level::unlisted(stored::from_bits(bits)?, Par::Moves(par))
        })
    }

    /// A place that lists this layout: `likely` if that does.
    pub fn find(&self, layout: &Layout, likely: (Shelf, usize)) -> Option<(Shelf, usize)> {
        let code = KlotskiGame::id(layout);
        if self.code(likely.0, likely.1) == Some(code) {
            return Some(likely);
        }
        [likely.0, Shelf::BuiltIn, Shelf::File, Shelf::Own]
            .into_iter()
            .find_map(|shelf| Some((shelf, self.codes(shelf).position(|listed| listed == code)?)))
    }

    /// A level for any layout, with what the lists know about it.
    pub fn level_for(&self, name: Option<&str>, start: Layout) -> Level {
        let listed = self.find(&start, (Shelf::BuiltIn, 0));
        let listed = listed.and_then(|(shelf, index)| self.level(shelf, index));
        let known = listed.unwrap_or(Level::unlisted(start, Par::Unknown));
        Level { start, name: name.map_or(known.name, shortened), ..known }
    }

    pub fn owns(&self, layout: &Layout) -> bool {
        let code = KlotskiGame::id(layout);
        self.codes(Shelf::Own).any(|own| own == code)
    }

    /// Adds to the player's own levels, and returns the place. `None` if there is no room.
    pub fn keep(&mut self, level: &Level) -> Option<usize> {
        let Par::Moves(par) = level.par else { return None };
        self.own.push((stored::to_bits(&level.start), par)).ok()?;
        Some(self.own.len() - 1)
    }

    pub fn draw(&self, scene: &mut Scene, shelf: Shelf, list: LevelList, results: &Results) {
        let (icon, title) = shelf.label();
        header(scene, icon, title);
        if self.count(shelf) == 0 {
            let text = Phrase(
                "Nothing here yet.\nMake a level in the editor, and save it from the menu.",
                "这里还没有关卡。\n在编辑器里摆好一局，再从菜单保存即可。",
            );
            lobby::draw_picture(scene, art::LOBBY);
            scene.sprite(icons::EDIT, 157, 80);
            scene.text(text, rect(98, 98, 132, 4 * LINE), Pen::centre(MUTED));
            return footer(scene, &[keys::BACK, keys::on(Button::X, "Editor", "编辑器")]);
        }
        list.draw::<KlotskiGame>(
            scene,
            self.count(shelf),
            |index| self.level(shelf, index),
            results,
        );
        let all = [
            keys::SELECT,
            keys::on(Button::A, "Play", "开始"),
            keys::BACK,
            keys::on(Button::X, "Edit", "编辑"),
            keys::on(Button::Y, "Delete", "删除"),
        ];
        footer(scene, if shelf == Shelf::Own { &all[1..] } else { &all[..4] });
    }
}
