//! A map as a person saves it. docs/conquest.md has the format.

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use huarong_core::conquest::war::Theatre;
use huarong_core::conquest::{
    City, MAPS, MAX_CITIES, MAX_ROADS, Map, MapError, NEUTRAL, Road, THREE_KINGDOMS,
};

use super::document::{Document, Value};
use crate::text_file::{EncodingOption, TextFile};

/// About forty times the fullest map.
const LARGEST_FILE: usize = 1 << 20;
/// Positions with fractions are scaled so that the furthest lies here.
const SCALED_EXTENT: f64 = 1e9;

/// Reads a map. Its parts are leaked, since a process reads few.
pub fn parse(mut file: TextFile) -> Result<Map<'static>> {
    let name = file.name.clone();
    let document = Document::parse(&mut file)?;
    let map = document.root().table(&["capital", "cities", "roads", "title", "name"])?;

    let city_entries = map.require("cities")?.list("a city")?;
    let road_entries = map.get("roads").map_or(Ok(Vec::new()), |roads| roads.list("a road"))?;
    if let Some(extra) = city_entries.get(MAX_CITIES) {
        return Err(extra.complaint(MapError::TooManyCities));
    }
    if let Some(extra) = road_entries.get(MAX_ROADS) {
        return Err(extra.complaint(MapError::TooManyRoads));
    }
    let cities = read_cities(&city_entries)?.leak();
    let capital = place_of(map.require("capital")?, cities)?;
    let roads = road_entries.iter().map(|&entry| read_road(entry, cities));
    let roads = roads.collect::<Result<Vec<_>>>()?.leak();

    // A sum that overflows is laid at the door of its largest part.
    Map::new(capital, cities, roads).map_err(|error| {
        let culprit = if error == MapError::LinesOverflow {
            roads.iter().zip(road_entries).max_by_key(|(road, _)| road.distance).map(|pair| pair.1)
        } else {
            let is_enemy = |city: &City| city.faction != cities[usize::from(capital)].faction;
            let enemies = cities.iter().zip(city_entries).filter(|(city, _)| is_enemy(city));
            enemies
                .max_by_key(|(city, _)| city.strength().max(city.resources.into()))
                .map(|pair| pair.1)
        };
        culprit.map_or_else(|| anyhow!("{name}: {error}"), |entry| entry.complaint(error))
    })
}

fn read_cities(entries: &[Value]) -> Result<Vec<City<'static>>> {
    let (mut cities, mut positions) = (Vec::<City>::new(), Vec::new());
    for entry in entries {
        let city =
            entry.table(&["name", "faction", "defenders", "walls", "resources", "x", "y"])?;
        let name = city.require("name")?.name()?;
        if cities.iter().any(|earlier| earlier.name == name) {
            let cause = format!("duplicate name: an earlier city is also \"{name}\"");
            return Err(city.require("name")?.complaint(cause));
        }
        cities.push(City {
            name: name.to_owned().leak(),
            faction: usual_spelling(city.require("faction")?.name()?, &cities),
            defenders: city.require("defenders")?.whole_number(0..=u32::MAX)?,
            walls: city.require("walls")?.whole_number(1..=10)? as u8,
            resources: city.require("resources")?.whole_number(0..=u32::MAX)?,
            position: [0, 0],
        });
        positions.push([city.require("x")?.coordinate()?, city.require("y")?.coordinate()?]);
    }
    let coordinates = positions.as_flattened().iter();
    let extent = coordinates.clone().fold(0.0, |extent, coordinate| coordinate.abs().max(extent));
    let is_whole = coordinates.clone().all(|coordinate| coordinate.fract() == 0.0);
    for (city, position) in cities.iter_mut().zip(positions) {
        let scaled = |at: f64| if is_whole { at } else { at / extent * SCALED_EXTENT };
        city.position = position.map(|at| scaled(at).round() as i32);
    }
    Ok(cities)
}

/// A faction is spelt as on the standard map, or else as by its first city.
fn usual_spelling(faction: &str, earlier: &[City<'static>]) -> &'static str {
    let mut known =
        THREE_KINGDOMS.factions().chain([NEUTRAL]).chain(earlier.iter().map(|city| city.faction));
    known.find(|known| is_alike(known, faction)).unwrap_or_else(|| faction.to_owned().leak())
}

fn is_alike(one: &str, other: &str) -> bool {
    one.to_lowercase().split_whitespace().eq(other.to_lowercase().split_whitespace())
}

fn read_road(entry: Value, cities: &[City]) -> Result<Road> {
    let road = entry.table(&["from", "to", "distance", "one_way"])?;
    Ok(Road {
        from: place_of(road.require("from")?, cities)?,
        to: place_of(road.require("to")?, cities)?,
        distance: road.require("distance")?.whole_number(1..=u32::MAX)?,
        is_one_way: road.get("one_way").map_or(Ok(false), Value::boolean)?,
    })
}

fn place_of(reference: Value, cities: &[City]) -> Result<u8> {
    let wanted = reference.name()?;
    let names = cities.iter().map(|city| city.name).zip(0..);
    if let Some((_, place)) = names.clone().find(|&(name, _)| name == wanted) {
        return Ok(place);
    }
    match names.filter(|(name, _)| is_alike(name, wanted)).collect::<Vec<_>>()[..] {
        [] => Err(reference.complaint(format!("unknown city \"{wanted}\""))),
        [(_, place)] => Ok(place),
        [(one, _), (other, _), ..] => Err(reference.complaint(format!(
            "\"{wanted}\" could be \"{one}\" or \"{other}\"; write it as the city does"
        ))),
    }
}

/// A built-in map, unless a file has its name; `-` is standard input. Also gives the name to show.
pub fn named(
    path: &Path,
    encoding: EncodingOption,
) -> anyhow::Result<(&'static str, Map<'static>)> {
    let is_it = |name: &str| path.as_os_str().eq_ignore_ascii_case(name) && !path.is_file();
    if let Some(&(name, map)) = MAPS.iter().find(|known| is_it(known.0)) {
        return Ok((name, *map));
    }
    let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let file =
        TextFile::read_up_to(path, encoding, LARGEST_FILE, "the fullest map needs far less")?;
    Ok((name.leak(), parse(file)?))
}

/// [`named`], for the game.
pub fn playable(
    path: &Path,
    encoding: EncodingOption,
) -> anyhow::Result<(&'static str, Map<'static>)> {
    let (name, map) = named(path, encoding)?;
    Theatre::check(&map).with_context(|| path.display().to_string())?;
    Ok((name, map))
}
