//! The searches on a puzzle that is not Klotski: a maze, whose paths run to thousands of moves.

use huarong_core::search::{Algorithm, Extent, Outcome, Puzzle, Ranked, Ranking, Search, Solver};
use pathfinding::prelude::bfs;
use proptest::prelude::*;
use proptest::sample::select;

use crate::{KIB, answer, buffer, seeded};

const SIDE: u32 = 64;

/// From cell 0 to the opposite corner.
#[derive(Clone, Debug)]
struct Maze {
    is_wall: Vec<bool>,
    is_guided: bool,
}

impl Maze {
    /// Every other row is a wall with a gap at alternate ends, and a few more gaps at random.
    fn winding(gaps: &[u32], is_guided: bool) -> Self {
        let is_wall = |cell| {
            let (row, column) = (cell / SIDE, cell % SIDE);
            row % 2 == 1
                && row < SIDE - 1
                && column != if row % 4 == 1 { SIDE - 1 } else { 0 }
                && !gaps.contains(&cell)
        };
        Self { is_wall: (0..SIDE * SIDE).map(is_wall).collect(), is_guided }
    }

    fn neighbours(&self, cell: u32) -> impl Iterator<Item = u32> + use<'_> {
        let beside = [cell.wrapping_sub(1), cell + 1]
            .into_iter()
            .filter(move |next| next / SIDE == cell / SIDE);
        beside
            .chain([cell.wrapping_sub(SIDE), cell + SIDE])
            .filter(|&next| self.is_wall.get(next as usize) == Some(&false))
    }
}

impl Puzzle for &Maze {
    type State = u32;

    fn key(&self, cell: u32) -> u64 {
        cell.into()
    }

    fn state(&self, key: u64) -> u32 {
        key as u32
    }

    fn is_goal(&self, cell: u32) -> bool {
        cell == SIDE * SIDE - 1
    }

    fn successors(&self, cell: u32, visit: impl FnMut(u32)) {
        self.neighbours(cell).for_each(visit);
    }

    fn lower_bound(&self, cell: u32) -> u32 {
        if self.is_guided { 2 * (SIDE - 1) - cell / SIDE - cell % SIDE } else { 0 }
    }
}

struct ByCell;

impl Ranking for ByCell {
    fn count(&self) -> u32 {
        SIDE * SIDE
    }

    fn rank(&self, _: &[u32], key: u64) -> u32 {
        key as u32
    }

    fn unrank(&self, _: &[u32], rank: u32) -> u64 {
        rank.into()
    }
}

impl Ranked for &Maze {
    type Ranking = ByCell;

    fn ranking(&self, _: u32, _: &mut [u32]) -> Option<ByCell> {
        Some(ByCell)
    }

    fn has_strong_bound(&self) -> bool {
        self.is_guided
    }
}

fn mazes() -> impl Strategy<Value = Maze> {
    let winding = (prop::collection::vec(0..SIDE * SIDE, 0..30), any::<bool>())
        .prop_map(|(gaps, is_guided)| Maze::winding(&gaps, is_guided));
    let scattered = (any::<u64>(), any::<bool>()).prop_map(|(seed, is_guided)| {
        let mut rng = fastrand::Rng::with_seed(seed);
        Maze {
            is_wall: (0..SIDE * SIDE).map(|cell| cell > 0 && rng.u8(..4) == 0).collect(),
            is_guided,
        }
    });
    prop_oneof![winding, scattered]
}

fn solve(maze: &Maze, algorithm: Algorithm, bytes: usize) -> Outcome {
    let (mut buffer, mut path) = (buffer(bytes), heapless::Vec::<u32, 4096>::new());
    let outcome = Solver::with(algorithm, maze, 0, Extent::WholePath, &mut buffer).solve(&mut path);
    if let Some(moves) = outcome.moves() {
        assert_eq!(
            (path[0], path.len(), path[moves as usize]),
            (0, moves as usize + 1, SIDE * SIDE - 1)
        );
        assert!(path.windows(2).all(|pair| maze.neighbours(pair[0]).any(|next| next == pair[1])));
    }
    outcome
}

#[test]
fn a_path_far_longer_than_the_buffer_is_recovered() {
    for is_guided in [false, true] {
        assert_eq!(
            solve(&Maze::winding(&[], is_guided), Algorithm::Frontier, 4 * KIB),
            Outcome::Solved { moves: 31 * 63 + 63 }
        );
    }
}

#[test]
fn a_corridor_is_solved_in_the_room_of_a_few_states() {
    let outcome = solve(&Maze::winding(&[], false), Algorithm::Auto, 48);
    assert_eq!(outcome, Outcome::Solved { moves: 31 * 63 + 63 });
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_algorithm_finds_the_shortest_way(maze in mazes(), algorithm in select(&Algorithm::ALL), bytes in prop_oneof![0..8 * KIB, Just(512 * KIB)]) {
        let shortest = bfs(&0, |&cell| maze.neighbours(cell), |&cell| cell == SIDE * SIDE - 1);
        let outcome = solve(&maze, algorithm, bytes);
        if outcome.is_answer() || bytes == 512 * KIB && algorithm != Algorithm::Ida {
            prop_assert_eq!(outcome, answer(shortest.map(|path| path.len() as u32 - 1)));
        }
    }
}
