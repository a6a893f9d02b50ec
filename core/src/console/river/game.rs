//! The river's rules, as the frame wants them.

use core::fmt::{self, Write};

use serde::{Deserialize, Serialize};

use super::Level;
use super::banks::Banks;
use crate::console::cartridge::GameId;
use crate::console::frame::Game;
use crate::console::text::{Language, Text};
use crate::river::{Party, Position, River};

/// The most of a kind, and the most seats, that the screen has room for.
pub const MOST_OF_A_KIND: u8 = 7;
const MOST_SEATS: u8 = 5;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "([u8; 3], Position)", into = "([u8; 3], Position)")]
pub struct Crossing {
    pub river: River,
    pub position: Position,
}

impl Crossing {
    pub fn start([priests, devils, seats]: [u8; 3]) -> Option<Self> {
        let fits = priests.max(devils) <= MOST_OF_A_KIND && seats <= MOST_SEATS;
        let river = River::new(priests, devils, seats).filter(|_| fits)?;
        Some(Self { river, position: river.start() })
    }

    fn numbers(self) -> [u8; 3] {
        [self.river.everyone().priests, self.river.everyone().devils, self.river.seats()]
    }
}

impl TryFrom<([u8; 3], Position)> for Crossing {
    type Error = &'static str;

    fn try_from((numbers, position): ([u8; 3], Position)) -> Result<Self, Self::Error> {
        let start = Self::start(numbers).filter(|start| start.river.index(position).is_some());
        Ok(Self { position, ..start.ok_or("not a position")? })
    }
}

impl From<Crossing> for ([u8; 3], Position) {
    fn from(crossing: Crossing) -> Self {
        (crossing.numbers(), crossing.position)
    }
}

impl Text for Crossing {
    fn write(&self, language: Language, out: &mut dyn Write) -> fmt::Result {
        let [priests, devils, seats] = self.numbers();
        match language {
            Language::English => write!(out, "{priests} and {devils}, boat for {seats}"),
            Language::Chinese => {
                let numeral =
                    |count: u8| "零一二三四五六七".chars().nth(count.into()).unwrap_or('?');
                let [priests, devils, seats] = [priests, devils, seats].map(numeral);
                write!(out, "{priests}牧{devils}魔 {seats}人船")
            }
        }
    }
}

pub struct RiverGame;

impl Game for RiverGame {
    type State = Crossing;
    type Move = Party;
    type View = Banks;

    const HINT_MS: Option<u32> = Some(5000);

    fn apply(&self, &Crossing { river, position }: &Crossing, crew: Party) -> Option<Crossing> {
        Some(Crossing { river, position: river.cross(position, crew)? })
    }

    fn is_won(crossing: &Crossing) -> bool {
        crossing.position == crossing.river.goal()
    }

    fn is_lost(crossing: &Crossing) -> bool {
        crossing.river.is_lost(crossing.position)
    }

    fn id(start: &Crossing) -> u64 {
        let [priests, devils, seats] = start.numbers();
        GameId::River.result_id(u32::from_be_bytes([0, priests, devils, seats]).into())
    }

    fn title(level: &Level) -> impl Text {
        level.start
    }
}
