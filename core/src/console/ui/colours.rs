//! Ink, lacquer, gold and paper.

use embedded_graphics::pixelcolor::Rgb565;

pub const fn hex(rgb: u32) -> Rgb565 {
    Rgb565::new((rgb >> 19) as u8, (rgb >> 10) as u8 & 0x3F, (rgb >> 3) as u8 & 0x1F)
}

pub const NIGHT: Rgb565 = hex(0x0E0A12);
pub const INK: Rgb565 = hex(0x1B1420);
pub const PANEL: Rgb565 = hex(0x2B1D24);
pub const RULE: Rgb565 = hex(0x54393A);
pub const FADED: Rgb565 = hex(0x75625C);
pub const MUTED: Rgb565 = hex(0xB8A088);
pub const PAPER: Rgb565 = hex(0xF3E3BD);
pub const LACQUER: Rgb565 = hex(0x7A1F1F);
pub const VERMILION: Rgb565 = hex(0xC8372D);
pub const CORAL: Rgb565 = hex(0xFF8A70);
pub const GOLD: Rgb565 = hex(0xE8B84A);
pub const JADE: Rgb565 = hex(0x6FDFA0);
pub const SKY: Rgb565 = hex(0x78B4F0);
pub const WHITE: Rgb565 = hex(0xFFFFFF);
