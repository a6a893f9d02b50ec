//! Every search against the oracle, in any amount of memory and of work at a time.

use huarong_core::klotski::{Board, Klotski, Metric, Path, Rearrange};
use huarong_core::search::{
    Algorithm, BATCH, Bfs, Extent, GrowingTable, IDA_WORK_LIMIT, Outcome, Search, Solver,
};
use huarong_tests::oracle::{Grid, replay};
use huarong_tests::random;
use proptest::prelude::*;
use proptest::sample::select;

use crate::{KIB, PLENTY, answer, board, buffer, seeded, solve};

/// Uniform within each number of blanks up to five, since crowded boards are the hard ones.
fn boards() -> impl Strategy<Value = Board> {
    (any::<u64>(), 2..=6_usize).prop_map(|(seed, blanks)| {
        random::boards(seed).find(|board| board.blanks().count().min(6) == blanks).unwrap()
    })
}

fn metrics() -> impl Strategy<Value = Metric> {
    select(&Metric::ALL)
}

/// Spread over the magnitudes, from none at all.
fn budgets() -> impl Strategy<Value = usize> {
    (0..=19_u32).prop_flat_map(|bits| 0..1_usize << bits)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_algorithm_agrees_with_the_oracle(start in boards(), metric in metrics()) {
        let expected = answer(Grid::new(start).optimum(metric));
        for algorithm in Algorithm::ALL {
            prop_assert_eq!(solve(algorithm, start, metric, PLENTY).0, expected, "{:?}", algorithm);
        }
        let mut path = Path::new();
        let mut search = Bfs::new(Klotski::new(start, metric), start, Extent::WholePath, GrowingTable::new());
        prop_assert_eq!(search.solve(&mut path), expected);
        prop_assert!(path.is_empty() || replay(start, &path, metric).is_solved());
    }

    #[test]
    fn pausing_changes_nothing(
        start in boards(),
        metric in metrics(),
        algorithm in select(&Algorithm::ALL[..5]),
        bytes in budgets(),
        work in 1..200_u32,
    ) {
        let (mut buffer, mut path, mut whole) = (buffer(bytes), Path::new(), Path::new());
        let puzzle = Klotski::new(start, metric);
        let mut at_once = Solver::with(algorithm, puzzle, start, Extent::WholePath, &mut buffer);
        let expected = (at_once.solve(&mut whole), at_once.progress());

        let mut paused = Solver::with(algorithm, puzzle, start, Extent::WholePath, at_once.release());
        let outcome = loop {
            let before = paused.progress();
            let outcome = paused.advance(work, &mut path);
            let after = paused.progress();
            prop_assert!(after.expanded - before.expanded < u64::from(work) + BATCH as u64);
            prop_assert!(after.at_least >= before.at_least && after.peak_bytes >= before.peak_bytes);
            prop_assert!(expected.0.moves().is_none_or(|moves| after.at_least <= moves));
            if let Some(outcome) = outcome {
                break outcome;
            }
        };
        prop_assert_eq!((outcome, paused.progress()), expected);
        prop_assert_eq!(paused.advance(work, &mut path), Some(outcome));
        prop_assert_eq!(path, whole);
        prop_assert_eq!(paused.release().len(), bytes / 4);
    }

    #[test]
    fn a_hint_is_the_first_move_of_a_shortest_solution(start in boards(), metric in metrics(), bytes in 8 * KIB..160 * KIB) {
        let (mut buffer, mut path) = (buffer(bytes), heapless::Vec::<Board, 2>::new());
        let outcome = Solver::hint(Klotski::new(start, metric), start, &mut buffer).solve(&mut path);
        if outcome != Outcome::OutOfMemory {
            prop_assert_eq!(outcome, solve(Algorithm::Bfs, start, metric, PLENTY).0);
        }
        if let Some(moves @ 1..) = outcome.moves() {
            replay(start, &path, metric);
            prop_assert_eq!(solve(Algorithm::Bfs, path[1], metric, PLENTY).0.moves(), Some(moves - 1));
        }
    }

    #[test]
    fn rearranging_agrees_with_the_oracle(
        start in boards(),
        metric in metrics(),
        algorithm in select(&Algorithm::ALL[..5]),
        walk in prop::collection::vec(any::<prop::sample::Index>(), 0..40),
        bytes in prop_oneof![budgets(), Just(PLENTY)],
    ) {
        let target = walk.iter().fold(start, |board, choice| {
            let mut next = vec![board];
            board.moves(metric, |board| next.push(board));
            *choice.get(&next)
        });
        let (mut buffer, mut path, goal) = (buffer(bytes), Path::new(), Grid::new(target));
        let puzzle = Rearrange { metric, target };
        let outcome = Solver::with(algorithm, puzzle, start, Extent::WholePath, &mut buffer).solve(&mut path);
        if outcome != Outcome::OutOfMemory || bytes == PLENTY {
            prop_assert_eq!(outcome, answer(Grid::new(start).distance(metric, |&grid| grid == goal)));
            prop_assert_eq!(replay(start, &path, metric), goal);
        }
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_budget_gives_the_optimum_or_says_that_it_cannot(
        start in boards(),
        metric in metrics(),
        algorithm in select(&Algorithm::ALL),
        bytes in budgets(),
    ) {
        let (outcome, _) = solve(algorithm, start, metric, bytes);
        if outcome.is_answer() {
            prop_assert_eq!(outcome, solve(Algorithm::Bfs, start, metric, PLENTY).0);
        } else {
            prop_assert!(outcome == Outcome::OutOfMemory || algorithm == Algorithm::Ida);
        }
    }
}

#[test]
fn no_tiny_buffer_is_too_odd() {
    let start = board("..../..../.CC./.CC./.S..");
    for algorithm in Algorithm::ALL {
        let outcomes: Vec<_> =
            (0..1500).map(|words| solve(algorithm, start, Metric::Move, 4 * words).0).collect();
        assert_eq!(outcomes[0], Outcome::OutOfMemory);
        assert_eq!(outcomes[1499], Outcome::Solved { moves: 2 }, "{algorithm:?}");
        assert!(outcomes.iter().all(|outcome| [outcomes[0], outcomes[1499]].contains(outcome)));
    }
}

#[test]
fn a_game_made_for_other_pieces_is_searched_as_well() {
    let boards = ["捷足先登", "..../..../.CC./.CC./.S.."].map(board);
    for (made_for, start) in [(boards[0], boards[1]), (boards[1], boards[0])] {
        for algorithm in Algorithm::ALL {
            let (puzzle, mut buffer) = (Klotski::new(made_for, Metric::Move), buffer(PLENTY));
            let mut solver = Solver::with(algorithm, puzzle, start, Extent::WholePath, &mut buffer);
            let found = (solver.solve(&mut Path::new()), solver.progress());
            assert_eq!(found, solve(algorithm, start, Metric::Move, PLENTY), "{algorithm:?}");
        }
    }
}

#[test]
fn every_algorithm_proves_a_layout_unsolvable() {
    for algorithm in Algorithm::ALL {
        for metric in Metric::ALL {
            assert_eq!(
                solve(algorithm, board("走投无路"), metric, PLENTY).0,
                Outcome::Unsolvable,
                "{algorithm:?}"
            );
        }
    }
}

#[test]
fn frontier_search_recovers_a_path_that_a_star_has_no_room_for() {
    let (start, bytes) = (board("峰回路转"), 64 * KIB);
    for (metric, moves) in Metric::ALL.into_iter().zip([138, 150, 179]) {
        assert_eq!(solve(Algorithm::AStar, start, metric, bytes).0, Outcome::OutOfMemory);
        assert_eq!(solve(Algorithm::Frontier, start, metric, bytes).0, Outcome::Solved { moves });
    }
}

#[test]
fn a_hint_is_less_work_than_the_whole_path() {
    let (start, bytes) = (board("峰回路转"), 64 * KIB);
    let mut buffer = buffer(bytes);
    let mut hint = Solver::hint(Klotski::new(start, Metric::Move), start, &mut buffer);
    assert_eq!(hint.solve(&mut Path::new()), Outcome::Solved { moves: 138 });
    assert!(
        hint.progress().expanded < solve(Algorithm::Auto, start, Metric::Move, bytes).1.expanded
    );
}

#[test]
fn ida_gives_up_at_its_limit() {
    let (outcome, progress) = solve(Algorithm::Ida, board("classic"), Metric::Move, 16 * KIB);
    assert_eq!((outcome, progress.expanded), (Outcome::GaveUp, IDA_WORK_LIMIT));
}

#[test]
fn a_path_that_is_too_short_is_out_of_memory() {
    let start = board("classic");
    for algorithm in Algorithm::ALL {
        let (mut buffer, mut path) = (buffer(PLENTY), heapless::Vec::<Board, 81>::new());
        let puzzle = Klotski::new(start, Metric::Move);
        let outcome =
            Solver::with(algorithm, puzzle, start, Extent::WholePath, &mut buffer).solve(&mut path);
        assert_eq!((outcome, path.len()), (Outcome::OutOfMemory, 0), "{algorithm:?}");
    }
}
