//! What the searches assume of Klotski: its moves, lower bounds, detours and ranks.

use std::collections::HashSet;
use std::hint::black_box;

use huarong_core::klotski::{ANY_BOARD_BYTES, Board, Klotski, Metric, Mix, Rearrange};
use huarong_core::search::{BATCH, Puzzle, Ranked, Ranking, detour};
use huarong_tests::oracle::Grid;
use huarong_tests::random;

use crate::buffer;

fn successors(board: Board, metric: Metric) -> Vec<Board> {
    let mut all = Vec::new();
    board.moves(metric, |next| all.push(next));
    all
}

/// Random boards, and each mix's example, since boards with many blanks are rare at random.
fn boards(count: usize) -> impl Iterator<Item = Board> {
    random::boards(1).take(count).chain(Mix::all().map(Mix::example))
}

#[test]
fn moves_are_the_oracles_each_once() {
    for board in boards(10_000) {
        for metric in Metric::ALL {
            let (ours, theirs) = (successors(board, metric), Grid::new(board).successors(metric));
            assert_eq!(ours.len(), theirs.len(), "{board} {metric:?}");
            assert_eq!(
                ours.iter().map(Grid::new).collect::<HashSet<_>>(),
                theirs.into_iter().collect()
            );
        }
    }
}

#[test]
fn the_lower_bound_is_zero_at_the_exit_and_changes_by_one_at_most() {
    for board in boards(150_000) {
        for metric in Metric::ALL {
            let puzzle = Klotski::new(board, metric);
            let bound = puzzle.lower_bound(board);
            assert_eq!(bound == 0, board.is_solved(), "{board}");
            assert_eq!(bound, puzzle.lower_bound(board.mirrored()), "{board}");
            board.moves(metric, |next| {
                assert!(bound.abs_diff(puzzle.lower_bound(next)) <= 1, "{board} {next} {metric:?}")
            });
        }
    }
}

#[test]
fn the_fast_expansion_is_the_plain_one() {
    for board in boards(100_000).filter(|board| !board.is_solved()) {
        for metric in Metric::ALL {
            let puzzle = Klotski::new(board, metric);
            let change = |next| detour(puzzle.lower_bound(board), puzzle.lower_bound(next));
            let mut plain: Vec<_> = successors(board, metric)
                .into_iter()
                .map(|next| (puzzle.key(next), change(next)))
                .collect();
            plain.sort_unstable();
            for wanted in [None, Some(0), Some(1), Some(2)] {
                let is_wanted =
                    |&(_, detour): &(u64, u32)| wanted.is_none_or(|wanted| wanted == detour);
                let mut fast = Vec::new();
                puzzle.expand(&mut [puzzle.key(board)], wanted, |next| {
                    fast.push((next.key & !u64::from(puzzle.note_bits()), next.detour));
                });
                fast.retain(is_wanted);
                fast.sort_unstable();
                assert!(
                    fast.into_iter().eq(plain.iter().copied().filter(is_wanted)),
                    "{board} {metric:?} {wanted:?}"
                );
            }
        }
    }
}

#[test]
fn the_moves_that_notes_leave_out_lead_to_no_state_sooner() {
    let mut rng = fastrand::Rng::with_seed(7);
    for start in random::boards(3).filter(|board| board.mix().blanks() == 2).take(60) {
        for metric in Metric::ALL {
            let puzzle = Klotski::new(start, metric);
            let bare = |key| key & !u64::from(puzzle.note_bits());
            let mut layer = vec![puzzle.key(start)];
            let mut seen = HashSet::from([layer[0]]);
            while !layer.is_empty() && !layer.iter().any(|&key| puzzle.state(key).is_solved()) {
                // Any of a state's notes may be the one that is kept.
                let mut next = Vec::new();
                for &key in &layer {
                    puzzle.expand(&mut [key], None, |successor| next.push(successor.key));
                }
                rng.shuffle(&mut next);
                next.retain(|&key| seen.insert(bare(key)));
                for board in layer.iter().flat_map(|&key| successors(puzzle.state(key), metric)) {
                    assert!(seen.contains(&puzzle.key(board)), "{start} {board} {metric:?}");
                }
                layer = next;
            }
        }
    }
}

#[test]
fn a_board_and_its_mirror_image_share_a_key_and_a_rank() {
    let mut index = buffer(ANY_BOARD_BYTES);
    for board in boards(3000).filter(|board| !board.is_solved()) {
        let puzzle = Klotski::new(board, Metric::Move);
        let key = puzzle.key(board);
        assert_eq!(key, puzzle.key(board.mirrored()));
        assert!([board, board.mirrored()].contains(&puzzle.state(key)));

        let ranking = puzzle.ranking(board, &mut index).unwrap();
        let index = &index[..ranking.index_words()];
        assert!(ranking.rank(index, key) < ranking.count());
        assert_eq!(ranking.unrank(index, ranking.rank(index, key)), key, "{board}");
    }
}

#[test]
fn every_layout_has_a_rank_of_its_own() {
    let mut index = buffer(ANY_BOARD_BYTES);
    for mix in Mix::all() {
        let puzzle = Rearrange { metric: Metric::Move, target: mix.example() };
        let ranking = puzzle.ranking(mix.example(), &mut index).unwrap();
        let index = &index[..ranking.index_words()];
        assert_eq!(ranking.count(), mix.board_count());
        for rank in 0..ranking.count() {
            let key = ranking.unrank(index, rank);
            assert_eq!((puzzle.state(key).mix(), ranking.rank(index, key)), (mix, rank));
        }
    }
}

#[test]
fn keys_and_ranks_that_stand_for_nothing_cause_no_panic() {
    let (mut rng, mut index) = (fastrand::Rng::with_seed(6), buffer(ANY_BOARD_BYTES));
    for mix in Mix::all() {
        let puzzle = Klotski::new(mix.example(), *rng.choice(&Metric::ALL).unwrap());
        let ranking = puzzle.ranking(mix.example(), &mut index).unwrap();
        let index = &index[..ranking.index_words()];
        for _ in 0..20 {
            let mut keys = [(); BATCH].map(|()| rng.u64(..) & rng.u64(..) | rng.u64(..) << 52);
            for key in keys {
                let board = puzzle.state(key);
                black_box((
                    puzzle.key(board),
                    puzzle.lower_bound(board),
                    successors(board, Metric::Move),
                ));
                black_box((
                    ranking.rank(index, key),
                    ranking.unrank(index, key as u32 >> rng.u32(..32)),
                ));
            }
            puzzle.expand(&mut keys, None, |next| assert!(next.parent < BATCH));
        }
    }
}
