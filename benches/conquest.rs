//! The optimal planner on seeded random maps: beside a plain dynamic program, then on larger maps.

use std::time::Instant;

use huarong_core::conquest::Optimal;
use huarong_core::search::WORD_BYTES;
use huarong_tests::conquest::{Terrain, connected, least_cost_by_subsets};

/// As `huarong conquest` lends by default.
const BUFFER_BYTES: usize = 32 << 20;

fn timed<T>(job: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (job(), start.elapsed().as_secs_f64() * 1e3)
}

/// The least, the median, the ninth decile and the greatest, as cells of a table.
fn spread(mut figures: Vec<f64>) -> String {
    figures.sort_by(f64::total_cmp);
    let last = figures.len() - 1;
    [0, 5, 9, 10].map(|tenths| format!("{:.1}", figures[last * tenths / 10])).join(" | ")
}

fn main() {
    let mut buffer = vec![0; BUFFER_BYTES / WORD_BYTES];
    let mut plan = |map| timed(|| Optimal::new(&map, &mut buffer).solve().map(|plan| plan.cost()));

    println!("Times faster than the dynamic program, on 15 maps of 24 cities\n");
    println!("| terrain | least | median | 90% | most |");
    for terrain in Terrain::ALL {
        let ratios = (0..15).map(|seed| connected(terrain, 24, seed)).map(|map| {
            let ((cost, ours), (due, plain)) = (plan(map), timed(|| least_cost_by_subsets(&map)));
            assert_eq!(cost, Ok(due));
            plain / ours
        });
        println!("| {terrain:?} | {} |", spread(ratios.collect()));
    }

    println!("\nMilliseconds to the plan, or to a full buffer\n");
    println!("| cities | terrain | solved | least | median | 90% | most |");
    for (cities, maps) in [(24, 101), (36, 101), (48, 21), (64, 5)] {
        for terrain in Terrain::ALL {
            let (costs, times): (Vec<_>, _) =
                (0..maps).map(|seed| plan(connected(terrain, cities, seed))).unzip();
            let solved = costs.iter().flatten().count();
            println!("| {cities} | {terrain:?} | {solved} of {maps} | {} |", spread(times));
        }
    }
}
