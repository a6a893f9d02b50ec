//! The promised budgets.

use huarong_core::klotski::{
    ANY_BOARD_BYTES, Generator, Klotski, Metric, Mix, Optima, Path, TWO_BLANKS_BYTES,
};
use huarong_core::search::{Algorithm, Extent, Outcome, Search, Solver, TwoBit};
use huarong_tests::data;

use crate::{KIB, answer, board, buffer, solve};

fn promised(mix: Mix) -> usize {
    if mix.blanks() == 2 { TWO_BLANKS_BYTES } else { ANY_BOARD_BYTES }
}

/// This is the proof for every layout. `auto` runs the two-bit search if nothing faster fits.
/// That search takes all its memory before its first step, by the mix alone, and has no way to be
/// out of memory later.
#[test]
fn the_two_bit_search_of_every_mix_fits_its_budget() {
    assert_eq!((TWO_BLANKS_BYTES, ANY_BOARD_BYTES), (48 * KIB, 128 * KIB));
    for mix in Mix::all() {
        for metric in Metric::ALL {
            let (start, mut buffer) = (mix.example(), buffer(promised(mix)));
            let mut search =
                TwoBit::new(Klotski::new(start, metric), start, Extent::WholePath, &mut buffer);
            let claimed = search.progress().peak_bytes;
            assert!((1..=promised(mix)).contains(&claimed), "{mix:?}");
            assert_eq!(search.advance(0, &mut Path::new()), None, "{mix:?}");
            assert!(search.advance(500, &mut Path::new()).is_none_or(Outcome::is_answer));
            assert_eq!(search.progress().peak_bytes, claimed);
            assert!(Optima::new(mix, metric, search.release()).is_ok(), "{mix:?}");
        }
    }
}

#[test]
fn a_buffer_too_small_for_the_mix_is_refused_before_any_work() {
    let (outcome, progress) =
        solve(Algorithm::TwoBit, board(".CCS/.CCV/SS.V/SSHH/..S."), Metric::Move, 48 * KIB);
    assert_eq!((outcome, progress.expanded), (Outcome::OutOfMemory, 0));
}

#[test]
fn the_classic_layout_fits_in_7_kib() {
    for (metric, moves) in Metric::ALL.into_iter().zip([81, 90, 116]) {
        assert_eq!(
            solve(Algorithm::Auto, board("classic"), metric, 7 * KIB).0,
            Outcome::Solved { moves }
        );
    }
}

#[test]
fn every_set_and_the_deepest_of_every_mix_are_solved_in_their_budgets() {
    for known in data::SETS.into_iter().chain(["deepest"]).flat_map(data::set) {
        for metric in Metric::ALL {
            let (outcome, _) =
                solve(Algorithm::Auto, known.board(), metric, promised(known.board().mix()));
            assert_eq!(outcome, answer(known.optimum(metric)), "{} {metric:?}", known.name);
        }
    }
}

#[test]
fn nothing_in_a_lent_buffer_allocates() {
    let (mut buffer, mut path) = (buffer(ANY_BOARD_BYTES), Path::new());
    let mut solved = 0;
    let counted = allocation_counter::measure(|| {
        for start in ["classic", "走投无路", "4WVE2", ".CCS/.CCV/SS.V/SSHH/..S."].map(board) {
            for algorithm in Algorithm::ALL {
                let puzzle = Klotski::new(start, Metric::Move);
                let outcome =
                    Solver::with(algorithm, puzzle, start, Extent::WholePath, &mut buffer)
                        .solve(&mut path);
                solved += u32::from(outcome.moves().is_some());
            }
        }
        let mut generator = Generator::new(30..=40, Metric::Move, 1, &mut buffer);
        let mut levels = [None];
        while generator.advance(1000, &mut levels).unwrap() {}
    });
    assert_eq!(counted.count_total, 0);
    assert!(solved >= 9);
    assert_eq!(
        allocation_counter::measure(|| drop(std::hint::black_box(Box::new(1)))).count_total,
        1
    );
}
