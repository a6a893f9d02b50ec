//! The level editor. It solves the layout again after every change.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;

use super::draft::Draft;
use super::{KlotskiGame, Level, Library, art};
use crate::console::context::Context;
use crate::console::frame::{
    Advise, Adviser, PANEL, Par, Thinking, draw_panel, draw_thinking, panel_row,
};
use crate::console::gfx::{Pen, Scene, Target, rect};
use crate::console::input::{Button, Input};
use crate::console::sound;
use crate::console::text::{Phrase, Plain};
use crate::console::ui::colours::{CORAL, GOLD, JADE, LACQUER, MUTED, NIGHT, RULE, WHITE};
use crate::console::ui::{Entry, Menu, footer, icons, keys, window};
use crate::klotski::{BoardError, CELLS, Cell, Form, Layout, Piece, Shape};

const TOOLS: [Shape; 4] = [Shape::Square, Shape::Vertical, Shape::Horizontal, Shape::Soldier];

pub enum Request {
    Play(Level),
    Keep(Level),
    Back,
}

#[derive(Clone, Copy)]
enum Command {
    Play,
    Keep,
    Mirror,
    Clear,
}

pub struct Editor {
    draft: Draft,
    par: Par,
    /// Whether the player has told it to stop looking for par.
    is_resting: bool,
    is_thinking_aloud: bool,
    cursor: Cell,
    tool: usize,
    menu: Option<Menu>,
}

impl Default for Editor {
    fn default() -> Self {
        Self {
            draft: Draft::default(),
            par: Par::Unknown,
            is_resting: false,
            is_thinking_aloud: false,
            cursor: Cell::from_index(1).unwrap_or(Cell::FIRST),
            tool: 0,
            menu: None,
        }
    }
}

impl Editor {
    pub fn load(&mut self, layout: &Layout) {
        let draft = Draft { pieces: layout.pieces().collect() };
        *self = Self { draft, tool: 1, ..Self::default() };
    }

    /// `None` while the draft is not legal.
    pub fn layout(&self) -> Option<Layout> {
        self.draft.layout().ok()
    }

    /// Returns the layout that the solver should think about.
    pub fn update(&mut self, adviser: &mut Adviser<KlotskiGame>) -> Option<Layout> {
        let layout = self.layout();
        let advice = layout.and_then(|layout| adviser.recall(&layout, 0));
        self.par = advice.map_or(Par::Unknown, |advice| advice.par());
        let question = layout.filter(|_| advice.is_none() && !self.is_resting);
        self.is_thinking_aloud = question.is_some() && adviser.thinking().is_some();
        question
    }

    fn commands(&self, library: &Library) -> [Entry<Command>; 4] {
        let layout = self.layout().filter(|layout| !layout.board().is_solved());
        let can_keep = matches!(self.par, Par::Moves(_))
            && layout.is_some_and(|layout| !library.owns(&layout));
        [
            Entry::new(Command::Play, icons::PLAY, "Play", "试玩").only_if(layout.is_some()),
            Entry::new(Command::Keep, icons::SAVE, "Save to My levels", "存入自制关卡")
                .only_if(can_keep),
            Entry::new(Command::Mirror, icons::MIRROR, "Mirror", "左右翻转"),
            Entry::new(Command::Clear, icons::CLEAR, "Clear the board", "清空棋盘"),
        ]
    }

    pub fn input(&mut self, input: Input, library: &Library, cx: &mut Context) -> Option<Request> {
        match (self.menu, input) {
            (Some(_), Input::Button(Button::B | Button::Y)) => self.menu = None,
            (Some(mut menu), _) => {
                let command = menu.input(&self.commands(library), input, cx);
                self.menu = command.is_none().then_some(menu);
                return self.obey(command?);
            }
            (_, Input::Button(Button::Y)) => {
                (self.menu, self.is_resting) = (Some(Menu::default()), false);
            }
            (_, Input::Button(Button::B)) if self.is_thinking_aloud => self.is_resting = true,
            (_, Input::Button(Button::B)) => return Some(Request::Back),
            (_, Input::Button(Button::X)) => self.tool = (self.tool + 1) % TOOLS.len(),
            (_, Input::Button(Button::A)) => self.place_or_remove(cx),
            (_, Input::Button(Button::Pad(way))) => {
                self.cursor = art::neighbour(self.cursor, way).unwrap_or(self.cursor);
                cx.play(sound::TICK);
            }
            // The entries are the cells, and then the tools.
            (_, Input::Pick(entry @ CELLS..)) => self.tool = entry - CELLS,
            (_, Input::Pick(entry) | Input::Hover(entry)) => {
                self.cursor = Cell::from_index(entry)?;
                if input == Input::Pick(entry) {
                    self.place_or_remove(cx);
                }
            }
            _ => {}
        }
        None
    }

    fn obey(&mut self, command: Command) -> Option<Request> {
        let level = self.layout().map(|layout| Level::unlisted(layout, self.par));
        match command {
            Command::Play => return level.map(Request::Play),
            Command::Keep => return level.map(Request::Keep),
            Command::Mirror => self.draft.mirror(),
            Command::Clear => *self = Self::default(),
        }
        None
    }

    fn place_or_remove(&mut self, cx: &mut Context) {
        match (self.draft.piece_at(self.cursor), self.room()) {
            (Some(piece), _) => self.draft.remove(piece),
            (None, Some(piece)) => {
                self.draft.add(piece);
                // There is only one 2x2 to place.
                self.tool = self.tool.max(1);
            }
            (None, None) => return cx.play(sound::REFUSE),
        }
        self.is_resting = false;
        cx.play(sound::MOVE);
    }

    fn room(&self) -> Option<Piece> {
        self.draft.room(TOOLS[self.tool], self.cursor)
    }

    pub fn draw(&self, scene: &mut Scene, thinking: Option<Thinking>, library: &Library) {
        art::draw_board(scene, 0);
        for &(piece, role) in &self.draft.pieces {
            art::draw_piece(scene, piece.shape, role, art::corner(piece.anchor));
        }
        let under = self.draft.piece_at(self.cursor);
        if let (None, Some(room)) = (under, self.room()) {
            scene.outline(art::area(room).offset(-3), art::thumbnail_colour(room.shape), 2);
        }
        let cell_area = |anchor| art::area(Piece { shape: Shape::Soldier, anchor });
        art::draw_brackets(scene, cell_area(self.cursor), WHITE);
        Cell::all().for_each(|cell| scene.target(cell_area(cell), Target::Entry(cell.index())));

        draw_panel(scene, &[24, 124, 202]);
        scene.text(Phrase("Editor", "编辑器"), panel_row(7, 1), Pen::centre(GOLD));
        self.draw_tools(scene);
        self.draw_verdict(scene, thinking);

        if let Some(menu) = self.menu {
            let room = window(scene, Phrase("Editor", "编辑器"), 150, 4 * 24);
            menu.draw(scene, room, &self.commands(library));
            return footer(scene, &[keys::SELECT, keys::OK, keys::BACK]);
        }
        let (english, chinese) =
            if under.is_some() { ("Remove", "移除") } else { ("Place", "放置") };
        let (a, x) = (keys::on(Button::A, english, chinese), keys::on(Button::X, "Piece", "换子"));
        let b = if self.is_thinking_aloud { keys::CANCEL } else { keys::BACK };
        footer(scene, &[keys::pad("Move", "移动"), a, b, x, keys::MENU]);
    }

    fn draw_tools(&self, scene: &mut Scene) {
        for (tool, shape) in TOOLS.into_iter().enumerate() {
            let (column, row) = (tool as i32 % 2, tool as i32 / 2);
            let area = rect(PANEL.top_left.x + 6 + 29 * column, 30 + 29 * row, 27, 27);
            let (fill, border) = if tool == self.tool { (LACQUER, GOLD) } else { (NIGHT, RULE) };
            scene.plate(area, fill, border);
            let size =
                Size::new(shape.width() as u32, shape.height() as u32) * 8 + Size::new_equal(1);
            scene.plate(
                Rectangle::with_center(area.center(), size),
                art::thumbnail_colour(shape),
                NIGHT,
            );
            scene.target(area, Target::Entry(CELLS + tool));
        }
        let name = match TOOLS[self.tool] {
            Shape::Square => Phrase("Cao Cao", "曹操"),
            Shape::Vertical => Phrase("Tall general", "竖将"),
            Shape::Horizontal => Phrase("Wide general", "横将"),
            Shape::Soldier => Phrase("Soldier", "兵"),
        };
        scene.text(name, panel_row(92, 2), Pen::centre(WHITE));
    }

    fn draw_verdict(&self, scene: &mut Scene, thinking: Option<Thinking>) {
        let layout = self.draft.layout();
        if let Ok(layout) = layout {
            scene.text(
                Plain(layout.written(Form::ShortCode)),
                panel_row(206, 1),
                Pen::centre(MUTED),
            );
        }
        let fault = match (layout, self.par, thinking) {
            (Err(BoardError::NoSquare), ..) => Phrase("Cao Cao is missing", "请先放上\n曹操"),
            (Err(_), ..) => Phrase("Leave two cells free", "至少要留\n两个空格"),
            (_, Par::Unsolvable, _) => Phrase("This cannot be solved", "此局无解"),
            (_, Par::Moves(0), _) => Phrase("He is at the gate already", "曹操已在\n关口"),
            (_, Par::Unknown, Some(thinking)) => return draw_thinking(scene, 130, thinking),
            (_, par, _) => {
                scene.text(Phrase("Par", "最少步数"), panel_row(141, 1), Pen::centre(MUTED));
                return scene.text(Plain(par), panel_row(156, 2), Pen::centre(JADE).large());
            }
        };
        scene.text(fault, panel_row(137, 4), Pen::centre(CORAL));
    }
}
