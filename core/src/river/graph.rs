//! The state graph.
//!
//! Every crossing can be rowed back, so one search from the start and one from the goal give two
//! distances for each position, and they say everything: a crossing is optimal if it brings the goal
//! one nearer. Edges are never stored, since the rules give them again.

use super::{Party, Position, River};
use crate::search::{Bfs, Extent, Full, LentTable, Outcome, Puzzle, Search, Table};

/// How many crossings a position is from each end, where there is a way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Distances {
    /// From the start.
    pub from_start: Option<u16>,
    /// To the goal.
    pub to_goal: Option<u16>,
}

/// The river with no goal, so that a search visits all that it can reach.
struct Roaming(River);

impl Puzzle for Roaming {
    type State = Position;

    fn key(&self, position: Position) -> u64 {
        self.0.key(position)
    }

    fn state(&self, key: u64) -> Position {
        self.0.state(key)
    }

    fn is_goal(&self, _: Position) -> bool {
        false
    }

    fn successors(&self, position: Position, visit: impl FnMut(Position)) {
        self.0.successors(position, visit);
    }
}

/// A river's positions and the crossings between them. `D` holds the [`Distances`] of each.
#[derive(Clone, Copy, Debug)]
pub struct Graph<D> {
    river: River,
    distances: D,
}

impl<D: AsRef<[Distances]> + AsMut<[Distances]>> Graph<D> {
    /// Fails if `distances` is shorter than [`River::position_count`], or if the search does not fit
    /// in `buffer`; eight words for each position are enough.
    pub fn explore(river: River, mut distances: D, buffer: &mut [u32]) -> Result<Self, Full> {
        let all = distances.as_mut().get_mut(..river.position_count()).ok_or(Full)?;
        all.fill(Distances::default());
        type Field = fn(&mut Distances) -> &mut Option<u16>;
        let ends: [(_, Field); 2] = [
            (river.start(), |both| &mut both.from_start),
            (river.goal(), |both| &mut both.to_goal),
        ];
        for (end, distance) in ends.into_iter().filter(|&(end, _)| !river.is_lost(end)) {
            let mut search =
                Bfs::new(Roaming(river), end, Extent::WholePath, LentTable::new(buffer));
            if search.solve(&mut heapless::Vec::<_, 0>::new()) != Outcome::Unsolvable {
                return Err(Full);
            }
            let table = search.release();
            let index = |number| river.index(river.state(table.get(number)?.0));
            for (number, (_, parent)) in
                (0..).map_while(|number| Some((number, table.get(number)?)))
            {
                let before = index(parent).and_then(|parent| *distance(&mut all[parent]));
                *distance(&mut all[index(number).ok_or(Full)?]) =
                    Some(before.map_or(0, |before| before + 1));
            }
        }
        Ok(Self { river, distances })
    }

    /// Its rules.
    pub fn river(&self) -> River {
        self.river
    }

    /// Both are `None` for a position that is lost.
    pub fn distances(&self, position: Position) -> Distances {
        self.river
            .index(position)
            .map_or_else(Distances::default, |index| self.distances.as_ref()[index])
    }

    /// The length of a shortest solution, if there is one.
    pub fn crossings(&self) -> Option<u16> {
        self.distances(self.river.start()).to_goal
    }

    /// The positions that can be reached, with how far each is from the start.
    pub fn nodes(&self) -> impl Iterator<Item = (Position, u16)> {
        self.river
            .positions()
            .filter_map(|position| Some((position, self.distances(position).from_start?)))
    }

    /// The crossings between those, each once, from the end that is nearer to the start.
    pub fn edges(&self) -> impl Iterator<Item = (Position, Party, Position)> {
        self.nodes().flat_map(move |(from, depth)| {
            let onward = move |&(_, to): &_| self.distances(to).from_start > Some(depth);
            self.river.crossings(from).filter(onward).map(move |(crew, to)| (from, crew, to))
        })
    }

    /// Whether a shortest solution passes through a position. An edge is on one if both its ends are.
    pub fn is_on_best_route(&self, position: Position) -> bool {
        let Distances { from_start, to_goal } = self.distances(position);
        from_start
            .zip(to_goal)
            .is_some_and(|(behind, ahead)| Some(behind + ahead) == self.crossings())
    }

    /// The crossings that bring the goal one nearer, with where each leads.
    pub fn best_crossings(&self, position: Position) -> impl Iterator<Item = (Party, Position)> {
        let nearer = self.distances(position).to_goal.and_then(|left| left.checked_sub(1));
        let is_best =
            move |&(_, next): &_| nearer.is_some() && self.distances(next).to_goal == nearer;
        self.river.crossings(position).filter(is_best)
    }

    /// How many shortest solutions there are, or `None` if that is 2^128 or more. Fails if `counts`
    /// is shorter than [`River::position_count`].
    pub fn count_solutions(&self, counts: &mut [Option<u128>]) -> Result<Option<u128>, Full> {
        let counts = counts.get_mut(..self.river.position_count()).ok_or(Full)?;
        let Some(crossings) = self.crossings() else { return Ok(Some(0)) };
        let index = |position| self.river.index(position).unwrap_or(0);
        counts[index(self.river.goal())] = Some(1);
        for depth in (0..crossings).rev() {
            let layer =
                self.nodes().filter(|&(node, at)| at == depth && self.is_on_best_route(node));
            for (position, _) in layer {
                let mut onward = self.best_crossings(position).map(|(_, next)| counts[index(next)]);
                counts[index(position)] =
                    onward.try_fold(0_u128, |sum, count| sum.checked_add(count?));
            }
        }
        Ok(counts[index(self.river.start())])
    }
}
