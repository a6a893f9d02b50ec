//! Which parts of the screen have changed.

use embedded_graphics::primitives::Rectangle;

use super::{SIDE, parts, rect};

const TILE: usize = 16;
const ACROSS: usize = SIDE as usize / TILE;

/// The most pixels that one strip has.
pub const STRIP_PIXELS: usize = SIDE as usize * TILE;

/// For each tile, a hash of the shapes that touch it, in their order.
pub struct Tiles([[u32; ACROSS]; ACROSS]);

impl Tiles {
    pub const EMPTY: Self = Self([[1; _]; _]);
    /// What a screen holds before anything is drawn.
    pub const UNKNOWN: Self = Self([[0; _]; _]);

    pub fn add(&mut self, area: Rectangle, hash: u32) {
        let (x, y, width, height) = parts(area);
        let span = |start: i32, length: i32| {
            let [start, end] = [start, start + length].map(|at| at.clamp(0, SIDE as i32) as usize);
            start / TILE..end.div_ceil(TILE)
        };
        for row in &mut self.0[span(y, height)] {
            for tile in &mut row[span(x, width)] {
                *tile = (tile.rotate_left(13) ^ hash).wrapping_mul(0x9E37_79B1);
            }
        }
    }

    /// The first run of tiles that differ from `wanted`, which from now on count as drawn.
    pub fn catch_up(&mut self, wanted: &Self) -> Option<Rectangle> {
        self.0.iter_mut().zip(&wanted.0).enumerate().find_map(|(row, (drawn, wanted))| {
            let start = (0..ACROSS).find(|&tile| drawn[tile] != wanted[tile])?;
            let end = (start..ACROSS).find(|&tile| drawn[tile] == wanted[tile]).unwrap_or(ACROSS);
            drawn[start..end].copy_from_slice(&wanted[start..end]);
            let [x, y, width] = [start, row, end - start].map(|tiles| (tiles * TILE) as i32);
            Some(rect(x, y, width, TILE as i32))
        })
    }
}
