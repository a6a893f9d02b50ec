//! A piece on its way, and 曹操 on his way out.

use embedded_graphics::prelude::Point;
use fixed::types::I16F16;
use heapless::Vec;

use super::art::{CELL, corner};
use crate::console::input::step;
use crate::klotski::{CELLS, Move};

const START_MS: i32 = 60;
const CELL_MS: i32 = 50;
/// The first frame already shows some movement, so that a button feels instant.
const HEAD_START_MS: u32 = 8;

/// How much of `length` has been covered after `ms` of `total_ms`: fast at first, then slowing.
fn eased(length: i32, ms: u32, total_ms: u32) -> i32 {
    let left = I16F16::from_num(total_ms.saturating_sub(ms)) / total_ms.max(1) as i32;
    ((I16F16::ONE - left * left) * length).round().to_num()
}

/// The corners of a move's route, from its start to its end.
pub fn route(played: &Move) -> impl Iterator<Item = Point> {
    let start = corner(played.piece.anchor);
    let turns = played.legs.iter().scan(start, |at, leg| {
        *at += step(leg.direction) * (CELL * i32::from(leg.cells));
        Some(*at)
    });
    core::iter::once(start).chain(turns)
}

fn distance(from: Point, to: Point) -> i32 {
    let Point { x, y } = (to - from).abs();
    x + y
}

pub struct Glide {
    route: Vec<Point, { CELLS / 2 + 2 }>,
    length: i32,
    ms: u32,
    total_ms: u32,
}

impl Glide {
    pub fn new(route: impl IntoIterator<Item = Point>, pace: I16F16) -> Self {
        let route: Vec<Point, _> = route.into_iter().take(CELLS / 2 + 2).collect();
        let length: i32 = route.array_windows().map(|&[from, to]| distance(from, to)).sum();
        let total_ms = (pace * (START_MS + CELL_MS * length / CELL)).saturating_to_num();
        Self { route, length, ms: HEAD_START_MS, total_ms }
    }

    /// The time that is left over, once the piece has arrived.
    pub fn tick(&mut self, ms: u32) -> Option<u32> {
        self.ms = self.ms.saturating_add(ms);
        self.ms.checked_sub(self.total_ms)
    }

    /// `None` at the end.
    pub fn corner(&self) -> Option<Point> {
        let mut covered = eased(self.length, self.ms, self.total_ms);
        self.route.array_windows().find_map(|&[from, to]| {
            let (leg, on_leg) = (distance(from, to), covered);
            covered -= leg;
            (on_leg < leg).then(|| from + (to - from) * on_leg / leg)
        })
    }
}

/// The gate opens, and then 曹操 rides out through it.
#[derive(Clone, Copy, Default)]
pub struct Escape {
    ms: u32,
}

impl Escape {
    const GATE_MS: u32 = 350;
    const RIDE_MS: u32 = 500;
    const AFTER_MS: u32 = 200;
    /// Far enough to be out of sight.
    const RIDE: i32 = 100;

    pub fn tick(&mut self, ms: u32) {
        self.ms = self.ms.saturating_add(ms);
    }

    pub fn is_over(self) -> bool {
        self.ms >= Self::GATE_MS + Self::RIDE_MS + Self::AFTER_MS
    }

    pub fn gate_gap(self) -> i32 {
        eased(CELL, self.ms, Self::GATE_MS)
    }

    /// He gathers speed, which is slowing down played backwards.
    pub fn ridden(self) -> i32 {
        let left_ms = (Self::GATE_MS + Self::RIDE_MS).saturating_sub(self.ms);
        Self::RIDE - eased(Self::RIDE, left_ms, Self::RIDE_MS)
    }
}
