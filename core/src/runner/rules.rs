//! What a tick does.

use super::stance::Stance;

/// Lane 0 is at the top.
pub const LANES: usize = 3;
/// The energy at the start, and the most that there can be.
pub const FULL_ENERGY: u8 = 100;
pub(super) const COIN_SCORE: u32 = 10;

/// What is in a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Tile {
    /// Nothing.
    #[default]
    Empty,
    /// An obstacle that only a jump passes.
    Ground,
    /// An obstacle that only a slide passes.
    Air,
    /// Scores 10.
    Coin,
    /// Adds 20 energy.
    PowerUp,
}

impl Tile {
    /// Every tile.
    pub const ALL: [Self; 5] = [Self::Empty, Self::Ground, Self::Air, Self::Coin, Self::PowerUp];

    /// Its letter in a track file.
    pub fn symbol(self) -> char {
        b".GACP"[self as usize].into()
    }

    /// The tile of a letter in either case.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL.into_iter().find(|tile| tile.symbol() == symbol.to_ascii_uppercase())
    }

    /// Whether a runner can crash into it.
    pub fn is_obstacle(self) -> bool {
        matches!(self, Self::Ground | Self::Air)
    }
}

/// The cells of all lanes at one distance from the start.
pub type Column = [Tile; LANES];

/// What the runner does in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Action {
    /// Runs on.
    Stay,
    /// Passes a ground obstacle.
    Jump,
    /// Passes an air obstacle.
    Slide,
    /// Changes to the lane above.
    Up,
    /// Changes to the lane below.
    Down,
}

impl Action {
    /// Every action, in the order that breaks ties.
    pub const ALL: [Self; 5] = [Self::Stay, Self::Jump, Self::Slide, Self::Up, Self::Down];

    /// Its letter in a written run.
    pub fn symbol(self) -> char {
        b".JSUD"[self as usize].into()
    }

    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        ["stay", "jump", "slide", "up", "down"][self as usize]
    }

    /// The energy that it takes, before any streak cost.
    pub fn cost(self) -> u8 {
        [1, 3, 3, 4, 4][self as usize]
    }
}

/// How a run ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Ending {
    /// The runner survived the last column.
    Finished,
    /// It hit an obstacle.
    Crashed,
    /// It ran out of energy.
    Exhausted,
}

impl Ending {
    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        ["finished", "crashed", "exhausted"][self as usize]
    }
}

/// The runner between two ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Runner {
    /// The column that it is in.
    pub column: u32,
    /// The lane that it is in. One that is off the track counts as the last.
    pub lane: u8,
    /// More than [`FULL_ENERGY`] counts as that.
    pub energy: u8,
    /// Ten for each coin.
    pub score: u32,
    /// Whether its last action was other than staying, so that another pays the streak cost.
    pub is_streaking: bool,
}

impl Runner {
    /// The runner before the first tick.
    pub const START: Self =
        Self { column: 0, lane: 1, energy: FULL_ENERGY, score: 0, is_streaking: false };

    /// False for an action that leaves the track.
    pub fn can(self, action: Action) -> bool {
        Stance::of(self).lane_after(action).is_some()
    }

    /// One tick into `next`, the column after the runner's.
    ///
    /// An action that leaves the track counts as staying. Column and score saturate.
    pub fn step(self, action: Action, next: Column, streak_cost: u8) -> Result<Runner, Ending> {
        let stance = Stance::of(self);
        let (action, lane) = match stance.lane_after(action) {
            Some(lane) => (action, lane),
            None => (Action::Stay, stance.lane()),
        };
        let tile = next[lane];
        if tile.is_obstacle() && stance.way_into(lane, tile) != Some(action) {
            return Err(Ending::Crashed);
        }
        let after = stance.enter(action, lane, tile, streak_cost).ok_or(Ending::Exhausted)?;
        Ok(self.moved(after, 1, (tile == Tile::Coin).into()))
    }

    pub(super) fn moved(self, stance: Stance, columns: u32, coins: u32) -> Self {
        Self {
            column: self.column.saturating_add(columns),
            lane: stance.lane() as u8,
            energy: stance.energy() as u8,
            score: self.score.saturating_add(coins * COIN_SCORE),
            is_streaking: stance.is_streaking(),
        }
    }
}
