//! Time over each set of layouts, with no memory budget, against `pathfinding`'s BFS.

use std::hint::black_box;

use criterion::{Criterion, SamplingMode, Throughput};
use huarong_core::klotski::{Board, Metric};
use huarong_core::search::Algorithm;
use huarong_sim::engine::{Contender, Engine};
use huarong_tests::data::{self, Known};
use huarong_tests::oracle::Grid;

fn main() {
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let mut engine = Engine::new(None);
    for set in data::SETS {
        let boards: Vec<Board> = data::set(set).iter().map(Known::board).collect();
        let mut group = criterion.benchmark_group(set);
        group.sampling_mode(SamplingMode::Flat);

        let grids: Vec<Grid> = boards.iter().map(Grid::new).collect();
        group.bench_function("pathfinding-bfs/move", |bencher| {
            bencher
                .iter(|| grids.iter().filter_map(|grid| grid.optimum(Metric::Move)).sum::<u32>());
        });

        for metric in Metric::ALL {
            let mut expand_all = || -> u64 {
                let solve = |&board| {
                    engine.solve(Contender::Lent(Algorithm::Auto), metric, black_box(board))
                };
                boards.iter().map(solve).map(|answer| answer.progress.expanded).sum()
            };
            // So that the report has states a second, by which the metrics compare.
            group.throughput(Throughput::Elements(expand_all()));
            group.bench_function(format!("huarong/{}", metric.name()), |bencher| {
                bencher.iter(&mut expand_all)
            });
        }
    }
    criterion.final_summary();
}
