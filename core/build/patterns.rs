//! Computes the pattern database that `klotski::pattern` reads.
//!
//! The relaxed game keeps only the square and the blanks. Every other cell is anonymous filler,
//! and any one or two neighbouring cells of it may move as a piece. Each real move is also a
//! relaxed move, so the relaxed distance to the exit never exceeds the real one.

use std::collections::{HashMap, VecDeque};
use std::fs;
use std::path::Path;

use crate::geometry::{
    self, ALL, Cells, EXIT, FOLDED_SQUARES, Metric, Shape, cells_of, destinations,
};
use crate::subset;

/// The square's anchor and the blanks.
type Pattern = (Cells, Cells);

fn blank_sets(square: Cells, count: u32) -> impl Iterator<Item = Cells> {
    let covered = Shape::Square.cover(square);
    (0..=ALL).filter(move |blanks| blanks & covered == 0 && blanks.count_ones() == count)
}

fn relaxed_distances(blank_count: u32, metric: Metric) -> HashMap<Pattern, u8> {
    let exit = 1 << EXIT;
    let mut queue: VecDeque<Pattern> = blank_sets(exit, blank_count).map(|b| (exit, b)).collect();
    let mut distances: HashMap<Pattern, u8> = queue.iter().map(|&goal| (goal, 0)).collect();
    while let Some((square, blanks)) = queue.pop_front() {
        let distance = distances[&(square, blanks)] + 1;
        let filler = ALL ^ blanks ^ Shape::Square.cover(square);
        for shape in Shape::ALL {
            let is_square = shape == Shape::Square;
            for from in cells_of(if is_square { square } else { shape.fits(filler) }) {
                for to in cells_of(destinations(shape, from, blanks, metric)) {
                    let next = (
                        if is_square { 1 << to } else { square },
                        blanks ^ shape.cover(1 << from) ^ shape.cover(1 << to),
                    );
                    distances.entry(next).or_insert_with(|| {
                        queue.push_back(next);
                        distance
                    });
                }
            }
        }
    }
    distances
}

/// One row per folded square: its least distance, then a nibble for each set of blanks with the
/// excess over that.
fn table(blank_count: u32, metric: Metric) -> Vec<u8> {
    let distances = relaxed_distances(blank_count, metric);
    let mut bytes = Vec::new();
    for anchor in FOLDED_SQUARES {
        let square = 1 << anchor;
        let mut sets: Vec<Cells> = blank_sets(square, blank_count).collect();
        sets.sort_by_key(|&b| subset::rank(geometry::around_square(b, anchor), blank_count));
        let row: Vec<u8> = sets.iter().map(|&blanks| distances[&(square, blanks)]).collect();
        let least = *row.iter().min().expect("every square has blanks around it");
        assert!(row.iter().all(|distance| distance - least < 16), "the excess fits a nibble");
        bytes.push(least);
        bytes.extend(
            row.as_chunks().0.iter().map(|[low, high]| (low - least) | (high - least) << 4),
        );
    }
    bytes
}

pub fn write(out: &Path) {
    use Metric::{Move, Slide, Step};
    for (blank_count, metric) in [(2, Move), (2, Slide), (2, Step), (3, Move), (3, Step), (4, Move)]
    {
        let file = out.join(format!("{blank_count}-{}.bin", metric.name()));
        fs::write(file, table(blank_count, metric)).expect("OUT_DIR is writable");
    }
}
