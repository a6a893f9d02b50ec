//! The solver as the handheld runs it: 32 bits, no allocator, little stack.

use huarong_core::klotski::{ANY_BOARD_BYTES, Metric};
use huarong_core::search::{Algorithm, Extent};
use huarong_tests::{emulator, random};

use crate::{KIB, board, solve};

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
fn the_answers_are_the_desktops_in_2_kib_of_stack() {
    // Between them they reach A*, the recovery of a pruned path, and both orders of two-bit search.
    let chosen = [
        ("classic", ANY_BOARD_BYTES),
        ("classic", 48 * KIB),
        ("classic", 16 * KIB),
        ("classic", 2 * KIB),
        ("走投无路", 4 * KIB),
        ("SSCC/.SCC/SHHV/SV.V/.VSS", 32 * KIB),
        ("CC../CC../VVVV/VVVV/....", 4 * KIB),
        ("CCSV/CC.V/.HH./VHH./VS..", 26 * KIB),
    ];
    let random = random::boards(2).take(30).map(|board| (board, 32 * KIB));
    for (start, bytes) in chosen.map(|(text, bytes)| (board(text), bytes)).into_iter().chain(random)
    {
        for metric in Metric::ALL {
            let run = emulator::solve(start, metric, Extent::WholePath, bytes);
            assert_eq!(
                run.outcome,
                solve(Algorithm::Auto, start, metric, bytes).0,
                "{start} {metric:?}"
            );
            assert!((500..=2048).contains(&run.stack_bytes), "{start} {metric:?} {run:?}");
        }
    }
}
