//! The 8-puzzle's known figures.

use std::sync::Mutex;

use eight_puzzle::{BUFFER_WORDS, EightPuzzle, Path, Tiles, solve};
use huarong_core::search::{
    Algorithm, Bfs, Extent, LentTable, Outcome, Puzzle, Ranked, Ranking, Search, Solver, Unranked,
};

const STATES: u32 = 181_440;
const HARDEST: [[u8; 9]; 2] = [[8, 6, 7, 2, 5, 4, 3, 0, 1], [6, 4, 7, 8, 5, 0, 3, 2, 1]];
const TWO_SWAPPED: [u8; 9] = [1, 2, 3, 4, 5, 6, 8, 7, 0];

static BUFFER: Mutex<[u32; BUFFER_WORDS]> = Mutex::new([0; BUFFER_WORDS]);

fn tiles(cells: [u8; 9]) -> Tiles {
    Tiles::new(cells).unwrap()
}

fn is_move(from: Tiles, to: Tiles) -> bool {
    let mut is_found = false;
    EightPuzzle.successors(from, |next| is_found |= next == to);
    is_found
}

#[test]
fn the_two_hardest_positions_take_31_moves() {
    for start in HARDEST.map(tiles) {
        let mut path = Path::new();
        let outcome = solve(start, &mut *BUFFER.lock().unwrap(), &mut path);
        assert_eq!(outcome, Outcome::Solved { moves: 31 });
        assert_eq!((path[0], path[31]), (start, Tiles::SOLVED));
        assert!(path.windows(2).all(|pair| is_move(pair[0], pair[1])));
    }
}

#[test]
fn two_tiles_cannot_change_places() {
    let mut path = Path::new();
    let outcome = solve(tiles(TWO_SWAPPED), &mut *BUFFER.lock().unwrap(), &mut path);
    assert_eq!((outcome, path.len()), (Outcome::Unsolvable, 0));
}

#[test]
fn a_position_reaches_half_of_all() {
    let mut buffer = vec![0; 1 << 20];
    let table = LentTable::new(&mut buffer);
    let mut search = Bfs::new(EightPuzzle, tiles(TWO_SWAPPED), Extent::WholePath, table);
    assert_eq!(search.solve(&mut Path::new()), Outcome::Unsolvable);
    assert_eq!(search.progress().expanded, u64::from(STATES));
}

#[test]
fn every_position_has_a_rank_of_its_own() {
    for start in [Tiles::SOLVED, tiles(TWO_SWAPPED)] {
        let ranking = EightPuzzle.ranking(start, &mut []).unwrap();
        let key = EightPuzzle.key(start);
        assert_eq!((ranking.count(), ranking.unrank(&[], ranking.rank(&[], key))), (STATES, key));
        assert!((0..STATES).all(|rank| ranking.rank(&[], ranking.unrank(&[], rank)) == rank));
    }
}

#[test]
fn too_small_a_buffer_gives_no_answer() {
    for start in [HARDEST[0], TWO_SWAPPED].map(tiles) {
        let mut path = Path::new();
        assert_eq!((solve(start, &mut [0; 256], &mut path), path.len()), (Outcome::OutOfMemory, 0));
    }
}

#[test]
fn only_the_two_bit_search_needs_the_ranking() {
    let (start, mut buffer) = (tiles(HARDEST[0]), vec![0; 1 << 20]);
    for algorithm in Algorithm::ALL {
        let puzzle = Unranked(EightPuzzle);
        let mut solver = Solver::with(algorithm, puzzle, start, Extent::WholePath, &mut buffer);
        let expected = (algorithm != Algorithm::TwoBit).then_some(31);
        assert_eq!(solver.solve(&mut Path::new()).moves(), expected, "{algorithm:?}");
    }
}
