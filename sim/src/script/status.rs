//! What a script's `status` prints.

use huarong_core::console::{Console, GameId, KlotskiStatus, RiverStatus, RunnerStatus};
use huarong_core::river::Party;
use serde_json::{Value, json};

use crate::river::State;

pub fn report(console: &mut Console) -> Value {
    let status = console.status();
    let game = match status.game {
        GameId::Klotski => status.klotski.map(klotski),
        GameId::River => status.river.map(river),
        GameId::Runner => status.runner.map(runner),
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
