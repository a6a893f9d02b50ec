//! Where the cities lie on the screen.

use embedded_graphics::prelude::Point;
use embedded_graphics::primitives::Rectangle;
use heapless::Vec;

use super::names::{self, KINGDOMS};
use crate::conquest::MAX_CITIES;
use crate::conquest::war::{MAX_FACTIONS, NOBODY, Theatre};
use crate::console::gfx::{parts, rect};
use crate::console::input::step;
use crate::klotski::Direction;

/// Between the top bar and the strip of text.
pub const AREA: Rectangle = rect(0, 18, 240, 164);
/// Where a city's middle may be.
const INNER: Rectangle = rect(15, 29, 211, 141);
/// A city's picture.
pub const CITY: Point = Point::new(15, 13);

/// What the map shows besides cities and roads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Overlay {
    #[default]
    KeyCities,
    Supply,
    Both,
    Plain,
}

impl Overlay {
    pub const ALL: [Self; 4] = [Self::KeyCities, Self::Supply, Self::Both, Self::Plain];
}

/// The point of `area` for a position. North is up.
pub fn project([x, y]: [u8; 2], area: Rectangle) -> Point {
    let (left, top, width, height) = parts(area);
    let along = |position: u8, length: i32| (i32::from(position) * length) >> 8;
    Point::new(left + along(x, width), top + along(u8::MAX - y, height))
}

/// Each faction's place among the colours: the three kingdoms keep their own, and the neutral
/// cities come last.
pub fn colours<'n>(factions: impl Iterator<Item = &'n str>) -> [u8; MAX_FACTIONS + 1] {
    let mut colours = core::array::from_fn(|place| place as u8);
    let mut is_given = [false; KINGDOMS.len()];
    for (place, name) in factions.take(MAX_FACTIONS).enumerate() {
        let own = names::kingdom(name).filter(|&own| !core::mem::replace(&mut is_given[own], true));
        if let Some(holder) = colours.iter().position(|&colour| Some(colour.into()) == own) {
            colours.swap(place, holder);
        }
    }
    colours
}

#[derive(Default)]
pub struct Chart {
    places: Vec<[u8; 2], MAX_CITIES>,
    colours: [u8; MAX_FACTIONS + 1],
}

impl Chart {
    /// A city that would cover an earlier one moves to the nearest free spot.
    pub fn new(theatre: &Theatre) -> Self {
        let colours = colours(theatre.factions().iter().map(|(name, _)| name.as_str()));
        let mut chart = Self { places: Vec::new(), colours };
        for site in theatre.sites() {
            let wanted = project(site.position, INNER);
            let ring = |radius: i32| {
                let square =
                    (-radius..=radius).flat_map(move |y| (-radius..=radius).map(move |x| (x, y)));
                let edge = square.filter(move |&(x, y)| x.abs().max(y.abs()) == radius);
                edge.map(move |offset| wanted + Point::from(offset) * 4)
            };
            let is_free = |&spot: &Point| {
                let is_apart = |(_, other): (_, Point)| {
                    (other.x - spot.x).abs() > CITY.x || (other.y - spot.y).abs() > CITY.y
                };
                INNER.contains(spot) && chart.places().all(is_apart)
            };
            let spot =
                (0..AREA.size.width as i32 / 4).flat_map(ring).find(is_free).unwrap_or(wanted);
            let _ = chart.places.push([spot.x as u8, spot.y as u8]);
        }
        chart
    }

    /// The middle of a city's picture.
    pub fn place(&self, city: u8) -> Point {
        let [x, y] = self.places.get(usize::from(city)).copied().unwrap_or_default();
        Point::new(x.into(), y.into())
    }

    pub fn places(&self) -> impl Iterator<Item = (u8, Point)> + Clone {
        (0..).zip(self.places.iter().map(|&[x, y]| Point::new(x.into(), y.into())))
    }

    pub fn colour(&self, owner: u8) -> u8 {
        self.colours[usize::from(owner.min(NOBODY))]
    }

    pub fn city_near(&self, point: Point) -> Option<u8> {
        let distances = self.places().map(|(city, place)| (blocks(place - point), city));
        distances.min().filter(|&(distance, _)| distance <= 20).map(|(_, city)| city)
    }

    /// The nearest city in that quarter of the compass, or failing that, in that half. Measured in
    /// blocks, such a step never leads further from any city in the quarter.
    pub fn jump(&self, from: u8, direction: Direction) -> Option<u8> {
        let (here, way) = (self.place(from), step(direction));
        let scored = self.places().filter_map(|(city, place)| {
            let offset = place - here;
            let ahead = offset.x * way.x + offset.y * way.y;
            let aside = blocks(offset) - ahead.abs();
            (ahead > 0).then_some((aside > ahead, ahead + aside, aside, city))
        });
        scored.min().map(|(.., city)| city)
    }
}

fn blocks(offset: Point) -> i32 {
    offset.x.abs() + offset.y.abs()
}
