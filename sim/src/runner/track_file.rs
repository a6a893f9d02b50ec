//! A track as a person saves it: a line for each lane.

use anyhow::{anyhow, bail};
use huarong_core::runner::{Column, LANES, MAX_COLUMNS, Tile};

use crate::output::counted;
use crate::text_file::TextFile;

pub fn parse(file: &TextFile) -> anyhow::Result<Vec<Column>> {
    let name = &file.name;
    let (mut track, mut lanes, mut last_line) = (Vec::new(), 0, 1);
    for (number, line) in (1..).zip(file.text.lines().flat_map(|line| line.split('\r'))) {
        let cells = line.split('#').next().unwrap_or_default().trim();
        if cells.is_empty() {
            continue;
        }
        if file.is_garbled(cells) {
            bail!(file.undecodable(number));
        }
        if lanes == LANES {
            bail!("{name}:{number}: a track has {LANES} lanes, and this is one more");
        }
        let tiles = parse_lane(cells).map_err(|cause| anyhow!("{name}:{number}: {cause}"))?;
        if lanes == 0 {
            track.resize(tiles.len(), Column::default());
        } else if tiles.len() != track.len() {
            let (own, first) = (counted(tiles.len(), "column"), counted(track.len(), "column"));
            bail!("{name}:{number}: this lane has {own}, but the first has {first}");
        }
        track.iter_mut().zip(tiles).for_each(|(column, tile)| column[lanes] = tile);
        (lanes, last_line) = (lanes + 1, number);
    }
    if lanes < LANES {
        bail!("{name}:{last_line}: a track has {LANES} lanes, a line each, but this has {lanes}");
    }
    Ok(track)
}

fn parse_lane(cells: &str) -> Result<Vec<Tile>, String> {
    let tile = |(column, symbol)| {
        if column == MAX_COLUMNS {
            return Err(format!("the limit for a track is {}", counted(MAX_COLUMNS, "column")));
        }
        Tile::from_symbol(symbol)
            .ok_or_else(|| format!("{symbol:?} in column {column} is not one of . G A C P"))
    };
    cells.chars().enumerate().map(tile).collect()
}
