//! Where cities and roads go in a picture, so that none hides another.

use std::f64::consts::TAU;
use std::ops::{Add, Mul, Sub};

use huarong_core::conquest::{Map, Road};

/// Room for a city and its name.
const SPACING: f64 = 84.0;
/// How far a road keeps from the centre of a city that it passes.
const CLEARANCE: f64 = 28.0;
const BEND: f64 = 20.0;

/// In pixels, to the right and down.
#[derive(Clone, Copy, PartialEq)]
pub struct Point(pub f64, pub f64);

impl Point {
    fn towards(angle: f64) -> Self {
        Self(angle.cos(), angle.sin())
    }

    fn length(self) -> f64 {
        self.0.hypot(self.1)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

/// The top left corner and the size of the box around some points.
pub fn bounds(points: &[Point]) -> (Point, Point) {
    let corner = |pick: fn(f64, f64) -> f64| {
        let corner = points.iter().copied().reduce(|a, b| Point(pick(a.0, b.0), pick(a.1, b.1)));
        corner.unwrap_or(Point(0.0, 0.0))
    };
    (corner(f64::min), corner(f64::max) - corner(f64::min))
}

/// The map's positions to scale, with north up. Cities that are all in one spot form a ring.
pub fn cities(map: &Map) -> Vec<Point> {
    let positions = map.cities().iter().map(|city| city.position.map(f64::from));
    let mut points: Vec<_> = positions.map(|[east, north]| Point(east, -north)).collect();
    let (count, (corner, size)) = (points.len() as f64, bounds(&points));
    let extent = size.0.max(size.1);
    for (point, place) in points.iter_mut().zip(0..) {
        *point = if extent == 0.0 {
            Point::towards(TAU * f64::from(place) / count) * (SPACING * count / TAU)
        } else {
            (*point - corner) * (2.5 * SPACING * count.sqrt() / extent)
        };
    }
    for _ in 0..200 {
        push_apart(&mut points);
    }
    points
}

fn push_apart(points: &mut [Point]) {
    for one in 0..points.len() {
        for other in 0..one {
            let gap = points[one] - points[other];
            let direction = match gap.length() {
                SPACING.. => continue,
                0.0 => Point::towards(one as f64),
                length => gap * length.recip(),
            };
            let push = direction * ((SPACING - gap.length()) / 2.0);
            (points[one], points[other]) = (points[one] + push, points[other] - push);
        }
    }
}

/// A quadratic Bézier curve.
#[derive(Clone, Copy)]
pub struct Curve {
    pub start: Point,
    pub control: Point,
    pub end: Point,
}

impl Curve {
    /// `along` runs from 0 to 1.
    pub fn at(self, along: f64) -> Point {
        let between = |from: Point, to: Point| from + (to - from) * along;
        between(between(self.start, self.control), between(self.control, self.end))
    }

    fn passes_over(self, city: Point) -> bool {
        let is_near = |step| (self.at(f64::from(step) / 64.0) - city).length() < CLEARANCE;
        city != self.start && city != self.end && (0..64).any(is_near)
    }
}

/// A curve for each road, bent just enough to miss other cities and the roads parallel to it.
pub fn roads(roads: &[Road], cities: &[Point]) -> Vec<Curve> {
    let mut curves = Vec::<Curve>::new();
    for road in roads {
        let [start, end] = [road.from, road.to].map(|city| cities[usize::from(city)]);
        let span = end - start;
        let aside = Point(-span.1, span.0) * (2.0 * BEND / span.length().max(1.0));
        let bent = |bends| Curve { start, control: (start + end) * 0.5 + aside * bends, end };
        let faults = |curve: &Curve| {
            let twins =
                curves.iter().filter(|other| (other.at(0.5) - curve.at(0.5)).length() < 12.0);
            twins.count() + cities.iter().filter(|&&city| curve.passes_over(city)).count()
        };
        let choices = [0, 1, -1, 2, -2, 3, -3, 4, -4, 6, -6].map(f64::from).map(bent);
        curves.extend(choices.into_iter().min_by_key(faults));
    }
    curves
}
