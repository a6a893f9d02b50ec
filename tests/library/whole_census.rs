//! The forward solvers against the backward search of whole mixes.

use std::collections::HashMap;
use std::fmt::Write;

use huarong_core::klotski::{ANY_BOARD_BYTES, Board, Metric, Mix, Optima, TWO_BLANKS_BYTES};
use huarong_core::search::Algorithm;
use huarong_tests::{data, random};

use crate::{PLENTY, answer, buffer, solve};

/// By board or mirror image, whichever is less.
fn optima(mix: Mix, metric: Metric, bytes: usize) -> HashMap<Board, u32> {
    let (mut buffer, mut all) = (buffer(bytes), HashMap::new());
    let mut optima = Optima::new(mix, metric, &mut buffer).unwrap();
    while optima.advance(10_000, |board, moves| {
        assert_eq!(all.insert(board.min(board.mirrored()), moves), None)
    }) {}
    all
}

/// Solves random boards in the promised budgets, and the hardest of each mix. Returns how many.
fn check(mixes: impl Iterator<Item = Mix>, sample_size: usize, algorithms: &[Algorithm]) -> usize {
    let sample: Vec<Board> = random::boards(3).take(sample_size).collect();
    let mut checked = 0;
    for mix in mixes {
        let bytes = if mix.blanks() == 2 { TWO_BLANKS_BYTES } else { ANY_BOARD_BYTES };
        for metric in Metric::ALL {
            let optima = optima(mix, metric, bytes);
            let hardest =
                optima.iter().max_by_key(|&(board, moves)| (moves, board)).map(|(board, _)| board);
            for &board in sample.iter().filter(|board| board.mix() == mix).chain(hardest) {
                let expected = answer(optima.get(&board.min(board.mirrored())).copied());
                for &algorithm in algorithms {
                    let (outcome, _) = solve(algorithm, board, metric, bytes);
                    let is_promised = matches!(algorithm, Algorithm::Auto | Algorithm::TwoBit);
                    assert!(
                        outcome == expected || !is_promised && !outcome.is_answer(),
                        "{board} {metric:?} {algorithm:?}"
                    );
                }
                checked += usize::from(metric == Metric::Move);
            }
        }
    }
    checked
}

#[test]
fn the_small_mixes_agree_with_the_census() {
    let small = Mix::all().filter(|mix| mix.board_count() < 70_000);
    assert!(check(small, 10_000, &[Algorithm::Auto, Algorithm::TwoBit]) > 500);
}

#[test]
#[ignore = "takes about ten minutes"]
fn a_hundred_thousand_layouts_agree_with_the_census() {
    // `auto` begins as A* and goes on as frontier search, so it stands for both.
    let algorithms = [Algorithm::Auto, Algorithm::Bfs, Algorithm::TwoBit];
    let checked: usize = std::thread::scope(|scope| {
        let halves = [0, 1].map(|half| {
            scope.spawn(move || check(Mix::all().skip(half).step_by(2), 100_000, &algorithms))
        });
        halves.into_iter().map(|half| half.join().unwrap()).sum()
    });
    assert!(checked > 100_000);
}

/// On a mismatch the right table is left in the temporary folder.
#[test]
#[ignore = "takes a minute"]
fn the_deepest_set_has_the_hardest_layout_of_every_mix_in_every_metric() {
    let mut table = String::from("layout\tmove\tslide\tstep\n");
    for mix in Mix::all() {
        let optima = Metric::ALL.map(|metric| optima(mix, metric, PLENTY));
        let hardest = optima
            .iter()
            .filter_map(|optima| optima.iter().max_by_key(|&(board, moves)| (moves, board)));
        for board in hardest.map(|(board, _)| board).collect::<std::collections::BTreeSet<_>>() {
            let [moves, slides, steps] = optima.each_ref().map(|optima| optima[board]);
            writeln!(table, "{board}\t{moves}\t{slides}\t{steps}").unwrap();
        }
    }
    let copy = std::env::temp_dir().join("deepest.tsv");
    std::fs::write(&copy, &table).unwrap();
    assert!(
        std::fs::read_to_string(data::path("deepest.tsv")).is_ok_and(|text| text == table),
        "see {}",
        copy.display()
    );
}
