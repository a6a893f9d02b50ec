//! Tracks from a seed, a column at a time.

use super::java_random::JavaRandom;
use super::{Column, LANES, Tile};

/// The empty columns at the start and before the finish.
const MARGIN: u32 = 5;

/// The doubles 0.15, 0.25, 0.35 and 0.38, times 2^53 and rounded up, so that comparing is exact.
const THRESHOLDS: [(u64, Tile); 4] = [
    (1_351_079_888_211_149, Tile::Ground),
    (2_251_799_813_685_248, Tile::Air),
    (3_152_519_739_159_347, Tile::Coin),
    (3_422_735_716_801_577, Tile::PowerUp),
];

/// Once in this many columns, an endless track has a power-up in every lane.
const REFILL_SPACING: u8 = 8;
/// In one lane between two refills. With a streak cost of 2, three obstacles and four other cells
/// take at most 19 energy, and a refill leaves at least 20.
const MOST_OBSTACLES: u8 = 3;

fn draw_column(random: &mut JavaRandom) -> Column {
    let mut column = Column::default();
    for cell in &mut column {
        let drawn = random.fraction();
        *cell =
            THRESHOLDS.iter().find(|entry| drawn < entry.0).map_or(Tile::Empty, |entry| entry.1);
    }
    if column.iter().all(|tile| tile.is_obstacle()) {
        column[random.below_three()] = Tile::Empty;
    }
    column
}

/// The columns of the track of a seed, from column 0.
#[derive(Clone, Debug)]
pub struct Seeded {
    random: JavaRandom,
    column: u32,
    length: u32,
}

impl Seeded {
    /// The seed is a Java `long`, of which the low 48 bits count.
    pub fn new(seed: i64, length: u32) -> Self {
        Self { random: JavaRandom::new(seed), column: 0, length }
    }
}

impl Iterator for Seeded {
    type Item = Column;

    fn next(&mut self) -> Option<Column> {
        let left = self.length - self.column;
        if left == 0 {
            return None;
        }
        let is_margin = self.column < MARGIN || left <= MARGIN;
        self.column += 1;
        Some(if is_margin { Column::default() } else { draw_column(&mut self.random) })
    }
}

/// The columns of a track that never ends, from column 0.
///
/// It is drawn like a [`Seeded`] one, but every eighth column is all power-ups, and a runner who
/// gets to one can always get to the next, with any streak cost up to 2. Every column has a lane
/// without an obstacle.
#[derive(Clone, Debug)]
pub struct Endless {
    random: JavaRandom,
    margin_left: u8,
    since_refill: u8,
    /// Since the last refill, by lane.
    obstacles: [u8; LANES],
}

impl Endless {
    /// The seed is a Java `long`, of which the low 48 bits count.
    pub fn new(seed: i64) -> Self {
        let random = JavaRandom::new(seed);
        Self { random, margin_left: MARGIN as u8, since_refill: 0, obstacles: [0; LANES] }
    }
}

impl Iterator for Endless {
    type Item = Column;

    fn next(&mut self) -> Option<Column> {
        if self.margin_left > 0 {
            self.margin_left -= 1;
            return Some(Column::default());
        }
        self.since_refill += 1;
        if self.since_refill == REFILL_SPACING {
            (self.since_refill, self.obstacles) = (0, [0; LANES]);
            return Some([Tile::PowerUp; LANES]);
        }
        let mut column = draw_column(&mut self.random);
        for (tile, count) in column.iter_mut().zip(&mut self.obstacles) {
            *count += u8::from(tile.is_obstacle());
            if tile.is_obstacle() && *count > MOST_OBSTACLES {
                *tile = Tile::Empty;
            }
        }
        Some(column)
    }
}
