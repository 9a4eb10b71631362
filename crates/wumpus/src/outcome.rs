//! The ways in which a game ends.

use strum::{Display, IntoStaticStr};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, IntoStaticStr)]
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
