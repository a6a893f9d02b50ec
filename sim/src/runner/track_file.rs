//! A track as a person saves it: a line for each lane.

use anyhow::{anyhow, bail};
use huarong_core::runner::{Column, LANES, MAX_COLUMNS, Tile};

use crate::output::counted;
use crate::text_file::{self, TITLE_HINT, TextFile};

/// Reads a track. A fault names its line.
pub fn parse(file: &TextFile) -> anyhow::Result<Vec<Column>> {
    let name = &file.name;
    let lines = text_file::lines(&file.text).map(|(number, line)| {
        (number, line.split('#').next().unwrap_or_default().trim_matches(is_spacing))
    });
    let mut lines: Vec<_> = lines.filter(|(_, cells)| !cells.is_empty()).take(LANES + 2).collect();
    if lines.len() > LANES && symbols(lines[0].1).any(|symbol| Tile::from_symbol(symbol).is_none())
    {
        lines.remove(0);
    }
    if let Some((number, _)) = lines.iter().find(|(_, cells)| file.is_garbled(cells)) {
        bail!(file.undecodable(*number));
    }
    let has_dots = lines.iter().any(|(_, cells)| cells.contains('.'));

    let mut track = Vec::new();
    for (lane, &(number, cells)) in lines.iter().enumerate() {
        if lane == LANES {
            let first = lines[0].0;
            bail!(
                "{name}:{number}: a track has {LANES} lanes, and this is one more; if line {first} is a title, start it with #"
            );
        }
        let hint = if lane == 0 && !cells.contains('.') { TITLE_HINT } else { "" };
        let tiles = parse_lane(cells).map_err(|cause| anyhow!("{name}:{number}: {cause}{hint}"))?;
        if !has_dots && cells.contains(is_spacing) {
            bail!("{name}:{number}: the gaps in this lane could be empty cells; write . for those");
        }
        if lane == 0 {
            track.resize(tiles.len(), Column::default());
        } else if tiles.len() != track.len() {
            let (own, first) = (counted(tiles.len(), "column"), counted(track.len(), "column"));
            bail!("{name}:{number}: this lane has {own}, but the first has {first}");
        }
        track.iter_mut().zip(tiles).for_each(|(column, tile)| column[lane] = tile);
    }
    if lines.len() < LANES {
        let (last, lanes) = (lines.last().map_or(1, |&(number, _)| number), lines.len());
        bail!("{name}:{last}: a track has {LANES} lanes, a line each, but this has {lanes}");
    }
    Ok(track)
}

/// What a person or a spreadsheet puts between cells.
fn is_spacing(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';')
}

fn symbols(cells: &str) -> impl Iterator<Item = char> {
    cells.chars().filter(|&symbol| !is_spacing(symbol))
}

fn parse_lane(cells: &str) -> Result<Vec<Tile>, String> {
    let tile = |(column, symbol)| {
        if column == MAX_COLUMNS {
            return Err(format!("the limit for a track is {}", counted(MAX_COLUMNS, "column")));
        }
        Tile::from_symbol(symbol)
            .ok_or_else(|| format!("{symbol:?} in column {column} is not one of . G A C P"))
    };
    symbols(cells).enumerate().map(tile).collect()
}
