//! Klotski written the obvious way, on a grid of letters, with `pathfinding`'s searches.
//!
//! It shares no code with the solver: boards come in as the text that the product prints.

use std::fmt::Display;

use huarong_core::klotski::Metric;
use pathfinding::prelude::{bfs, bfs_reach};

const DIRECTIONS: [(i8, i8); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
const BLANK: u8 = b'.';

/// A piece's letter at its top-left cell, in lower case at its others, and dots for blanks.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Grid([[u8; 4]; 5]);

fn cells(letter: u8, (row, column): (i8, i8)) -> impl Iterator<Item = (i8, i8)> {
    let (height, width) = match letter {
        b'C' => (2, 2),
        b'V' => (2, 1),
        b'H' => (1, 2),
        _ => (1, 1),
    };
    (0..height).flat_map(move |down| (0..width).map(move |right| (row + down, column + right)))
}

fn every_cell() -> impl Iterator<Item = (i8, i8)> {
    (0..5).flat_map(|row| (0..4).map(move |column| (row, column)))
}

impl Grid {
    /// Reads anything that displays as a shape grid.
    pub fn new(shape_grid: impl Display) -> Self {
        let mut grid = Self([[BLANK; 4]; 5]);
        for (at, letter) in every_cell().zip(shape_grid.to_string().replace('/', "").bytes()) {
            if letter != BLANK && grid.get(at) == Some(BLANK) {
                grid.put(letter, at);
            }
        }
        grid
    }

    fn get(&self, (row, column): (i8, i8)) -> Option<u8> {
        self.0.get(row as usize)?.get(column as usize).copied()
    }

    fn put(&mut self, letter: u8, at: (i8, i8)) {
        for cell in cells(letter, at) {
            self.0[cell.0 as usize][cell.1 as usize] =
                if cell == at { letter } else { letter.to_ascii_lowercase() };
        }
    }

    /// Whether the 2x2 is at the exit.
    pub fn is_solved(&self) -> bool {
        self.0[3][1] == b'C'
    }

    /// Every grid one unit of the metric away.
    pub fn successors(&self, metric: Metric) -> Vec<Self> {
        let mut successors = Vec::new();
        let mut places = Vec::new();
        for from in every_cell() {
            let Some(letter) = self.get(from).filter(u8::is_ascii_uppercase) else {
                continue;
            };
            let mut lifted = *self;
            cells(letter, from)
                .for_each(|(row, column)| lifted.0[row as usize][column as usize] = BLANK);
            places.clear();
            places.push(from);
            let mut explored = 0;
            while let Some(&at) = places.get(explored) {
                explored += 1;
                for (down, right) in DIRECTIONS {
                    let to = (at.0 + down, at.1 + right);
                    let is_allowed = match metric {
                        Metric::Move => true,
                        Metric::Slide => to.0 == from.0 || to.1 == from.1,
                        Metric::Step => at == from,
                    };
                    if is_allowed
                        && !places.contains(&to)
                        && cells(letter, to).all(|cell| lifted.get(cell) == Some(BLANK))
                    {
                        places.push(to);
                        let mut next = lifted;
                        next.put(letter, to);
                        successors.push(next);
                    }
                }
            }
        }
        successors
    }

    /// The length of a shortest path to a grid that passes the test.
    pub fn distance(&self, metric: Metric, is_goal: impl Fn(&Self) -> bool) -> Option<u32> {
        bfs(self, |grid| grid.successors(metric), is_goal).map(|path| path.len() as u32 - 1)
    }

    /// The length of a shortest solution.
    pub fn optimum(&self, metric: Metric) -> Option<u32> {
        self.distance(metric, Self::is_solved)
    }

    /// Every grid that moves lead to.
    pub fn group(&self) -> impl Iterator<Item = Self> + use<> {
        bfs_reach(*self, |grid| grid.successors(Metric::Step))
    }
}

/// Checks that a path begins at `start` and that each entry is one unit from the last.
/// Returns its last grid.
#[track_caller]
pub fn replay(start: impl Display, path: &[impl Display], metric: Metric) -> Grid {
    let grids: Vec<Grid> = path.iter().map(Grid::new).collect();
    assert_eq!(grids.first(), Some(&Grid::new(&start)), "the path begins at {start}");
    for (number, pair) in (1..).zip(grids.windows(2)) {
        assert!(
            pair[0].successors(metric).contains(&pair[1]),
            "{} {number} from {start} is legal",
            metric.name()
        );
    }
    grids[grids.len() - 1]
}
