//! What the neural agent's network learns from: choices, each with its exact worth.

use huarong_core::runner::{
    Action, Column, FULL_ENERGY, LANES, Runner, SIGHT, Seeded, Situation, network,
};

/// Training tracks have seeds from here up, far from those that agents are measured on.
const FIRST_TRACK_SEED: i64 = 1 << 40;
/// The empty columns at each end of a seeded track.
const MARGIN: usize = 5;

/// SplitMix64, written out so that no crate's update can change the weights.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, limit: u32) -> u32 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        (((mixed >> 32) * u64::from(limit)) >> 32) as u32
    }
}

/// One action that the runner could take.
pub struct Choice {
    pub network: usize,
    pub inputs: heapless::Vec<usize, { SIGHT * LANES }>,
    /// The energy that the best play gains from there to the last column in sight.
    pub gain: f32,
}

/// The sensible choices of a random runner before a random stretch of track.
pub fn draw(random: &mut Random) -> Vec<Choice> {
    let seed = FIRST_TRACK_SEED + i64::from(random.below(u32::MAX));
    let ahead: Vec<Column> = Seeded::new(seed, u32::MAX).skip(MARGIN).take(SIGHT).collect();
    let runner = Runner {
        lane: random.below(LANES as u32) as u8,
        energy: 1 + random.below(FULL_ENERGY.into()) as u8,
        is_streaking: random.below(4) == 0,
        ..Runner::START
    };
    // The console's two streak costs.
    let streak_cost = 2 * random.below(2) as u8;
    let situation = Situation { runner, ahead: &ahead, streak_cost };
    let choice = |after: Runner| {
        let mut inputs = heapless::Vec::new();
        let network = network::inputs(&situation, after, |input| inputs.extend([input]));
        let gain = best_energy(after, &ahead[1..], streak_cost) - i32::from(after.energy);
        Choice { network, inputs, gain: gain as f32 }
    };
    successors(runner, ahead[0], streak_cost).map(choice).collect()
}

/// The runner in each lane that it can get to, by the cheapest way.
fn successors(runner: Runner, next: Column, streak_cost: u8) -> impl Iterator<Item = Runner> {
    let step = move |action| runner.step(action, next, streak_cost).ok();
    let ahead = [Action::Stay, Action::Jump, Action::Slide].into_iter().find_map(step);
    let sideways = [Action::Up, Action::Down].into_iter().filter(move |&action| runner.can(action));
    ahead.into_iter().chain(sideways.filter_map(step))
}

/// The most energy that can be left after the columns, or minus how many cannot be reached.
fn best_energy(start: Runner, columns: &[Column], streak_cost: u8) -> i32 {
    // The fittest runner of each lane, with a streak and without.
    let mut fittest = [None; 2 * LANES];
    fittest[0] = Some(start);
    for (tick, &column) in columns.iter().enumerate() {
        for runner in std::mem::take(&mut fittest).into_iter().flatten() {
            successors(runner, column, streak_cost).for_each(|after| {
                let slot = &mut fittest[usize::from(2 * after.lane + u8::from(after.is_streaking))];
                if slot.is_none_or(|rival| rival.energy < after.energy) {
                    *slot = Some(after);
                }
            });
        }
        if fittest.iter().all(Option::is_none) {
            return tick as i32 - columns.len() as i32;
        }
    }
    fittest.iter().flatten().map(|runner| runner.energy.into()).max().unwrap_or(0)
}
