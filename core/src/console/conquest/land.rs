//! Draws the map.

use embedded_graphics::prelude::Point;
use embedded_graphics::primitives::Rectangle;
use heapless::Vec;

use super::chart::{AREA, CITY, Overlay};
use super::game::Conquest;
use super::{art, names};
use crate::conquest::war::{Event, NOBODY, Order, Outlook, War};
use crate::conquest::{Cities, Lines, MAX_CITIES, Road};
use crate::console::gfx::{Pen, Scene, rect};
use crate::console::input::step;
use crate::console::text::{Plain, Text};
use crate::console::ui::colours::{FADED, GOLD, MUTED, RULE, WHITE};
use crate::klotski::Direction;

/// A position as the player sees it.
pub struct Land<'l> {
    pub game: &'l Conquest,
    pub war: &'l War,
    pub outlook: &'l Outlook<'l>,
    /// A city to pick out, and the supply line to it.
    pub focus: Option<(u8, &'l Lines)>,
    /// Whether to mark the cities that the player can afford.
    pub has_swords: bool,
}

/// Left, top, right and bottom, which are quicker to compare than a `Rectangle`.
type Edges = [i16; 4];

fn edges(x: i32, y: i32, width: i32, height: i32) -> Edges {
    [x, y, x + width, y + height].map(|edge| edge as i16)
}

/// The parts of the map that cities and names have taken.
struct Room(Vec<Edges, { 2 * MAX_CITIES }>);

impl Room {
    fn is_free(&self, [left, top, right, bottom]: Edges) -> bool {
        let [x, y, far_x, far_y] =
            edges(AREA.top_left.x, AREA.top_left.y, 240, AREA.size.height as i32);
        let misses = |other: &Edges| {
            right <= other[0] || other[2] <= left || bottom <= other[1] || other[3] <= top
        };
        left >= x && top >= y && right <= far_x && bottom <= far_y && self.0.iter().all(misses)
    }

    /// Takes room for a line of text below, above or beside a city.
    fn take_beside(&mut self, Point { x, y }: Point, width: i32) -> Option<Rectangle> {
        let centred = (x - width / 2).clamp(1, (239 - width).max(1));
        let corners =
            [(centred, y + 7), (centred, y - 19), (x + 10, y - 6), (x - 9 - width, y - 6)];
        let (x, y) =
            corners.into_iter().find(|&(x, y)| self.is_free(edges(x - 1, y, width + 1, 12)))?;
        self.0.push(edges(x - 1, y, width + 1, 12)).ok()?;
        Some(rect(x, y, width, 12))
    }
}

fn is_on_line(lines: &Lines, city: u8, Road { from, to, .. }: Road<u8>) -> bool {
    let mut steps = lines.back_from(city).zip(lines.back_from(city).skip(1));
    steps.any(|step| step == (from, to) || step == (to, from))
}

impl Land<'_> {
    pub fn draw(&self, scene: &mut Scene) {
        let corners = self.game.chart.places().map(|(_, place)| place - CITY / 2);
        let mut room = Room(corners.map(|at| edges(at.x, at.y, CITY.x, CITY.y)).collect());
        draw_scenery(scene, &room);
        self.draw_realms(scene);
        self.draw_roads(scene);
        self.draw_labels(scene, &mut room);
        self.draw_cities(scene);
    }

    fn ends(&self, road: Road<u8>) -> (Point, Point) {
        (self.game.chart.place(road.from), self.game.chart.place(road.to))
    }

    /// A band of a faction's colour joins its cities, so that a realm which is cut falls apart.
    fn draw_realms(&self, scene: &mut Scene) {
        for &road in self.game.theatre.roads() {
            let (owner, (from, to)) = (self.war.owner(road.from), self.ends(road));
            if owner != NOBODY
                && owner == self.war.owner(road.to)
                && self.war.is_open(road.from, road.to)
            {
                scene.segment(from, to, 3, art::dark(self.game.chart.colour(owner)));
            }
        }
    }

    fn shows_supply(&self) -> bool {
        matches!(self.game.overlay, Overlay::Supply | Overlay::Both)
    }

    fn draw_roads(&self, scene: &mut Scene) {
        let supplies = |from, to| self.outlook.lines().back_from(to).nth(1) == Some(from);
        for &road in self.game.theatre.roads() {
            let (from, to) = self.ends(road);
            let (girth, colour) = match self.focus {
                Some((city, line)) if is_on_line(line, city, road) => (1, art::SUPPLY),
                _ if self.shows_supply()
                    && (supplies(road.from, road.to) || supplies(road.to, road.from)) =>
                {
                    (0, GOLD)
                }
                _ if self.war.is_open(road.from, road.to) => (0, FADED),
                _ => (0, RULE),
            };
            scene.segment(from, to, girth, colour);
            if road.is_one_way {
                let way = to - from;
                let heading = Direction::ALL
                    .into_iter()
                    .max_by_key(|&own| step(own).x * way.x + step(own).y * way.y);
                scene.arrowhead(from + way * 2 / 3, heading.unwrap_or(Direction::Up), 4, MUTED);
            }
        }
        if let Some(Event::RoadCut(from, to)) = self.war.event() {
            art::draw_centred(
                scene,
                art::CUT,
                (self.game.chart.place(from) + self.game.chart.place(to)) / 2,
            );
        }
    }

    /// A name that has no room is left out: the strip below has the cursor's.
    fn draw_labels(&self, scene: &mut Scene, room: &mut Room) {
        for ((city, place), site) in self.game.chart.places().zip(self.game.theatre.sites()) {
            let (name, length) =
                (names::city(&site.name), self.outlook.lines().length(city).map(Plain));
            let (label, colour): (&dyn Text, _) = match &length {
                Some(length) if self.shows_supply() => (length, GOLD),
                _ if self.focus.is_some_and(|focus| focus.0 == city) => (&name, WHITE),
                _ => (&name, MUTED),
            };
            if let Some(area) = room.take_beside(place, scene.width_of(label)) {
                scene.text(label, area, Pen::left(colour));
            }
        }
    }

    fn draw_cities(&self, scene: &mut Scene) {
        let shows_keys = matches!(self.game.overlay, Overlay::KeyCities | Overlay::Both);
        let keys = if shows_keys { self.outlook.key_cities() } else { Cities::NONE };
        let hungry = self.outlook.hungry();
        for (city, place) in self.game.chart.places() {
            let owner = self.war.owner(city);
            let sheet = match self.war.capital(owner) {
                Some(capital) if capital == city => art::CAPITALS,
                _ if self.outlook.is_cut_off(city) => art::CUT_OFF,
                _ => art::TOWNS,
            };
            art::draw_city(scene, sheet, self.game.chart.colour(owner), place);
            let is_in_reach =
                self.has_swords && self.outlook.order_at(city) == Order::Besiege(city);
            let marks = [
                (keys.has(city), art::KEY, (7, -5)),
                (is_in_reach, art::SWORD, (-7, -5)),
                (hungry.has(city), art::FAMINE, (7, 4)),
            ];
            for (_, mark, offset) in marks.into_iter().filter(|&(shows, ..)| shows) {
                art::draw_centred(scene, mark, place + Point::from(offset));
            }
        }
    }
}

/// Faint hills and woods, wherever no city is.
fn draw_scenery(scene: &mut Scene, room: &Room) {
    for index in 0..10 {
        let (x, y) = (4 + index * 131 % 212, 22 + index * 16);
        if room.is_free(edges(x - 6, y - 3, 34, 17)) {
            scene.sprite(if index % 3 == 2 { art::WOODS } else { art::HILLS }, x, y);
        }
    }
}
