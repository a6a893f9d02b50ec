//! What a game supplies.

use fixed::types::I16F16;
use heapless::String;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Standing, Victory};
use crate::console::context::Context;
use crate::console::gfx::Scene;
use crate::console::input::Input;
use crate::console::text::{Phrase, Text};
use crate::console::ui::Key;
use crate::console::ui::icons::Icon;

pub const NAME_BYTES: usize = 55;

/// The optimum of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Par {
    Unknown,
    Moves(u16),
    Unsolvable,
    /// The game has rivals, and so no optimum.
    Unrated,
}

impl Par {
    pub fn moves(self) -> Option<u16> {
        match self {
            Self::Moves(moves) => Some(moves),
            Self::Unknown | Self::Unsolvable | Self::Unrated => None,
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Level<S> {
    pub start: S,
    /// Empty if the game is to name it.
    pub name: String<NAME_BYTES>,
    pub par: Par,
    /// Whether a list shows it, so that its result is worth more than a passing puzzle's.
    pub is_listed: bool,
}

impl<S> Level<S> {
    pub fn unlisted(start: S, par: Par) -> Self {
        Self { start, name: String::new(), par, is_listed: false }
    }
}

/// What two moves in a row count as.
pub enum Joined<M> {
    Two,
    One(M),
    Nothing,
}

/// The rules. A value holds whatever no move changes, which for a puzzle is nothing.
pub trait Game: Sized {
    type State: Copy + Serialize + DeserializeOwned;
    type Move: Copy + PartialEq + Serialize + DeserializeOwned;
    type View: View<Self>;

    /// How long a hint shows. `None` is until the next move.
    const HINT_MS: Option<u32> = None;

    /// `None` if the move is not legal.
    fn apply(&self, state: &Self::State, played: Self::Move) -> Option<Self::State>;

    /// Fills in what a save leaves out of a state. `None` if it is not one of this game's.
    fn complete(&self, saved: Self::State) -> Option<Self::State> {
        Some(saved)
    }

    /// False while a rival is to move. Undo and redo pass over such states.
    fn is_players_turn(_: &Self::State) -> bool {
        true
    }

    /// The count, where that is not the number of moves.
    fn count(_: &Self::State) -> Option<u32> {
        None
    }

    fn join(_earlier: Self::Move, _later: Self::Move) -> Joined<Self::Move> {
        Joined::Two
    }

    fn is_won(state: &Self::State) -> bool;

    /// Whether all that is left is to undo or restart.
    fn is_lost(_: &Self::State) -> bool {
        false
    }

    /// Forty bits that no other start of any game has. Results are kept under it.
    fn id(start: &Self::State) -> u64;

    fn title(level: &Level<Self::State>) -> impl Text;
}

/// What a view makes of an input.
pub enum Reaction<M> {
    Ignored,
    Handled,
    /// The view has already shown this move.
    Played(M),
}

/// A game's controls and pictures.
pub trait View<G: Game> {
    fn new(state: &G::State) -> Self;

    /// The game's own entry in the menu.
    fn extra() -> (Icon, Phrase);

    fn input(
        &mut self,
        game: &G,
        state: &G::State,
        input: Input,
        cx: &mut Context,
    ) -> Reaction<G::Move>;

    /// What the pad, A and B do now.
    fn keys(&self, game: &G, state: &G::State) -> [Key; 3];

    /// A move that the player has begun, and may still take back.
    fn begun(&self) -> Option<G::Move> {
        None
    }

    /// Ends whatever the player has begun, as it stands.
    fn let_go(&mut self) {}

    /// Animates a move that the player did not make by hand, in `pace` times the usual time.
    fn show_move(&mut self, before: &G::State, after: &G::State, pace: I16F16);

    /// Puts the cursor where a hinted move starts.
    fn point_at(&mut self, _hint: G::Move) {}

    fn celebrate(&mut self) {}

    fn is_moving(&self) -> bool;

    fn tick(&mut self, ms: u32);

    /// Draws all above the footer. `state` includes the move that has been begun.
    fn draw(&self, scene: &mut Scene, game: &G, state: &G::State, standing: Standing<G>);

    fn draw_victory(scene: &mut Scene, game: &G, state: &G::State, victory: Victory);
}
