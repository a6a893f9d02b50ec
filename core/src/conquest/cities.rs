//! A set of cities.

use core::ops::{BitAnd, BitOr, Sub};

/// Cities by their places in the map, a bit for each. Places count modulo 64.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Cities(pub u64);

impl Cities {
    /// The empty set.
    pub const NONE: Self = Self(0);

    /// The set of one city.
    pub const fn only(city: u8) -> Self {
        Self(1 << (city % 64))
    }

    /// Whether the city is in the set.
    pub const fn has(self, city: u8) -> bool {
        self.0 & Self::only(city).0 != 0
    }

    /// Adds a city.
    pub const fn insert(&mut self, city: u8) {
        self.0 |= Self::only(city).0;
    }

    /// How many there are.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// In the order of the map.
    pub fn iter(mut self) -> impl Iterator<Item = u8> + Clone {
        core::iter::from_fn(move || {
            let first = (!self.is_empty()).then_some(self.0.trailing_zeros() as u8)?;
            self.0 &= self.0 - 1;
            Some(first)
        })
    }
}

impl FromIterator<u8> for Cities {
    fn from_iter<I: IntoIterator<Item = u8>>(cities: I) -> Self {
        cities.into_iter().fold(Self::NONE, |set, city| set | Self::only(city))
    }
}

impl BitOr for Cities {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Cities {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Cities {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
