//! The five strengths of play.

use std::fmt;
use std::str::FromStr;

/// From 1, which a beginner can beat, to 5, full strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    /// From the weakest.
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];
    /// Full strength.
    pub const STRONGEST: Self = Self(5);

    /// The deepest that it looks, and the most by which it misjudges a position. A weak level still takes a
    /// win that it sees, so it errs as a person does, by oversight and poor judgement.
    pub(super) fn handicap(self) -> (u32, i32) {
        [(1, 500), (1, 180), (2, 110), (4, 50), (u32::MAX, 0)][usize::from(self.0) - 1]
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Level {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse()
            .map(Self)
            .ok()
            .filter(|level| Self::ALL.contains(level))
            .ok_or("a level is a number from 1 to 5")
    }
}
