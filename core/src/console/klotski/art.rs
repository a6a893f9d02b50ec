//! The board and the pieces: where they stand and how they look.

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;

use crate::console::gfx::{Pen, Scene, Sprite, parts, rect, sprite};
use crate::console::input::step;
use crate::console::text::Phrase;
use crate::console::ui::colours::{FADED, GOLD, NIGHT, PAPER, VERMILION, hex};
use crate::klotski::{Board, COLUMNS, Cell, Direction, General, Piece, ROWS, Role, Shape};

/// The side of a cell.
pub const CELL: i32 = 40;
/// The corner of the first cell.
const FLOOR: Point = Point::new(6, 6);
const GATE: Rectangle = rect(46, 207, 80, 14);

pub static LOBBY: &Sprite = sprite!("klotski/lobby", 88 x 200);
pub static VICTORY: &Sprite = sprite!("klotski/victory", 240 x 112);

/// A general's two pictures, standing and lying, and his name.
macro_rules! portrait {
    ($file:literal, $english:literal, $general:expr) => {
        (
            sprite!(concat!("klotski/", $file, "-tall"), 40 x 80),
            sprite!(concat!("klotski/", $file, "-wide"), 80 x 40),
            Phrase($english, $general.name()),
        )
    };
}

fn portrait(general: General) -> (&'static Sprite, &'static Sprite, Phrase) {
    match general {
        General::GuanYu => portrait!("guan-yu", "Guan Yu", general),
        General::ZhangFei => portrait!("zhang-fei", "Zhang Fei", general),
        General::ZhaoYun => portrait!("zhao-yun", "Zhao Yun", general),
        General::MaChao => portrait!("ma-chao", "Ma Chao", general),
        General::HuangZhong => portrait!("huang-zhong", "Huang Zhong", general),
        General::WeiYan => portrait!("wei-yan", "Wei Yan", general),
        General::JiangWei => portrait!("jiang-wei", "Jiang Wei", general),
        General::GuanPing => portrait!("guan-ping", "Guan Ping", general),
        General::ZhouCang => portrait!("zhou-cang", "Zhou Cang", general),
    }
}

pub fn name(role: Role) -> Phrase {
    match role {
        Role::CaoCao => Phrase("Cao Cao", "曹操"),
        Role::General(general) => portrait(general).2,
        Role::Soldier(_) => Phrase("Soldier", "兵"),
    }
}

pub fn corner(cell: Cell) -> Point {
    FLOOR + Point::new(cell.column() as i32, cell.row() as i32) * CELL
}

pub fn size(shape: Shape) -> Size {
    Size::new(shape.width() as u32, shape.height() as u32) * CELL as u32
}

pub fn area(piece: Piece) -> Rectangle {
    Rectangle::new(corner(piece.anchor), size(piece.shape))
}

pub fn cell_at(point: Point) -> Option<Cell> {
    let Point { x, y } = point - FLOOR;
    Cell::new(usize::try_from(y).ok()? / CELL as usize, usize::try_from(x).ok()? / CELL as usize)
}

pub fn neighbour(cell: Cell, direction: Direction) -> Option<Cell> {
    cell_at(corner(cell) + step(direction) * CELL)
}

/// Each half of the gate has slid back by `gap` pixels.
pub fn draw_board(scene: &mut Scene, gap: i32) {
    scene.sprite(sprite!("klotski/board", 172 x 224), 0, 0);
    let (gate, (x, y, width, _)) = (sprite!("klotski/gate", 80 x 14), parts(GATE));
    scene.sprite_between(gate, x - gap, y, x..x + width / 2 - gap);
    scene.sprite_between(gate, x + gap, y, x + width / 2 + gap..x + width);
}

pub fn draw_cao_cao(scene: &mut Scene, corner: Point) {
    draw_piece(scene, Shape::Square, Role::CaoCao, corner);
}

pub fn draw_piece(scene: &mut Scene, shape: Shape, role: Role, corner: Point) {
    let (picture, name_plate) = match (role, shape) {
        (Role::CaoCao, _) => (sprite!("klotski/cao-cao", 80 x 80), Some(rect(14, 63, 52, 14))),
        (Role::Soldier(_), _) => (sprite!("klotski/soldier", 40 x 40), None),
        (Role::General(who), Shape::Vertical) => (portrait(who).0, Some(rect(3, 51, 34, 26))),
        (Role::General(who), _) => (portrait(who).1, Some(rect(43, 7, 34, 26))),
    };
    scene.sprite(picture, corner.x, corner.y);
    if let Some(plate) = name_plate {
        scene.text(name(role), plate.translate(corner), Pen::centre(PAPER));
    }
}

/// Four corners round an area, which show against any picture.
pub fn draw_brackets(scene: &mut Scene, area: Rectangle, colour: Rgb565) {
    const ARM: i32 = 11;
    let (x, y, width, height) = parts(area.offset(1));
    let arms = |start, length| [(start, start), (start + length - ARM, start + length - 3)];
    for (margin, colour) in [(1, NIGHT), (0, colour)] {
        for (long_x, thin_x) in arms(x, width) {
            for (long_y, thin_y) in arms(y, height) {
                scene.fill(rect(long_x, thin_y, ARM, 3).offset(margin), colour);
                scene.fill(rect(thin_x, long_y, 3, ARM).offset(margin), colour);
            }
        }
    }
}

pub fn thumbnail_colour(shape: Shape) -> Rgb565 {
    match shape {
        Shape::Square => VERMILION,
        Shape::Horizontal => hex(0x4FA86F),
        Shape::Vertical => hex(0x5588CC),
        Shape::Soldier => hex(0xD0A860),
    }
}

/// A board in small, with cells of this side and a pixel of wall round them.
pub fn draw_thumbnail(scene: &mut Scene, board: Option<Board>, corner: Point, cell: i32) {
    let (width, height) = (COLUMNS as i32 * cell + 3, ROWS as i32 * cell + 2);
    scene.plate(rect(corner.x, corner.y, width, height), NIGHT, FADED);
    scene.fill(rect(corner.x + cell + 2, corner.y + height - 1, 2 * cell - 1, 1), GOLD);
    for Piece { shape, anchor } in board.into_iter().flat_map(Board::pieces) {
        let [x, y, width, height] = [anchor.column(), anchor.row(), shape.width(), shape.height()]
            .map(|cells| cells as i32 * cell);
        let area = rect(x + 2, y + 1, width - 1, height - 1);
        scene.fill(area.translate(corner), thumbnail_colour(shape));
    }
}
