//! The conquest's pictures and colours.

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::Point;

use super::chart::CITY;
use crate::console::gfx::{Scene, sprite};
use crate::console::ui::colours::hex;
use crate::console::ui::icons::Icon;

/// Each sheet has a city in every one of the colours, and then a white one.
pub static TOWNS: Icon = sprite!("conquest/cities", 120 x 13);
pub static CAPITALS: Icon = sprite!("conquest/capitals", 120 x 13);
pub static CUT_OFF: Icon = sprite!("conquest/starving", 120 x 13);
pub const FLASH: u8 = 7;

pub static KEY: Icon = sprite!("conquest/key", 9 x 9);
pub static FAMINE: Icon = sprite!("conquest/famine", 9 x 9);
pub static CUT: Icon = sprite!("conquest/cut", 9 x 9);
pub static SWORD: Icon = sprite!("conquest/sword", 9 x 9);
pub static TROOPS: Icon = sprite!("conquest/troops", 11 x 11);
pub static GRAIN: Icon = sprite!("conquest/grain", 11 x 11);
pub static WALL: Icon = sprite!("conquest/wall", 11 x 11);
pub static MARCH: Icon = sprite!("conquest/march", 11 x 11);
pub static HILLS: Icon = sprite!("conquest/hills", 22 x 11);
pub static WOODS: Icon = sprite!("conquest/woods", 16 x 11);
pub static ADVISER: Icon = sprite!("conquest/adviser", 26 x 26);
pub static LOBBY: Icon = sprite!("conquest/lobby", 88 x 100);
pub static VICTORY: Icon = sprite!("conquest/victory", 120 x 56);
pub static DEFEAT: Icon = sprite!("conquest/defeat", 120 x 56);

/// For each colour, its light shade and the dark one of its land.
const SHADES: [[Rgb565; 2]; 7] = [
    [hex(0x4FC870), hex(0x1D4A30)],
    [hex(0x6AA8F8), hex(0x203A68)],
    [hex(0xF8705C), hex(0x642422)],
    [hex(0xE8C84A), hex(0x584A1C)],
    [hex(0xC088F0), hex(0x462A66)],
    [hex(0x4FD8D0), hex(0x1A4E50)],
    [hex(0x9A8C80), hex(0x3A3032)],
];

/// Dull enough for a name to be read on it.
pub const SUPPLY: Rgb565 = hex(0xB07C20);

pub fn light(colour: u8) -> Rgb565 {
    SHADES[usize::from(colour) % SHADES.len()][0]
}

pub fn dark(colour: u8) -> Rgb565 {
    SHADES[usize::from(colour) % SHADES.len()][1]
}

pub fn draw_city(scene: &mut Scene, sheet: Icon, colour: u8, middle: Point) {
    let Point { x, y } = middle - CITY / 2;
    scene.sprite_between(sheet, x - CITY.x * i32::from(colour), y, x..x + CITY.x);
}

pub fn draw_centred(scene: &mut Scene, picture: Icon, middle: Point) {
    scene.sprite(picture, middle.x - picture.width / 2, middle.y - picture.height / 2);
}
