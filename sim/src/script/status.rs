//! What a script's `status` prints.

use huarong_core::conquest::NEUTRAL;
use huarong_core::conquest::war::{Event, Order, Theatre};
use huarong_core::console::{
    ConquestStatus, Console, GameId, KlotskiStatus, RiverStatus, RunnerStatus,
};
use huarong_core::river::Party;
use serde_json::{Value, json};

use crate::river::State;

pub fn report(console: &mut Console) -> Value {
    let status = console.status();
    let game = match status.game {
        GameId::Klotski => status.klotski.map(klotski),
        GameId::River => status.river.map(river),
        GameId::Runner => status.runner.map(runner),
        GameId::Conquest => status.conquest.map(|game| conquest(game, console.theatre())),
    };
    let mut report = game.unwrap_or_default();
    report["screen"] = status.screen.into();
    report["text"] = console.text_lines().map(|(line, _)| line).collect();
    report
}

fn klotski(game: KlotskiStatus) -> Value {
    json!({
        "game": "klotski",
        "layout": game.layout.board().to_string(),
        "moves": game.moves,
        "par": game.par,
        "won": game.is_won,
        "helped": game.is_helped,
        "unsolvable": game.is_unsolvable,
        "moves_left": game.hint_moves_left,
        "autoplay": game.is_autoplaying,
        "cursor": [game.cursor.row(), game.cursor.column()],
        "holding": game.is_holding,
    })
}

fn river(game: RiverStatus) -> Value {
    let party = |Party { priests, devils }| json!({ "priests": priests, "devils": devils });
    json!({
        "game": "river",
        "state": State::from(game.position),
        "aboard": party(game.aboard),
        "moves": game.moves,
        "par": game.par,
        "won": game.is_won,
        "lost": game.is_lost,
        "helped": game.is_helped,
        "hint": game.hint.map(|(crew, _)| party(crew)),
        "moves_left": game.hint.map(|(_, left)| left),
    })
}

fn runner(game: RunnerStatus) -> Value {
    json!({
        "game": "runner",
        "seed": game.seed,
        "column": game.runner.column,
        "lane": game.runner.lane,
        "energy": game.runner.energy,
        "score": game.runner.score,
        "outcome": game.ending.map(|ending| ending.name()),
        "best_column": game.best.map(|(column, _)| column),
        "best_score": game.best.map(|(_, score)| score),
        "helped": game.is_helped,
        "hint": game.hint.map(|action| format!("{action:?}").to_lowercase()),
    })
}

fn conquest(game: ConquestStatus, theatre: &Theatre) -> Value {
    let (war, city) = (game.war, |city: u8| theatre.sites()[usize::from(city)].name.as_str());
    let faction =
        |own: u8| theatre.factions().get(usize::from(own)).map_or(NEUTRAL, |(name, _)| name);
    let cities = (0..theatre.sites().len() as u8)
        .map(|at| json!({ "name": city(at), "faction": faction(war.owner(at)), "defenders": war.defenders(at) }));
    let factions = war.factions().map(|own| {
        let (capital, troops, resources) = (war.capital(own).map(city), war.troops(own), war.resources(own));
        json!({ "name": faction(own), "capital": capital, "troops": troops, "resources": resources })
    });
    let order = |order| match order {
        Order::Besiege(at) => json!({ "order": "besiege", "city": city(at) }),
        Order::Guard(at) => json!({ "order": "guard", "city": city(at) }),
        Order::Muster(at) => json!({ "order": "muster", "city": city(at) }),
    };
    let event = |event| match event {
        Event::Reinforcements(at) => json!({ "kind": "reinforcements", "cities": [city(at)] }),
        Event::Shortage(at) => json!({ "kind": "shortage", "cities": [city(at)] }),
        Event::RoadCut(from, to) => json!({ "kind": "road-cut", "cities": [city(from), city(to)] }),
    };
    json!({
        "game": "conquest",
        "faction": faction(war.first()),
        "rivals": game.rivals.name(),
        "turn": war.turn(),
        "moves": game.moves,
        "won": game.is_won,
        "lost": game.is_lost,
        "helped": game.is_helped,
        "cursor": city(game.cursor),
        "hint": game.hint.map(order),
        "event": war.event().map(event),
        "factions": factions.collect::<Value>(),
        "cities": cities.collect::<Value>(),
    })
}
