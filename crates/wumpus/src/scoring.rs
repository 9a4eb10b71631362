//! The two ways in which courses score the textbook game.

use std::fmt;
use std::str::FromStr;

use masmorra_core::text::quoted;

/// How a game under `classic` or `uci` is scored, and when it is stopped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scoring {
    /// UC Irvine's: a shot costs 11 in all, and a score below -1000 ends the game.
    #[default]
    Irvine,
    /// Larry Holder's: a shot costs 10 in all, and the game ends after 1000 actions.
    Holder,
}

/// A scoring was chosen for the `mine` rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, thiserror::Error)]
#[error("the mine rules have a scoring of their own; irvine and holder are for classic and uci")]
#[non_exhaustive]
pub struct ScoringRefused;

impl Scoring {
    /// Every scoring.
    pub const ALL: &[Self] = &[Self::Irvine, Self::Holder];

    /// The name on the command line, in records and in the agent protocol.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Irvine => "irvine",
            Self::Holder => "holder",
        }
    }

    /// What the arrow costs on top of the action's own point.
    pub(crate) const fn arrow_cost(self) -> i64 {
        match self {
            Self::Irvine => 10,
            Self::Holder => 9,
        }
    }
}

impl fmt::Display for Scoring {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Scoring {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found = Self::ALL.iter().copied().find(|scoring| scoring.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| format!("{} is no scoring; there are irvine and holder", quoted(name)))
    }
}
