//! What a puzzle tells the searches.

/// The most states that a search hands to [`Puzzle::expand`] at once.
pub const BATCH: usize = 32;

/// A puzzle whose moves all cost one and can all be taken back.
///
/// Four methods make a puzzle solvable. [`lower_bound`](Self::lower_bound) and
/// [`expand`](Self::expand) only make it faster.
pub trait Puzzle {
    /// A position.
    type State: Copy;

    /// Packs a state into a number of its own, with no [note](Self::note_bits).
    ///
    /// States that a symmetry of the puzzle maps to each other may share a key. They are then
    /// searched as one, and the path still comes back as real moves from the real start.
    fn key(&self, state: Self::State) -> u64;

    /// Unpacks a key, with or without a note, into any one of the states that have it.
    fn state(&self, key: u64) -> Self::State;

    /// Whether the puzzle is solved.
    fn is_goal(&self, state: Self::State) -> bool;

    /// Visits every state that is one move away, in the same order each time.
    fn successors(&self, state: Self::State, visit: impl FnMut(Self::State));

    /// A number of moves that solving `state` takes at least.
    ///
    /// It must be zero at a goal, equal for states that share a key, and change by at most one
    /// with each move. Otherwise a search's answer may be wrong.
    fn lower_bound(&self, _state: Self::State) -> u32 {
        0
    }

    /// Visits every successor of a batch of at most [`BATCH`] keys.
    ///
    /// This is the hot path of every search. Override it to derive a successor's key and detour
    /// from its parent's, or to share work across the batch. No parent is a goal, and their
    /// notes may be overwritten.
    ///
    /// A parent's note, if it has one, comes from the last move of a shortest path to it. With
    /// that, successors may be left out, so long as each is sure to be reached no later from
    /// another parent. If one detour is `wanted`, those with another may be left out too.
    #[inline]
    fn expand(&self, parents: &mut [u64], wanted: Option<u32>, mut visit: impl FnMut(Successor)) {
        for (parent, &key) in parents.iter().enumerate() {
            let state = self.state(key);
            let bound = self.lower_bound(state);
            self.successors(state, |next| {
                let detour = detour(bound, self.lower_bound(next));
                if wanted.is_none_or(|wanted| wanted == detour) {
                    visit(Successor { key: self.key(next), detour, parent });
                }
            });
        }
    }

    /// The bits of a key's low word that [`expand`](Self::expand) may use for a note to itself.
    ///
    /// A search may keep the note with the key or drop it, and ignores it when it compares keys.
    fn note_bits(&self) -> u32 {
        0
    }

    /// Called before a search of states like `start`, for a puzzle whose keys or moves depend on
    /// something in them that no move changes.
    fn prepare(&mut self, _start: Self::State) {}
}

/// A state one move on from a parent given to [`Puzzle::expand`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Successor {
    /// Its key, with any note.
    pub key: u64,
    /// The move's [`detour`].
    pub detour: u32,
    /// The parent's place in the batch.
    pub parent: usize,
}

/// How much a move adds to the shortest solution that the lower bound allows: 0, 1 or 2.
#[inline(always)]
pub fn detour(bound_before: u32, bound_after: u32) -> u32 {
    bound_after.saturating_add(1).saturating_sub(bound_before).min(2)
}

/// A key with its note taken off.
#[inline(always)]
pub(super) fn bare(key: u64, note_bits: u32) -> u64 {
    key & !u64::from(note_bits)
}

/// Mixes a key into the high bits of a word, with 32-bit multiplies only.
#[inline(always)]
pub(super) fn hash(key: u64) -> usize {
    if usize::BITS == 64 {
        return key.wrapping_mul(0x9E37_79B9_7F4A_7C15) as usize;
    }
    const FACTOR: u32 = 0x9E37_79B1;
    ((key as u32).wrapping_mul(FACTOR) ^ (key >> 32) as u32).wrapping_mul(FACTOR) as usize
}
