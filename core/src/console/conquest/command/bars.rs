//! The bar above the map, and the strip below it.

use embedded_graphics::prelude::Point;
use embedded_graphics::primitives::Rectangle;

use super::words;
use crate::conquest::war::{Event, Order, Outlook, TURNS, War};
use crate::console::conquest::art;
use crate::console::conquest::game::{Campaign, Conquest};
use crate::console::gfx::{LINE, Pen, Scene, rect};
use crate::console::text::{Phrase, Plain, Text};
use crate::console::ui::colours::{CORAL, GOLD, JADE, MUTED, NIGHT, PANEL, PAPER, RULE, WHITE};
use crate::console::ui::{Waiting, icons};

const STRIP_TOP: i32 = 182;

/// Some lines of the strip, from `left`.
pub const fn strip(left: i32, first: i32, lines: i32) -> Rectangle {
    rect(left, STRIP_TOP + 2 + first * LINE, 237 - left, lines * LINE)
}

pub fn draw_strip(scene: &mut Scene) {
    scene.fill(rect(0, STRIP_TOP, 240, 42), PANEL);
    scene.fill(rect(0, STRIP_TOP, 240, 1), RULE);
}

/// The turn, the player's troops and levy, and every faction's resources. Under them, a bar has
/// each faction's share, with a mark where the player's would win.
pub fn draw_top(scene: &mut Scene, game: &Conquest, war: &War, levy: u16, is_helped: bool) {
    scene.fill(rect(0, 0, 240, 18), NIGHT);
    let pen = Pen::left(if war.turn() + 3 > TURNS { CORAL } else { PAPER });
    scene.text(Plain(format_args!("{}/{TURNS}", war.turn())), rect(3, 1, 34, LINE), pen);
    scene.sprite(art::TROOPS, 38, 2);
    scene.text(
        Plain(war.troops(war.first())),
        rect(50, 1, 20, LINE),
        Pen::right(art::light(game.chart.colour(war.first()))),
    );
    scene.text(Plain(format_args!("+{levy}")), rect(71, 1, 26, LINE), Pen::left(MUTED));
    let pitch = (120 / war.factions().count().max(1) as i32).min(26);
    let mut x = 220 - pitch * war.factions().count() as i32;
    if x >= 126 {
        scene.sprite(art::GRAIN, x - 10, 2);
    }
    if is_helped && x >= 108 {
        scene.sprite(icons::LANTERN, 97, 1);
    }
    let share = |resources: u16| i32::from(resources) * 160 / i32::from(game.theatre.goal().max(1));
    let mut so_far = 0;
    for faction in war.factions() {
        let (held, colour) = (war.resources(faction), art::light(game.chart.colour(faction)));
        scene.text(Plain(held.min(999)), rect(x, 1, pitch, LINE), Pen::centre(colour));
        scene.fill(rect(share(so_far), 15, share(so_far + held) - share(so_far) - 1, 3), colour);
        (x, so_far) = (x + pitch, so_far + held);
    }
    scene.fill(rect(160, 14, 1, 5), WHITE);
}

/// The first two lines: the city, and what an order there would cost.
pub fn draw_city(
    scene: &mut Scene,
    game: &Conquest,
    campaign: &Campaign,
    outlook: &Outlook,
    city: u8,
) {
    let (war, top) = (&campaign.war, strip(0, 0, 1).top_left.y);
    let Some(site) = game.theatre.sites().get(usize::from(city)) else { return };
    let title = Phrase("{}, {}", "{}·{}")
        .with((words::city(game, city), words::faction(game, war.owner(city))));
    scene.text(
        title,
        rect(3, top, 132, LINE),
        Pen::left(art::light(game.chart.colour(war.owner(city)))),
    );
    let figures = [
        (art::TROOPS, war.defenders(city), 138),
        (art::WALL, site.walls, 176),
        (art::GRAIN, site.resources, 208),
    ];
    for (icon, figure, x) in figures {
        scene.sprite(icon, x, top + 1);
        scene.text(Plain(figure), rect(x + 13, top, 19, LINE), Pen::left(PAPER));
    }
    let is_too_dear =
        outlook.offer(city).is_some() && outlook.order_at(city) == Order::Muster(city);
    let pen = Pen::left(if is_too_dear { CORAL } else { PAPER });
    scene.text(words::offer(game, campaign, outlook, city), strip(3, 1, 1), pen);
}

/// The last line: an event that has just come, or else a rival's siege, or else the event in force.
pub fn draw_news(scene: &mut Scene, game: &Conquest, Campaign { war, last, .. }: &Campaign) {
    let siege = war.factions().filter(|&faction| faction != war.first()).filter_map(|rival| {
        let order = last.get(usize::from(rival)).copied().flatten()?;
        matches!(order, Order::Besiege(_)).then_some((rival, order))
    });
    let (area, is_fresh) = (strip(3, 2, 1), Event::is_due(war.turn()));
    match (war.event(), siege.last()) {
        (Some(event), _) if is_fresh => {
            scene.text(words::event(game, event), area, Pen::left(GOLD))
        }
        (_, Some((rival, order))) => {
            scene.text(words::deed(game, rival, order), area, Pen::left(MUTED))
        }
        (Some(event), None) => scene.text(words::event(game, event), area, Pen::left(MUTED)),
        (None, None) => {
            let aim =
                Phrase("Hold {} resources, or most at the end", "资源达到{}即胜，或终局时领先");
            scene.text(aim.with(Plain(game.theatre.goal())), area, Pen::left(MUTED));
        }
    }
}

pub fn draw_advice(scene: &mut Scene, words: impl Text) {
    scene.sprite(art::ADVISER, 3, STRIP_TOP + 8);
    scene.text(words, strip(34, 0, 3), Pen::left(JADE));
}

pub fn draw_thinking(scene: &mut Scene, who: impl Text, waiting: Waiting) {
    waiting.draw(scene, Point::new(16, STRIP_TOP + 21));
    scene.text(Phrase("{} is thinking", "{}正在谋划").with(who), strip(34, 1, 1), Pen::left(GOLD));
}
