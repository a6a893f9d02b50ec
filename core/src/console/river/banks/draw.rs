//! Where everyone stands, and what a hint says.

use core::fmt::{self, Write};

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;

use super::{Banks, Kind};
use crate::console::gfx::{LINE, Pen, Scene, Sprite, rect, sprite};
use crate::console::river::game::Crossing;
use crate::console::text::{Language, Phrase, Text};
use crate::console::ui::colours::{CORAL, FADED, GOLD, JADE, NIGHT, WHITE, hex};
use crate::river::{Party, River};

const WIDTH: i32 = 172;
const PITCH: i32 = 24;
const PERSON: Size = Size::new(22, 32);
/// For the near bank and the far one: the tops of the rows of priests and of devils, and the boat's.
const ROWS: [[i32; 2]; 2] = [[152, 188], [7, 41]];
const BOAT_TOPS: [i32; 2] = [126, 90];
const WATER: core::ops::Range<i32> = 80..144;

/// Whether a point is on the water or beyond it, seen from the boat.
pub fn is_over_the_water(crossing: &Crossing, point: Point) -> bool {
    let is_beyond =
        if crossing.position.is_boat_across { point.y >= WATER.start } else { point.y < WATER.end };
    is_beyond && (0..WIDTH).contains(&point.x) && (0..224).contains(&point.y)
}

fn picture(kind: Kind, is_outnumbered: bool) -> &'static Sprite {
    match (kind, is_outnumbered) {
        (Kind::Priest, false) => sprite!("river/priest", 22 x 32),
        (Kind::Priest, true) => sprite!("river/priest-afraid", 22 x 32),
        (Kind::Devil, false) => sprite!("river/devil", 22 x 32),
        (Kind::Devil, true) => sprite!("river/devil-angry", 22 x 32),
    }
}

struct Person {
    kind: Kind,
    corner: Point,
    is_across: bool,
    is_aboard: bool,
}

impl Banks {
    /// The corner of the first seat.
    fn boat(&self, crossing: &Crossing) -> Point {
        let side = usize::from(crossing.position.is_boat_across);
        let ((left_ms, whole_ms), (from, to)) =
            (self.rowing_ms, (BOAT_TOPS[1 - side], BOAT_TOPS[side]));
        let top = to + (from - to) * left_ms as i32 / whole_ms.max(1) as i32;
        Point::new((WIDTH - PITCH * i32::from(crossing.river.seats())) / 2, top)
    }

    fn people(&self, crossing: &Crossing) -> heapless::Vec<Person, 16> {
        let (Crossing { river, position }, mut people) = (*crossing, heapless::Vec::new());
        for (bank, is_across) in [(river.far(position), true), (position.near, false)] {
            let aboard =
                if is_across == position.is_boat_across { self.aboard } else { Party::default() };
            for kind in Kind::BOTH {
                let left = (WIDTH + 2 - PITCH * i32::from(kind.among(river.everyone()))) / 2;
                let top = ROWS[usize::from(is_across)][kind as usize];
                for place in 0..kind.among(bank).saturating_sub(kind.among(aboard)) {
                    let corner = Point::new(left + PITCH * i32::from(place), top);
                    let _ = people.push(Person { kind, corner, is_across, is_aboard: false });
                }
            }
        }
        let crew =
            Kind::BOTH.into_iter().flat_map(|kind| (0..kind.among(self.aboard)).map(move |_| kind));
        for (kind, seat) in crew.zip(0..) {
            let corner = self.boat(crossing) + Point::new(1 + PITCH * seat, -19);
            let _ = people.push(Person {
                kind,
                corner,
                is_across: position.is_boat_across,
                is_aboard: true,
            });
        }
        people
    }

    /// Someone on the boat's side of the river, and whether they are in it.
    pub(super) fn person_at(&self, crossing: &Crossing, point: Point) -> Option<(Kind, bool)> {
        let is_there = |person: &&Person| {
            person.is_across == crossing.position.is_boat_across
                && Rectangle::new(person.corner, PERSON).contains(point)
        };
        self.people(crossing).iter().rfind(is_there).map(|person| (person.kind, person.is_aboard))
    }

    pub(super) fn draw_river(&self, scene: &mut Scene, crossing: &Crossing, hint: Option<Party>) {
        let Crossing { river, position } = *crossing;
        for x in (0..WIDTH).step_by(43) {
            scene.sprite(sprite!("river/far-bank", 43 x 80), x, 0);
            scene.sprite(sprite!("river/water", 43 x 64), x, WATER.start);
            scene.sprite(sprite!("river/near-bank", 43 x 80), x, WATER.end);
        }
        let has_landed = self.rowing_ms.0 == 0;
        let is_lost = has_landed && river.is_lost(position);
        if !is_lost && self.cheering_ms == 0 {
            let top = ROWS[usize::from(position.is_boat_across)][self.kind as usize];
            scene.outline(rect(0, top - 2, WIDTH, 36), NIGHT, 3);
            scene.outline(rect(1, top - 1, WIDTH - 2, 34), WHITE, 1);
        }
        for (person, index) in self.people(crossing).iter().zip(0..) {
            let bank = if person.is_across { river.far(position) } else { position.near };
            let hop = if has_landed && (self.cheering_ms / 120 + index) % 2 == 1 {
                self.cheering_ms.min(4)
            } else {
                0
            };
            let picture = picture(person.kind, is_lost && bank.is_outnumbered());
            scene.sprite(picture, person.corner.x, person.corner.y - hop as i32);
        }
        let (Point { x, y }, seats) = (self.boat(crossing), i32::from(river.seats()));
        scene.sprite(sprite!("river/boat-left", 14 x 20), x - 14, y);
        (0..seats).for_each(|seat| {
            scene.sprite(sprite!("river/boat-middle", 24 x 20), x + PITCH * seat, y)
        });
        scene.sprite(sprite!("river/boat-right", 14 x 20), x + PITCH * seats, y);

        // On whichever half of the water the boat has left free.
        let banner =
            rect(4, if position.is_boat_across { 113 } else { 74 }, WIDTH - 8, 2 * LINE + 4);
        let mut announce = |text: &dyn Text, colour| {
            scene.plate(banner, NIGHT, colour);
            scene.text(text, banner.offset(-2), Pen::centre(colour));
        };
        match hint {
            _ if is_lost => announce(
                &Phrase(
                    "The priests are outnumbered!\nB takes the crossing back.",
                    "牧师寡不敌众！\n按 B 悔棋。",
                ),
                CORAL,
            ),
            Some(crew) if has_landed => announce(&Orders { aboard: self.aboard, crew }, JADE),
            _ => {}
        }
    }
}

/// How to get from those who are aboard to the crew that a hint wants.
struct Orders {
    aboard: Party,
    crew: Party,
}

impl Text for Orders {
    fn write(&self, language: Language, out: &mut dyn Write) -> fmt::Result {
        let mut is_first = true;
        for (from, to, is_out) in [(self.aboard, self.crew, true), (self.crew, self.aboard, false)]
        {
            for kind in Kind::BOTH {
                let count = kind.among(from).saturating_sub(kind.among(to));
                if count == 0 {
                    continue;
                }
                let (is_priest, plural) = (kind == Kind::Priest, if count > 1 { "s" } else { "" });
                let (who, chinese) =
                    if is_priest { ("priest", "牧师") } else { ("devil", "魔鬼") };
                match (language, is_out, core::mem::take(&mut is_first)) {
                    (Language::English, true, true) => {
                        write!(out, "Take {count} {who}{plural} out, ")
                    }
                    (Language::English, true, false) => {
                        write!(out, "take {count} {who}{plural} out, ")
                    }
                    (Language::English, false, true) => {
                        write!(out, "Put {count} {who}{plural} in, ")
                    }
                    (Language::English, false, false) => {
                        write!(out, "put {count} {who}{plural} in, ")
                    }
                    (Language::Chinese, true, _) => write!(out, "{count}个{chinese}下船，"),
                    (Language::Chinese, false, _) => write!(out, "{count}个{chinese}上船，"),
                }?;
            }
        }
        let row = if is_first {
            Phrase("Row across.", "直接开船。")
        } else {
            Phrase("and row.", "然后开船。")
        };
        row.write(language, out)
    }
}

/// A bead for each priest, a block for each devil, and a boat as long as its seats.
pub fn thumbnail(scene: &mut Scene, river: River, Point { x, y }: Point) {
    scene.plate(rect(x, y, 31, 37), hex(0x2F5A34), FADED);
    scene.fill(rect(x + 1, y + 6, 29, 14), hex(0x27607A));
    let (seats, everyone) = (i32::from(river.seats()), river.everyone());
    scene.fill(rect(x + 15 - 2 * seats, y + 14, 4 * seats + 1, 4), hex(0xB07A40));
    for (count, top, height, colour) in
        [(everyone.priests, 23, 3, GOLD), (everyone.devils, 28, 6, CORAL)]
    {
        let left = x + 16 - 2 * i32::from(count);
        (0..i32::from(count))
            .for_each(|place| scene.fill(rect(left + 4 * place, y + top, 3, height), colour));
    }
}
