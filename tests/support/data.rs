//! The reference values in `tests/data`.

use huarong_core::klotski::{Board, Metric};

/// A layout whose optima are known.
pub struct Known {
    /// Its name, or its grid if it has none.
    pub name: &'static str,
    /// Its shape grid.
    pub grid: &'static str,
    /// Its common and short code, where the set has them.
    pub codes: Option<[&'static str; 2]>,
    optima: [Option<u32>; 3],
}

impl Known {
    /// The layout, parsed.
    pub fn board(&self) -> Board {
        self.grid.parse().expect("the sets hold valid layouts")
    }

    /// `None` is unsolvable.
    pub fn optimum(&self, metric: Metric) -> Option<u32> {
        self.optima[metric as usize]
    }
}

/// The names of the three benchmark sets.
pub const SETS: [&str; 3] = ["traditional", "two-blank", "open"];

/// The path of a file in `tests/data`.
pub fn path(file: &str) -> String {
    format!("{}/data/{file}", env!("CARGO_MANIFEST_DIR"))
}

/// The rows of a table, each as a look-up by column title.
fn rows(table: &str) -> Vec<impl Fn(&str) -> Option<&'static str> + use<>> {
    let text: &'static str =
        std::fs::read_to_string(path(&format!("{table}.tsv"))).expect("the table exists").leak();
    let mut lines = text.lines();
    let header = lines.next().expect("the table has a header");
    let row = |line: &'static str| {
        move |title: &str| line.split('\t').nth(header.split('\t').position(|t| t == title)?)
    };
    lines.map(row).collect()
}

/// One of the [`SETS`], or `deepest`.
pub fn set(name: &str) -> Vec<Known> {
    let known = rows(name).into_iter().map(|cell| {
        let grid = cell("layout").expect("a set has layouts");
        Known {
            name: cell("name").unwrap_or(grid),
            grid,
            codes: cell("common_code").zip(cell("short_code")).map(Into::into),
            optima: Metric::ALL
                .map(|metric| cell(metric.name()).expect("a set has optima").parse().ok()),
        }
    });
    known.collect()
}

/// How many of all layouts have each optimum.
pub fn census(metric: Metric) -> Vec<u64> {
    let rows = rows("census");
    let solvable = rows.iter().filter(|cell| cell("optimum") != Some("-1"));
    solvable
        .filter_map(|cell| cell(metric.name())?.parse().ok())
        .take_while(|&count| count > 0)
        .collect()
}
