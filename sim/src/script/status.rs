//! What a script's `status` prints.

use huarong_core::console::Console;
use huarong_core::klotski::Board;
use serde::Serialize;

use crate::output::Text;

#[derive(Serialize)]
struct Report<'c> {
    screen: &'static str,
    #[serde(flatten)]
    klotski: Option<Klotski>,
    text: Vec<&'c str>,
}

#[derive(Serialize)]
struct Klotski {
    layout: Text<Board>,
    moves: u32,
    par: Option<u16>,
    won: bool,
    helped: bool,
    unsolvable: bool,
    moves_left: Option<u16>,
    autoplay: bool,
    cursor: [usize; 2],
    holding: bool,
}

pub fn report<'c>(console: &'c mut Console) -> impl Serialize + use<'c> {
    let status = console.status();
    let klotski = status.klotski.map(|game| Klotski {
        layout: Text(game.layout.board()),
        moves: game.moves,
        par: game.par,
        won: game.is_won,
        helped: game.is_helped,
        unsolvable: game.is_unsolvable,
        moves_left: game.hint_moves_left,
        autoplay: game.is_autoplaying,
        cursor: [game.cursor.row(), game.cursor.column()],
        holding: game.is_holding,
    });
    let text = console.text_lines().map(|(line, _)| line).collect();
    Report { screen: status.screen, klotski, text }
}
