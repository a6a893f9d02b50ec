//! What a caller asks of a search, and what it hears back.

/// How much of the solution to recover.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Extent {
    /// Every state from the start to the goal.
    #[default]
    WholePath,
    /// The start and the state after it: all that a hint needs besides the distance.
    ///
    /// The path needs room for two states only, and a frontier search skips its later passes.
    FirstMove,
}

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Outcome {
    /// The path holds a shortest solution.
    Solved {
        /// The length of the whole solution.
        moves: u32,
    },
    /// No goal can be reached.
    Unsolvable,
    /// The buffer or the path is too small to tell.
    OutOfMemory,
    /// The search reached its work limit. Only IDA* has one.
    GaveUp,
}

impl Outcome {
    /// The length of the solution, if there is one.
    pub fn moves(self) -> Option<u32> {
        match self {
            Self::Solved { moves } => Some(moves),
            _ => None,
        }
    }

    /// Whether the search settled the question, either way.
    pub fn is_answer(self) -> bool {
        matches!(self, Self::Solved { .. } | Self::Unsolvable)
    }

    /// The outcome's name in lower case, with hyphens.
    pub fn name(self) -> &'static str {
        match self {
            Self::Solved { .. } => "solved",
            Self::Unsolvable => "unsolvable",
            Self::OutOfMemory => "out-of-memory",
            Self::GaveUp => "gave-up",
        }
    }
}

/// What a search has done so far. No field ever falls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Progress {
    /// How many times a state's successors were generated, repeats included.
    pub expanded: u64,
    /// The most of the buffer in use at once, whole tables included.
    pub peak_bytes: usize,
    /// No solution is shorter than this.
    pub at_least: u32,
}

impl Progress {
    /// The figures of this pass and a later one in the same buffer.
    pub(super) fn followed_by(self, later: Self) -> Self {
        Self {
            expanded: self.expanded + later.expanded,
            peak_bytes: self.peak_bytes.max(later.peak_bytes),
            at_least: self.at_least.max(later.at_least),
        }
    }
}
