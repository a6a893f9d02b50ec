//! Choosing the map, the side and the rivals.

use core::hash::Hasher as _;

use embedded_graphics::primitives::Rectangle;
use hash32::{FnvHasher, Hasher as _};
use heapless::Vec;

use super::game::{RIVALS, Terms};
use super::{NAME, art, chart, names};
use crate::conquest::war::{MAX_FACTIONS, NOBODY, positions};
use crate::conquest::{MAPS, MAX_CITIES, Map};
use crate::console::context::Context;
use crate::console::frame::Results;
use crate::console::gfx::{Scene, rect};
use crate::console::input::{Button, Input, step, wrapped};
use crate::console::sound;
use crate::console::text::{Phrase, Plain};
use crate::console::ui::colours::{FADED, RULE, WHITE};
use crate::console::ui::{Entry, Menu, footer, header, icons, keys};

const PREVIEW: Rectangle = rect(34, 34, 172, 96);
const MENU_AREA: Rectangle = rect(6, 142, 228, 81);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Start,
    Map,
    Side,
    Rivals,
}

#[derive(Default)]
pub struct Setup<'m> {
    menu: Menu,
    /// It comes after the built-in maps.
    file: Option<(&'m str, Map<'m>)>,
    map: usize,
    side: usize,
    strength: usize,
}

/// Saves keep it, so it takes each number in a stated form.
fn hash(map: &Map) -> u32 {
    let mut hasher = FnvHasher::default();
    for city in map.cities() {
        [city.name, city.faction].iter().for_each(|name| hasher.write(name.as_bytes()));
        let figures = [city.defenders, city.walls.into(), city.resources];
        figures.iter().for_each(|figure| hasher.write(&figure.to_le_bytes()));
    }
    for road in map.roads() {
        hasher.write(&[road.from, road.to, road.is_one_way.into()]);
        hasher.write(&road.distance.to_le_bytes());
    }
    hasher.write(&[map.capital()]);
    hasher.finish32()
}

/// How many of the built-in maps' sides have been won against any rivals, and how many there are.
pub fn solved(results: &Results) -> (usize, usize) {
    let sides = MAPS.iter().flat_map(|(_, map)| {
        let map_hash = hash(map);
        (0..map.factions().count() as u8).map(move |side| Terms { map_hash, side, strength: 0 })
    });
    sides.fold((0, 0), |(won, all), terms| {
        let mut ids =
            (0..RIVALS.len() as u8).map(|strength| Terms { strength, ..terms }.result_id());
        (won + usize::from(ids.any(|id| results.get(id).is_some())), all + 1)
    })
}

impl<'m> Setup<'m> {
    fn maps(&self) -> impl Iterator<Item = (&'m str, Map<'m>)> + use<'m> {
        MAPS.iter().map(|&(name, map)| (name, *map)).chain(self.file)
    }

    pub fn map(&self) -> (&'m str, Map<'m>) {
        self.maps().nth(self.map).unwrap_or((MAPS[0].0, *MAPS[0].1))
    }

    pub fn terms(&self) -> Terms {
        Terms {
            map_hash: hash(&self.map().1),
            side: self.side as u8,
            strength: self.strength as u8,
        }
    }

    /// With the map's attacker and the weakest rivals.
    pub fn choose(&mut self, name: &'m str, map: Map<'m>) {
        let built_in = MAPS.iter().position(|known| *known.1 == map);
        self.file = if built_in.is_some() { self.file } else { Some((name, map)) };
        self.side = map.factions().position(|faction| faction == map.attacker()).unwrap_or(0);
        (self.map, self.strength) = (built_in.unwrap_or(MAPS.len()), 0);
        self.menu = Menu::default();
    }

    /// Goes back to the terms of a game, if its map is here.
    pub fn recall(&mut self, terms: Terms) {
        if let Some(map) = self.maps().position(|(_, map)| hash(&map) == terms.map_hash) {
            (self.map, self.strength) = (map, terms.strength.into());
            self.side = wrapped(terms.side.into(), 0, self.map().1.factions().count());
        }
        self.menu = Menu::default();
    }

    /// Stronger rivals, or after the strongest, the next map.
    pub fn advance(&mut self) {
        self.change(Row::Rivals, 1);
        if self.strength == 0 {
            self.change(Row::Map, 1);
        }
    }

    fn change(&mut self, row: Row, by: i32) {
        match row {
            Row::Map => self.map = wrapped(self.map, by, self.maps().count()),
            Row::Rivals => self.strength = wrapped(self.strength, by, RIVALS.len()),
            Row::Start | Row::Side => {}
        }
        let turn = if row == Row::Side { by } else { 0 };
        self.side = wrapped(self.side, turn, self.map().1.factions().count());
    }

    fn rows() -> [Entry<Row>; 4] {
        [
            Entry::new(Row::Start, icons::PLAY, "Start", "出征"),
            Entry::new(Row::Map, icons::MAP, "Map", "地图"),
            Entry::new(Row::Side, icons::BANNER, "Side", "势力"),
            Entry::new(Row::Rivals, icons::AGENT, "Rivals", "对手"),
        ]
    }

    /// Whether the player wants to start.
    pub fn input(&mut self, input: Input, cx: &mut Context) -> bool {
        let (row, by) = match (self.menu.input(&Self::rows(), input, cx), input) {
            (Some(Row::Start), _) => return true,
            (None, Input::Button(Button::Pad(way))) => {
                (self.menu.selected(&Self::rows()), step(way).x)
            }
            (row, _) => (row, 1),
        };
        if let Some(row) = row.filter(|&row| row != Row::Start && by != 0) {
            self.change(row, by);
            cx.play(sound::TICK);
        }
        false
    }

    pub fn draw(&self, scene: &mut Scene, results: &Results) {
        let ((name, map), terms, rows) = (self.map(), self.terms(), Self::rows());
        header(scene, icons::CONQUEST, NAME);
        self.draw_preview(scene, &map);
        scene.fill(rect(6, 140, 228, 1), RULE);
        self.menu.draw(scene, MENU_AREA, &rows);
        let (rows, choice) = ((MENU_AREA, &rows[..]), Phrase("← {} →", "← {} →"));
        let side = names::faction(map.factions().nth(self.side).unwrap_or_default());
        self.menu.draw_value(scene, rows, Row::Map, choice.with(names::map(name)));
        self.menu.draw_value(scene, rows, Row::Side, choice.with(side));
        self.menu.draw_value(scene, rows, Row::Rivals, choice.with(names::general(terms.rival())));
        if let Some(best) = results.get(terms.result_id()) {
            let phrase = match best.is_helped {
                true => Phrase("Won with help in {} turns", "借助提示，{}回合获胜"),
                false => Phrase("Best: {} turns", "纪录 {}回合"),
            };
            self.menu.draw_value(scene, rows, Row::Start, phrase.with(Plain(best.moves)));
        }
        footer(scene, &[keys::SELECT, keys::OK, keys::BACK]);
    }

    fn draw_preview(&self, scene: &mut Scene, map: &Map) {
        let places: Vec<_, MAX_CITIES> =
            positions(map).map(|at| chart::project(at, PREVIEW)).collect();
        let factions: Vec<_, MAX_FACTIONS> = map.factions().take(MAX_FACTIONS).collect();
        let colours = chart::colours(factions.iter().copied());
        for road in map.roads() {
            scene.segment(places[usize::from(road.from)], places[usize::from(road.to)], 0, FADED);
        }
        for (city, &place) in map.cities().iter().zip(&places) {
            let owner = factions.iter().position(|&faction| faction == city.faction);
            let colour = art::light(colours[owner.unwrap_or(NOBODY.into())]);
            let (side, border) = if owner == Some(self.side) { (9, WHITE) } else { (5, colour) };
            scene.plate(Rectangle::with_center(place, (side, side).into()), colour, border);
        }
    }
}
