//! Rasterises the fonts into the table that `console::gfx::font` reads.

use std::collections::BTreeSet;
use std::error::Error;
use std::fs;
use std::path::Path;

use ab_glyph::{Font, FontVec, ScaleFont, point};

/// The first that has a character draws it. The second is there to complete GB2312.
const FILES: [&str; 2] = ["fonts/fusion-pixel-12px.woff2", "fonts/noto-sans-cjk-subset.woff2"];
const SIDE: usize = 12;
/// The font's own is as wide as a letter, which a small screen cannot spare.
const SPACE: u8 = 4;
/// From the highest row that a glyph may use.
const BASELINE: f32 = 14.0;
const LOWEST_TOP: f32 = 6.0;
/// Under a half, so that thin strokes which straddle two pixels survive.
const LEAST_COVER: f32 = 0.4;

pub fn write(out: &Path) -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=fonts");
    let mut fonts = Vec::new();
    for file in FILES {
        let bytes = wuff::decompress_woff2(&fs::read(file)?)
            .map_err(|error| format!("{file}: {error:?}"))?;
        fonts.push(FontVec::try_from_vec(bytes)?);
    }
    let mut table = Vec::new();
    for symbol in repertoire() {
        if let Some(font) = fonts.iter().find(|font| font.glyph_id(symbol).0 != 0) {
            table.extend((symbol as u16).to_le_bytes());
            table.extend(glyph(font, symbol));
        }
    }
    Ok(fs::write(out.join("font.bin"), table)?)
}

/// GB2312, the Latin letters, and the typography that word processors add.
fn repertoire() -> BTreeSet<char> {
    let pairs = (0xA1..=0xF7).flat_map(|row| (0xA1..=0xFE).flat_map(move |cell| [row, cell]));
    let pairs: Vec<u8> = pairs.collect();
    let gb2312 = encoding_rs::GBK.decode_without_bom_handling(&pairs).0;
    let is_private = |symbol: &char| ('\u{E000}'..='\u{F8FF}').contains(symbol);
    let latin = (' '..='~').chain('\u{A0}'..='\u{17F}').chain('\u{2010}'..='\u{2026}');
    gb2312.chars().filter(|symbol| !is_private(symbol)).chain(latin).chain(['―', '・']).collect()
}

/// A byte with the top row and the advance, then twelve rows of twelve bits, lowest bit leftmost.
fn glyph(font: &FontVec, symbol: char) -> [u8; 1 + SIDE * SIDE / 8] {
    let em = font.units_per_em().unwrap_or(1000.0);
    let font = font.as_scaled(SIDE as f32 * font.height_unscaled() / em);
    let mut glyph = font.scaled_glyph(symbol);
    glyph.position = point(0.0, BASELINE);
    let advance = font.h_advance(glyph.id).round().min(SIDE as f32) as u8;
    let advance = if symbol == ' ' { SPACE } else { advance };
    let mut lit = Vec::new();
    if let Some(outline) = font.outline_glyph(glyph) {
        let corner = outline.px_bounds().min;
        outline.draw(|x, y, cover| {
            if cover >= LEAST_COVER {
                lit.push((corner.x + x as f32, corner.y + y as f32));
            }
        });
    }
    let top = lit.iter().fold(LOWEST_TOP, |top, &(_, y)| top.min(y)).max(0.0);
    let mut bytes = [0; _];
    bytes[0] = (top as u8) << 4 | advance;
    for (x, y) in lit {
        if [x, y - top].iter().all(|place| (0.0..SIDE as f32).contains(place)) {
            let bit = (y - top) as usize * SIDE + x as usize;
            bytes[1 + bit / 8] |= 1 << (bit % 8);
        }
    }
    bytes
}
