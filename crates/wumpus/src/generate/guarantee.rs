//! What can be asked of a random world.

use std::fmt;
use std::str::FromStr;

use masmorra_core::text::quoted;

/// What a random world is sure to allow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Guarantee {
    /// Nothing: the gold may lie in a pit.
    #[default]
    None,
    /// Some gold can be fetched, with luck.
    Reachable,
    /// It can be won by deduction alone. Deduction opens at least a third of the cells, and the gold lies at
    /// least (width + height) / 2 steps from the entrance.
    NoGuess,
}

impl Guarantee {
    /// Every guarantee, from the weakest.
    pub const ALL: &[Self] = &[Self::None, Self::Reachable, Self::NoGuess];

    /// The name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Reachable => "reachable",
            Self::NoGuess => "no-guess",
        }
    }
}

impl fmt::Display for Guarantee {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Guarantee {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found = Self::ALL.iter().copied().find(|guarantee| guarantee.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| {
            format!("{} is no guarantee; there are none, reachable and no-guess", quoted(name))
        })
    }
}
