//! Time against memory: the ground of `huarong study`, and the three promised budgets.

use std::time::Duration;

use criterion::{Criterion, SamplingMode};
use huarong_core::klotski::{ANY_BOARD_BYTES, Board, LevelFile, Metric, TWO_BLANKS_BYTES};
use huarong_core::search::Algorithm;
use huarong_sim::engine::{Contender, Engine};
use huarong_sim::study::LAYOUTS;
use huarong_tests::data::{self, Known};

const KIB: usize = 1024;

fn label(budget: Option<usize>) -> String {
    budget.map_or("unbounded".into(), |bytes| format!("{}K", bytes / KIB))
}

/// Times a contender on some boards, unless it fails on any.
fn bench(
    criterion: &mut Criterion,
    name: &str,
    boards: &[Board],
    contender: Contender,
    budget: Option<usize>,
) {
    let mut engine = Engine::new(budget);
    let mut answer_all = || {
        boards.iter().all(|&board| engine.solve(contender, Metric::Move, board).outcome.is_answer())
    };
    if answer_all() {
        let id = format!("{}/{}", contender.name(), label(budget));
        let mut group = criterion.benchmark_group(name);
        group
            .sampling_mode(SamplingMode::Flat)
            .bench_function(id, |bencher| bencher.iter(&mut answer_all));
    }
}

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(500))
        .configure_from_args();

    for (set, budget) in
        [("two-blank", TWO_BLANKS_BYTES), ("open", ANY_BOARD_BYTES), ("deepest", ANY_BOARD_BYTES)]
    {
        let boards: Vec<Board> = data::set(set).iter().map(Known::board).collect();
        bench(&mut criterion, set, &boards, Contender::Lent(Algorithm::Auto), Some(budget));
    }

    let budgets = [4, 8, 16, 48, 128, 1024].map(|kib| Some(kib * KIB)).into_iter().chain([None]);
    for level in LAYOUTS.into_iter().flat_map(LevelFile::new) {
        let board = level.layout.expect("the default set is valid").board();
        for contender in Contender::all() {
            for budget in budgets.clone() {
                bench(
                    &mut criterion,
                    level.name.unwrap_or(level.text),
                    &[board],
                    contender,
                    budget,
                );
            }
        }
    }
    criterion.final_summary();
}
