//! The solver as the handheld runs it: 32 bits, no allocator, little stack.

use std::ops::RangeInclusive;

use huarong_core::klotski::{ANY_BOARD_BYTES, Board, Generator, Klotski, Metric, Path};
use huarong_core::search::{Extent, Search, Solver};
use huarong_tests::emulator::{self, CYCLES_PER_MILLISECOND, Run};
use huarong_tests::oracle::replay;
use huarong_tests::random;

use crate::{KIB, answer, board, buffer};

/// A button press has to show within 33 ms, drawing included.
const LONGEST_PAUSE: u64 = 10 * CYCLES_PER_MILLISECOND;

/// Solves a board in short calls there and in one call here, and compares all that comes of it.
#[track_caller]
fn solve_on_both(start: Board, metric: Metric, bytes: usize) -> Run {
    let run = emulator::solve(start, metric, Extent::WholePath, bytes);
    let (mut buffer, mut path) = (buffer(bytes), Path::new());
    let mut solver = Solver::new(Klotski::new(start, metric), start, &mut buffer);
    let (outcome, progress) = (solver.solve(&mut path), solver.progress());
    assert!(path.is_empty() || replay(start, &path, metric).is_solved());
    assert_eq!(
        (run.outcome, run.digest, run.expanded, run.peak_bytes),
        (outcome, emulator::digest(&path), progress.expanded, progress.peak_bytes),
        "{start} {metric:?}"
    );
    assert!((500..=2048).contains(&run.stack_bytes), "{start} {metric:?} {run:?}");
    assert!((1..=LONGEST_PAUSE).contains(&run.longest_pause), "{start} {metric:?} {run:?}");
    run
}

#[test]
fn the_tables_fit_in_32_kib_and_nothing_static_is_written() {
    assert!(
        (16 * KIB..=32 * KIB).contains(&(emulator::table_bytes() as usize)),
        "{}",
        emulator::table_bytes()
    );
    assert_eq!(emulator::static_bytes(), 0);
}

#[test]
fn the_results_are_the_desktops_in_2_kib_of_stack_and_short_calls() {
    // Between them they reach A*, the recovery of a pruned path, both orders of two-bit search,
    // and the search in one layer.
    let chosen = [
        ("classic", ANY_BOARD_BYTES),
        ("classic", 48 * KIB),
        ("classic", 16 * KIB),
        ("classic", 2 * KIB),
        ("捷足先登", KIB),
        ("走投无路", 4 * KIB),
        ("SSCC/.SCC/SHHV/SV.V/.VSS", 32 * KIB),
        ("CC../CC../VVVV/VVVV/....", 4 * KIB),
        ("CCSV/CC.V/.HH./VHH./VS..", 26 * KIB),
    ];
    let random = random::boards(2).take(30).map(|board| (board, 32 * KIB));
    for (start, bytes) in chosen.map(|(text, bytes)| (board(text), bytes)).into_iter().chain(random)
    {
        for metric in Metric::ALL {
            solve_on_both(start, metric, bytes);
        }
    }
}

#[test]
fn the_classic_layout_takes_62_ms_at_most() {
    let run = solve_on_both(board("classic"), Metric::Move, ANY_BOARD_BYTES);
    assert!(run.cycles <= 62 * CYCLES_PER_MILLISECOND, "{run:?}");
}

#[test]
fn the_slowest_layouts_known_take_7_s_at_most_and_750_ms_with_two_blanks() {
    for start in emulator::SLOWEST.map(board) {
        let run = solve_on_both(start, Metric::Move, ANY_BOARD_BYTES);
        let milliseconds = if start.mix().blanks() == 2 { 750 } else { 7000 };
        assert!(run.cycles <= milliseconds * CYCLES_PER_MILLISECOND, "{start} {run:?}");
    }
}

#[test]
fn new_levels_are_the_desktops_and_take_short_calls() {
    // No mix has a level in the empty range, so every mix's ranking gets built.
    let ranges = [8..=20, 21..=45, 46..=80, 81..=138, RangeInclusive::new(1, 0)];
    for (seed, moves) in (1..).zip(ranges) {
        let run = emulator::generate(moves.clone(), Metric::Move, seed, ANY_BOARD_BYTES);
        let (mut buffer, mut levels) = (buffer(ANY_BOARD_BYTES), [None]);
        let mut generator = Generator::new(moves, Metric::Move, seed.into(), &mut buffer);
        while generator.advance(u32::MAX, &mut levels).unwrap() {}
        let [level] = levels;
        assert_eq!(run.outcome, answer(level.map(|level| level.moves)));
        assert_eq!(run.digest, emulator::digest(level.map(|level| level.board).as_slice()));
        assert!((1..=LONGEST_PAUSE).contains(&run.longest_pause), "{seed} {run:?}");
    }
}
