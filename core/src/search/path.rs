//! Turns what a search remembers into the caller's path.

use heapless::VecView;

use super::{Extent, Outcome, Puzzle};

/// Sizes the path for a solution, with the start in every place. False if it is too short.
pub fn reserve<S: Copy>(path: &mut VecView<S>, start: S, moves: u32, extent: Extent) -> bool {
    let wanted = match extent {
        Extent::WholePath => moves,
        Extent::FirstMove => moves.min(1),
    };
    path.clear();
    path.resize(wanted as usize + 1, start).is_ok()
}

/// Writes a line of ancestors, given as keys with the distance to the next, from depth `depth`
/// back to the root. A state also fills the gap after it, so a gap shows as a repeat.
pub fn write<P: Puzzle>(
    puzzle: &P,
    path: &mut [P::State],
    mut depth: usize,
    ancestors: impl Iterator<Item = (u64, u8)>,
) {
    let mut end = depth + 1;
    for (key, gap) in ancestors {
        let known = end.min(path.len());
        path[depth.min(known)..known].fill(puzzle.state(key));
        (end, depth) = (depth, depth.saturating_sub(gap.into()));
    }
}

/// Replaces each state by the one of its symmetric twins that the path really reaches from `start`.
pub fn orient<P: Puzzle>(puzzle: &P, start: P::State, path: &mut [P::State]) {
    let mut previous = start;
    let mut states = path.iter_mut();
    if let Some(first) = states.next() {
        *first = start;
    }
    for state in states {
        let key = puzzle.key(*state);
        puzzle.successors(previous, |next| {
            if puzzle.key(next) == key {
                *state = next;
            }
        });
        previous = *state;
    }
}

/// Fills the path from the keys of a solution, goal first.
pub fn recover<P: Puzzle>(
    puzzle: &P,
    start: P::State,
    moves: u32,
    extent: Extent,
    path: &mut VecView<P::State>,
    ancestors: impl Iterator<Item = u64>,
) -> Outcome {
    if !reserve(path, start, moves, extent) {
        return Outcome::OutOfMemory;
    }
    write(puzzle, path, moves as usize, ancestors.map(|key| (key, 1)));
    orient(puzzle, start, path);
    Outcome::Solved { moves }
}

/// Leaves no part of a path behind a search that has failed.
pub fn clear_unless_solved<S>(path: &mut VecView<S>, outcome: Option<Outcome>) {
    if outcome.is_some_and(|outcome| outcome.moves().is_none()) {
        path.clear();
    }
}
