//! A map and its plan as SVG.

use std::fmt::Write as _;

use huarong_core::conquest::{Map, NEUTRAL, Road};
use unicode_width::UnicodeWidthStr;

use super::placing::{self, Curve, Point};
use super::{Answer, table};
use crate::output::Printable;

const LEAST_WIDTH: f64 = 760.0;
const MARGIN: f64 = 64.0;
/// The room for one faction in the legend.
const SWATCH: Point = Point(140.0, 22.0);
const LEGEND_TOP: f64 = 88.0;
const NAME_COLUMNS: usize = 14;
const NETWORK_COLOUR: &str = "#b07a1e";
/// Keeps text readable where a road runs behind it.
const HALO: &str =
    r#"stroke="white" stroke-width="3" stroke-linejoin="round" paint-order="stroke""#;

fn escaped(text: &str) -> String {
    Printable(text).to_string().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn shortened(text: &str, columns: usize) -> String {
    let text = Printable(text).to_string();
    let ends = text.char_indices().map(|(end, _)| end).take(4 * columns);
    match ends.take_while(|&end| text[..end].width() < columns).last() {
        Some(end) if text.width() > columns => escaped(&text[..end]) + "…",
        _ => escaped(&text),
    }
}

fn colour(map: &Map, faction: &str) -> String {
    let strangers = map.factions().filter(|known| !["shu", "wei", "wu"].contains(known));
    match faction {
        "shu" => "#2e8b57".into(),
        "wei" => "#3465b4".into(),
        "wu" => "#c8372d".into(),
        NEUTRAL => "#777777".into(),
        // Steps of the golden angle keep hues apart.
        _ => {
            let place = strangers.take_while(|&other| other != faction).count();
            format!("hsl({}, 55%, 38%)", (285 + 137 * place) % 360)
        }
    }
}

pub(super) fn svg(answer: &Answer) -> String {
    let Answer { map, start, network, .. } = answer;
    let points = placing::cities(map);
    let curves = placing::roads(map.roads(), &points);
    let middles = curves.iter().map(|curve| curve.at(0.5));
    let (corner, size) = placing::bounds(&middles.chain(points.clone()).collect::<Vec<_>>());
    let width = (size.0 + 2.0 * MARGIN).max(LEAST_WIDTH);
    let (legend, legend_bottom) = legend(map, width);
    let Point(left, top) = Point((width - size.0) / 2.0, legend_bottom + MARGIN / 2.0) - corner;
    let height = legend_bottom + size.1 + 1.5 * MARGIN;

    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0}" height="{height:.0}" viewBox="0 0 {width:.0} {height:.0}" font-family="sans-serif" font-size="12">
<rect width="100%" height="100%" fill="white"/>
<text x="16" y="26" font-size="16">{}</text>
<text x="16" y="46">Cities are numbered as they fall. The square is the capital, a gold ring a key city, and a hollow city unreachable.</text>
<text x="16" y="62">Thick roads are the supply network, of length {}. A road with an arrow runs one way.</text>
{legend}<g transform="translate({left:.1} {top:.1})" text-anchor="middle">
"#,
        shortened(&table::headline(answer), width as usize / 8),
        network.length
    );
    let roads = map.roads().iter().zip(curves).zip(0..=u8::MAX);
    let roads = roads.filter(|((road, _), _)| road.from != road.to);
    svg.extend(
        roads.clone().map(|((_, curve), place)| path(curve, network.roads.contains(&place))),
    );
    svg.extend(roads.map(|((road, curve), _)| road_signs(road, curve)));
    let keys = start.all_key_cities();
    svg.extend(points.iter().zip(0..).map(|(&at, place)| city(answer, place, at, keys.has(place))));
    svg + "</g>\n</svg>\n"
}

/// The factions' colours, and where they end.
fn legend(map: &Map, width: f64) -> (String, f64) {
    let neutral = Some(NEUTRAL).filter(|neutral| !map.cities_of(neutral).is_empty());
    let (mut legend, mut y, per_row) = (String::new(), LEGEND_TOP, (width / SWATCH.0) as usize);
    for (place, faction) in map.factions().chain(neutral).enumerate() {
        let x = 23.0 + (place % per_row) as f64 * SWATCH.0;
        y = LEGEND_TOP + (place / per_row) as f64 * SWATCH.1;
        let _ = writeln!(
            legend,
            r#"<g transform="translate({x} {y})"><circle cy="-4" r="7" fill="{}"/><text x="12">{}</text></g>"#,
            colour(map, faction),
            shortened(faction, NAME_COLUMNS)
        );
    }
    (legend, y + SWATCH.1)
}

fn path(Curve { start, control, end }: Curve, is_in_network: bool) -> String {
    let [start, control, end] = [start, control, end].map(|Point(x, y)| format!("{x:.1} {y:.1}"));
    let (class, colour, stroke) =
        if is_in_network { ("network", NETWORK_COLOUR, 4.5) } else { ("road", "#aaaaaa", 1.5) };
    format!(
        r#"<path class="{class}" d="M{start}Q{control} {end}" fill="none" stroke="{colour}" stroke-width="{stroke}"/>
"#
    )
}

/// The distance, and an arrow if the road has one way.
fn road_signs(road: &Road, curve: Curve) -> String {
    let Point(x, y) = curve.at(if road.is_one_way { 0.42 } else { 0.5 });
    let mut signs = format!(
        r##"<text x="{x:.1}" y="{y:.1}" dy="4" font-size="11" fill="#444444" {HALO}>{}</text>"##,
        road.distance
    );
    if road.is_one_way {
        let (Point(x, y), heading) = (curve.at(0.62), curve.at(0.63) - curve.at(0.61));
        let _ = write!(
            signs,
            r##"<path class="one-way" d="M8 0L-6 6V-6Z" fill="#444444" transform="translate({x:.1} {y:.1}) rotate({:.0})"/>"##,
            heading.1.atan2(heading.0).to_degrees()
        );
    }
    signs + "\n"
}

fn city(answer: &Answer, place: u8, Point(x, y): Point, is_key: bool) -> String {
    let Answer { map, plan, .. } = answer;
    let city = map.cities()[usize::from(place)];
    let colour = colour(map, city.faction);
    let fill = if plan.unreachable().has(place) { "white" } else { &colour };
    let ring =
        if is_key { r#"<circle class="key" r="20" fill="gold" stroke="black"/>"# } else { "" };
    let rounding = if place == map.capital() { 2 } else { 13 };
    let turn = plan.order().iter().position(|&taken| taken == place);
    let number = turn.map_or_else(String::new, |turn| {
        format!(
            r#"<text class="order" y="4.5" fill="white" font-weight="bold">{}</text>"#,
            turn + 1
        )
    });
    let details = format!(
        "{} ({}): defenders {}, walls {}, resources {}",
        city.name, city.faction, city.defenders, city.walls, city.resources
    );
    format!(
        r#"<g class="city" transform="translate({x:.1} {y:.1})"><title>{}</title>{ring}<rect x="-13" y="-13" width="26" height="26" rx="{rounding}" fill="{fill}" stroke="{colour}" stroke-width="3"/>{number}<text y="{}" font-size="13" {HALO}>{}</text></g>
"#,
        escaped(&details),
        if is_key { 35 } else { 30 },
        shortened(city.name, NAME_COLUMNS)
    )
}
