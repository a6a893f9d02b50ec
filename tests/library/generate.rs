//! New levels.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use huarong_core::klotski::{ANY_BOARD_BYTES, Generated, Generator, Metric, TWO_BLANKS_BYTES};
use huarong_core::search::{Algorithm, Full};
use huarong_tests::data;

use crate::{KIB, PLENTY, buffer, solve};

fn generate(
    moves: RangeInclusive<u32>,
    metric: Metric,
    seed: u64,
    count: usize,
    bytes: usize,
    work: u32,
) -> Result<Vec<Generated>, Full> {
    let (mut buffer, mut levels) = (buffer(bytes), vec![None; count]);
    let mut generator = Generator::new(moves, metric, seed, &mut buffer);
    while generator.advance(work, &mut levels)? {}
    assert_eq!(generator.release().len(), bytes / 4);
    Ok(levels.into_iter().flatten().collect())
}

#[test]
fn levels_are_distinct_and_as_hard_as_they_say() {
    for (metric, moves) in [
        (Metric::Move, 0..=3),
        (Metric::Move, 100..=138),
        (Metric::Slide, 40..=60),
        (Metric::Step, 77..=77),
    ] {
        let levels = generate(moves.clone(), metric, 5, 12, TWO_BLANKS_BYTES, 1000).unwrap();
        assert_eq!(
            levels
                .iter()
                .map(|level| level.board.min(level.board.mirrored()))
                .collect::<HashSet<_>>()
                .len(),
            12
        );
        for level in levels {
            assert!(moves.contains(&level.moves));
            assert_eq!(
                solve(Algorithm::Auto, level.board, metric, PLENTY).0.moves(),
                Some(level.moves)
            );
        }
    }
}

#[test]
fn the_seed_alone_decides_the_levels() {
    let levels = |seed, bytes, work| generate(20..=30, Metric::Move, seed, 3, bytes, work).unwrap();
    assert_eq!(levels(1, TWO_BLANKS_BYTES, 7), levels(1, ANY_BOARD_BYTES, u32::MAX));
    assert_eq!(
        (0..10)
            .map(|seed| levels(seed, ANY_BOARD_BYTES, 1000)[0].board)
            .collect::<HashSet<_>>()
            .len(),
        10
    );
}

#[test]
fn the_levels_of_a_rare_optimum_run_out() {
    let count = |moves| generate(moves, Metric::Move, 1, 10, ANY_BOARD_BYTES, 1000).unwrap().len();
    assert_eq!((count(138..=138), count(139..=500)), (3, 0));
}

#[test]
fn the_hardest_level_of_every_mix_can_be_made() {
    let deepest = data::set("deepest");
    let two_blanks = || deepest.iter().filter(|known| known.board().mix().blanks() == 2);
    for metric in Metric::ALL {
        for mix in two_blanks().map(|known| known.board().mix()).collect::<HashSet<_>>() {
            let own = two_blanks().filter(|known| known.board().mix() == mix);
            let most = own.filter_map(|known| known.optimum(metric)).max().unwrap();
            let levels = generate(most..=most, metric, 1, 300_000, PLENTY, u32::MAX).unwrap();
            assert!(levels.iter().any(|level| level.board.mix() == mix), "{mix:?}");
        }
    }
}

#[test]
fn a_small_buffer_is_an_error_and_not_an_empty_list() {
    assert_eq!(generate(138..=138, Metric::Move, 1, 1, KIB, 1000), Err(Full));
}
