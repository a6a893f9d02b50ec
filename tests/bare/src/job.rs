//! What the emulator and the programs tell each other. All of them compile this file.

use huarong_core::runner::Agent;

/// Every field is a word, so both processors lay it out alike.
#[repr(C)]
#[derive(Default)]
pub struct Job {
    /// The index in `Metric::ALL`.
    pub metric: u32,
    pub buffer_words: u32,
    /// What to ask of each call.
    pub work: u32,
    /// For the solver, by cell: the index in `Shape::ALL` of the piece anchored there, or more.
    pub shapes: [u32; 20],
    pub is_hint: u32,
    /// For the generator: the least and the greatest optimum.
    pub moves: [u32; 2],
    pub seed: u32,
    /// For the runner: the index in [`AGENTS`], the column and the streak cost.
    pub runner: [u32; 3],
}

/// The columns of the runner's track.
pub const TRACK_LENGTH: usize = 200;
/// The runner's agents that a job can name.
pub const AGENTS: [Agent; 6] = [
    Agent::Rules,
    Agent::Lookahead(5),
    Agent::Lookahead(32),
    Agent::Mcts,
    Agent::Neural,
    Agent::Optimal,
];

#[repr(C)]
pub struct Answer {
    /// Or one of the two constants.
    pub moves: u32,
    pub expanded: u32,
    pub peak_bytes: u32,
    /// The [`digest`] of the path, or of the new level.
    pub digest: u32,
}

pub const UNSOLVABLE: u32 = u32::MAX;
pub const OUT_OF_MEMORY: u32 = u32::MAX - 1;

/// A checksum of boards.
pub fn digest(boards: &[huarong_core::klotski::Board]) -> u32 {
    boards.iter().flat_map(|board| board.pieces()).fold(0, |sum: u32, piece| {
        sum.wrapping_mul(83).wrapping_add(piece.anchor.index() as u32 * 4 + piece.shape as u32)
    })
}
