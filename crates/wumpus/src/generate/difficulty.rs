//! How much thought a mine needs.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use masmorra_core::text::quoted;

use crate::grade::cells::MAX_SIDE;

/// The [`Technique`](crate::Technique)s without which a mine's gold cannot be reached. No guess is needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Difficulty {
    /// Reading the signs is enough.
    Easy,
    /// It takes crossing signs, and no more.
    Normal,
    /// It takes locating the Wumpus, shooting, or counting the pits.
    Hard,
}

impl Difficulty {
    /// Every difficulty, from the easiest.
    pub const ALL: &[Self] = &[Self::Easy, Self::Normal, Self::Hard];
    /// The lengths that a side of such a mine may have.
    pub const SIDES: RangeInclusive<i32> = 4..=MAX_SIDE;

    /// The name on the command line and in records.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Difficulty {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found = Self::ALL.iter().copied().find(|difficulty| difficulty.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| format!("{} is no difficulty; there are easy, normal and hard", quoted(name)))
    }
}
