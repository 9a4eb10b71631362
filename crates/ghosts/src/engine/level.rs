//! The five strengths of play.

use std::fmt;
use std::str::FromStr;

use crate::Variant;

/// From 1, which a beginner can beat, to 5, full strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    /// From the weakest.
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];
    /// Full strength.
    pub const STRONGEST: Self = Self(5);

    /// Whether it searches, rather than choosing at a glance.
    pub(super) fn searches(self) -> bool {
        self.max_depth() > 1
    }

    /// The deepest iteration, in actions.
    pub(super) fn max_depth(self) -> u32 {
        match self.0 {
            1 | 2 => 1,
            3 => 2,
            4 => 4,
            _ => u32::MAX,
        }
    }

    /// The most points that are added to or taken from a static evaluation at random. Won and lost games get
    /// none, so a weak level still takes a win that it sees. Level 5 gets just enough to choose differently among
    /// actions that are about as good, and with seed 0 none.
    pub(super) fn eval_noise(self, variant: Variant, seed: u64) -> i32 {
        match (self.0, variant) {
            (1, Variant::Standard) => 1500,
            (1, Variant::Quick) => 1060,
            (2, Variant::Standard) => 550,
            (2, Variant::Quick) => 410,
            (3, _) => 645,
            (4, _) => 555,
            _ if seed == 0 => 0,
            _ => 15,
        }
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
        match text.parse() {
            Ok(number @ 1..=5) => Ok(Self(number)),
            _ => Err("a level is a number from 1 to 5"),
        }
    }
}
