//! Who may cross, and when the game is lost.

use crate::search::Puzzle;

/// Some people. Those of one kind are interchangeable.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "console", derive(serde::Serialize, serde::Deserialize))]
pub struct Party {
    /// How many priests.
    pub priests: u8,
    /// How many devils.
    pub devils: u8,
}

impl Party {
    /// How many in all.
    pub fn size(self) -> u16 {
        u16::from(self.priests) + u16::from(self.devils)
    }

    /// Whether there are priests, and more devils than them.
    pub fn is_outnumbered(self) -> bool {
        (1..self.devils).contains(&self.priests)
    }

    /// Those who are left when `others` go. `None` if there are not that many.
    pub fn without(self, others: Self) -> Option<Self> {
        let priests = self.priests.checked_sub(others.priests)?;
        Some(Self { priests, devils: self.devils.checked_sub(others.devils)? })
    }
}

/// Where everyone is. People in the boat count for the bank at which it lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "console", derive(serde::Serialize, serde::Deserialize))]
pub struct Position {
    /// Those on the bank where all start.
    pub near: Party,
    /// Whether the boat is at the other bank.
    pub is_boat_across: bool,
}

/// The rules for some numbers of people and seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct River {
    everyone: Party,
    seats: u8,
}

impl River {
    /// The most priests, and the most devils.
    pub const MOST_OF_A_KIND: u8 = 100;
    /// The largest boat.
    pub const MOST_SEATS: u8 = 20;

    /// `None` past those limits, or for a boat with no seat.
    pub const fn new(priests: u8, devils: u8, seats: u8) -> Option<Self> {
        let fits = priests <= Self::MOST_OF_A_KIND && devils <= Self::MOST_OF_A_KIND;
        if fits && matches!(seats, 1..=Self::MOST_SEATS) {
            Some(Self { everyone: Party { priests, devils }, seats })
        } else {
            None
        }
    }

    /// All the people.
    pub fn everyone(self) -> Party {
        self.everyone
    }

    /// How many the boat holds.
    pub fn seats(self) -> u8 {
        self.seats
    }

    /// Everyone and the boat on the near bank.
    pub fn start(self) -> Position {
        Position { near: self.everyone, is_boat_across: false }
    }

    /// Nobody on the near bank. The boat is across, unless there was nobody to row it.
    pub fn goal(self) -> Position {
        Position { near: Party::default(), is_boat_across: self.everyone.size() > 0 }
    }

    /// Those on the far bank.
    pub fn far(self, position: Position) -> Party {
        self.everyone.without(position.near).unwrap_or_default()
    }

    /// Those on the boat's bank.
    pub fn by_boat(self, position: Position) -> Party {
        if position.is_boat_across { self.far(position) } else { position.near }
    }

    /// Whether priests are outnumbered on either bank.
    pub fn is_lost(self, position: Position) -> bool {
        position.near.is_outnumbered() || self.far(position).is_outnumbered()
    }

    /// The position after a crossing, which may lose the game. `None` if the game is already lost,
    /// the crew is not there, or the boat is empty or too full.
    pub fn cross(self, position: Position, crew: Party) -> Option<Position> {
        let fits = (1..=self.seats.into()).contains(&crew.size()) && !self.is_lost(position);
        let left = self.by_boat(position).without(crew).filter(|_| fits)?;
        let near = if position.is_boat_across { self.everyone.without(left)? } else { left };
        Some(Position { near, is_boat_across: !position.is_boat_across })
    }

    /// Every crossing that does not lose, with where it leads.
    pub fn crossings(self, position: Position) -> impl Iterator<Item = (Party, Position)> {
        let Party { priests, devils } = self.by_boat(position);
        let crews = (0..priests.min(self.seats) + 1).flat_map(move |priests| {
            (0..devils.min(self.seats - priests) + 1).map(move |devils| Party { priests, devils })
        });
        crews.filter_map(move |crew| {
            Some((crew, self.cross(position, crew).filter(|&next| !self.is_lost(next))?))
        })
    }

    /// How many positions there are, lost ones too.
    pub fn position_count(self) -> usize {
        2 * (usize::from(self.everyone.priests) + 1) * (usize::from(self.everyone.devils) + 1)
    }

    /// A position's number, below [`position_count`](Self::position_count). `None` if it has more
    /// people than there are.
    pub fn index(self, Position { near, is_boat_across }: Position) -> Option<usize> {
        self.everyone.without(near)?;
        let row = usize::from(near.priests) * (usize::from(self.everyone.devils) + 1);
        Some(2 * (row + usize::from(near.devils)) + usize::from(is_boat_across))
    }

    /// Every position, in the order of their numbers.
    pub fn positions(self) -> impl Iterator<Item = Position> {
        let (priests, devils) = (self.everyone.priests + 1, self.everyone.devils + 1);
        let parties = (0..priests)
            .flat_map(move |priests| (0..devils).map(move |devils| Party { priests, devils }));
        parties
            .flat_map(|near| [false, true].map(|is_boat_across| Position { near, is_boat_across }))
    }
}

impl Puzzle for River {
    type State = Position;

    fn key(&self, Position { near, is_boat_across }: Position) -> u64 {
        u32::from_le_bytes([near.priests, near.devils, is_boat_across.into(), 0]).into()
    }

    fn state(&self, key: u64) -> Position {
        let [priests, devils, is_boat_across, ..] = key.to_le_bytes();
        Position { near: Party { priests, devils }, is_boat_across: is_boat_across == 1 }
    }

    fn is_goal(&self, position: Position) -> bool {
        position == self.goal()
    }

    fn successors(&self, position: Position, visit: impl FnMut(Position)) {
        self.crossings(position).map(|(_, next)| next).for_each(visit);
    }
}
