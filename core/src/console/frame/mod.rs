//! The frame that every game plugs into.
//!
//! A [`Game`] supplies rules and a [`View`], and its hints come through [`Advise`]. [`Play`] adds the rest: the
//! count, undo and redo, hints, autoplay, the menu, the result and what is saved. A move makes a
//! new state, and a saved game is a start and its moves, so ordinary play exercises the format.

mod adviser;
mod autoplay;
mod game;
mod history;
mod level_list;
mod panel;
mod play;
mod results;
mod victory;

pub use adviser::{Advice, Advise, Adviser, Searched, Thinking};
pub use game::{Game, Joined, Level, NAME_BYTES, Par, Reaction, View};
pub use history::History;
pub use level_list::{LevelList, Listed};
pub use panel::{
    PANEL, Remark, Score, Standing, draw_panel, draw_score_panel, draw_thinking, panel_row,
};
pub use play::{Exit, Play};
pub use results::{Best, RESULT_PAGES, Results};
pub use victory::Victory;
