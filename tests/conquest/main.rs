//! The conquest, against reference values, brute force and petgraph.

mod graphs;
mod maps;
mod optimal;
mod oracle;
mod plans;
mod war;

use huarong_core::conquest::Map;
use huarong_tests::conquest::awkward;

/// Awkward maps of every size up to `most_cities`.
fn awkward_maps(count: u64, most_cities: u64) -> impl Iterator<Item = Map<'static>> {
    (0..count).map(move |seed| awkward((1 + seed % most_cities) as u8, seed))
}
