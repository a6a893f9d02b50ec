//! What a game supplies.

use embedded_graphics::prelude::Point;
use fixed::types::I16F16;
use heapless::String;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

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
}

impl Par {
    pub fn moves(self) -> Option<u16> {
        match self {
            Self::Moves(moves) => Some(moves),
            Self::Unknown | Self::Unsolvable => None,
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

pub trait Game: Sized {
    type State: Copy + Serialize + DeserializeOwned;
    type Move: Copy + PartialEq + Serialize + DeserializeOwned;
    type View: View<Self>;

    /// How long a hint shows. `None` is until the next move.
    const HINT_MS: Option<u32> = None;

    /// `None` if the move is not legal.
    fn apply(state: &Self::State, played: Self::Move) -> Option<Self::State>;

    fn join(earlier: Self::Move, later: Self::Move) -> Joined<Self::Move>;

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

/// A game's controls and picture, left of the panel.
pub trait View<G: Game> {
    fn new(state: &G::State) -> Self;

    /// The game's own entry in the menu.
    fn extra() -> (Icon, Phrase);

    fn input(&mut self, state: &G::State, input: Input, cx: &mut Context) -> Reaction<G::Move>;

    /// What the pad, A and B do now.
    fn keys(&self, state: &G::State) -> [Key; 3];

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

    fn celebrate(&mut self);

    fn is_moving(&self) -> bool;

    fn tick(&mut self, ms: u32);

    /// `state` includes the move that has been begun.
    fn draw(&self, scene: &mut Scene, state: &G::State, hint: Option<G::Move>);

    /// Names whoever makes the hinted move, or else is under the cursor.
    fn caption(&self, state: &G::State, hint: Option<G::Move>) -> Option<Phrase>;

    /// A short line for the foot of the panel.
    fn footnote(start: &G::State) -> impl Text;

    /// 30 pixels wide and 37 high.
    fn draw_thumbnail(scene: &mut Scene, start: &G::State, corner: Point);

    /// Draws the upper half of the victory screen, and gives the words to go with it.
    fn draw_victory(scene: &mut Scene) -> Phrase;
}
