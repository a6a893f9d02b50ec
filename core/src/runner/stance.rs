//! The part of a runner that decides its future, small enough to index a table.

use super::{Action, FULL_ENERGY, LANES, Runner, Tile};

const POWER_UP_ENERGY: u32 = 20;

/// From the top bit down: energy, lane, and whether it is streaking.
#[derive(Clone, Copy)]
pub struct Stance(pub u32);

impl Stance {
    pub const BITS: u32 = 10;
    /// Every stance's number is below this.
    pub const LIMIT: usize = (FULL_ENERGY as usize + 1) << 3;

    pub fn new(lane: usize, energy: u32, is_streaking: bool) -> Self {
        Self(energy << 3 | (lane as u32) << 1 | u32::from(is_streaking))
    }

    pub fn of(runner: Runner) -> Self {
        let lane = usize::from(runner.lane).min(LANES - 1);
        Self::new(lane, runner.energy.min(FULL_ENERGY).into(), runner.is_streaking)
    }

    pub fn lane(self) -> usize {
        (self.0 >> 1 & 3) as usize
    }

    pub fn energy(self) -> u32 {
        self.0 >> 3
    }

    pub fn is_streaking(self) -> bool {
        self.0 & 1 == 1
    }

    pub fn lane_after(self, action: Action) -> Option<usize> {
        match action {
            Action::Up => self.lane().checked_sub(1),
            Action::Down => Some(self.lane() + 1).filter(|&lane| lane < LANES),
            _ => Some(self.lane()),
        }
    }

    /// The cheapest action that gets into a cell of the next column without a crash.
    ///
    /// The only others are jumping and sliding over nothing, which leave less energy than staying.
    #[inline(always)]
    pub fn way_into(self, lane: usize, tile: Tile) -> Option<Action> {
        match (lane as isize - self.lane() as isize, tile) {
            (0, Tile::Ground) => Some(Action::Jump),
            (0, Tile::Air) => Some(Action::Slide),
            (0, _) => Some(Action::Stay),
            (_, Tile::Ground | Tile::Air) => None,
            (-1, _) => Some(Action::Up),
            (1, _) => Some(Action::Down),
            _ => None,
        }
    }

    /// Pays for an action that does not crash, and enters its cell. `None` is exhaustion.
    #[inline(always)]
    pub fn enter(self, action: Action, lane: usize, tile: Tile, streak_cost: u8) -> Option<Self> {
        let is_effort = action != Action::Stay;
        let surcharge = if is_effort && self.is_streaking() { streak_cost.into() } else { 0 };
        let mut energy = self.energy().saturating_sub(u32::from(action.cost()) + surcharge);
        if tile == Tile::PowerUp {
            energy = (energy + POWER_UP_ENERGY).min(FULL_ENERGY.into());
        }
        (energy > 0).then(|| Self::new(lane, energy, is_effort))
    }

    /// Goes into a cell in the cheapest way, if there is one that the runner survives.
    #[inline(always)]
    pub fn reach(self, lane: usize, tile: Tile, streak_cost: u8) -> Option<(Action, Self)> {
        let action = self.way_into(lane, tile)?;
        Some((action, self.enter(action, lane, tile, streak_cost)?))
    }
}
