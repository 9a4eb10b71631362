//! The ways in which a game ends.

use std::fmt;

use strum::IntoStaticStr;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    /// The explorer left with gold.
    Won,
    /// The explorer left with none.
    Left,
    /// A pit or a Wumpus killed the explorer.
    Dead,
    /// The explorer took too many actions.
    Timeout,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.into())
    }
}
