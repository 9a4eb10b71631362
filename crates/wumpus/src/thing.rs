//! What there is to find out about a cell.

use strum::Display;

use crate::Percepts;

/// A kind of thing that a mine hides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs)]
pub enum Thing {
    Pit,
    Wumpus,
    Gold,
}

impl Thing {
    /// In the order of their `as usize` values.
    pub const ALL: [Self; 3] = [Self::Pit, Self::Wumpus, Self::Gold];

    /// The percept that tells of it from next door.
    pub(crate) const fn sign(self) -> Percepts {
        match self {
            Self::Pit => Percepts::BREEZE,
            Self::Wumpus => Percepts::STENCH,
            Self::Gold => Percepts::GLITTER,
        }
    }
}
