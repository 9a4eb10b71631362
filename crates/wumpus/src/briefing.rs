//! What is known of a mine before the first percept.

use masmorra_core::Size;

use crate::{Counts, Rules};

/// What the explorer is told before entering.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Briefing {
    Mine { size: Size, counts: Counts },
    Classic { size: Size },
    Uci,
}

impl Briefing {
    /// The rule set.
    pub const fn rules(self) -> Rules {
        match self {
            Self::Mine { .. } => Rules::Mine,
            Self::Classic { .. } => Rules::Classic,
            Self::Uci => Rules::Uci,
        }
    }

    /// The mine's extent, unless the rules hide it.
    pub const fn size(self) -> Option<Size> {
        match self {
            Self::Mine { size, .. } | Self::Classic { size } => Some(size),
            Self::Uci => None,
        }
    }

    /// How many Wumpuses to expect, which is also the number of arrows.
    pub const fn wumpuses(self) -> usize {
        if let Self::Mine { counts, .. } = self { counts.wumpuses } else { 1 }
    }

    /// How many heaps of gold to expect.
    pub const fn gold(self) -> usize {
        if let Self::Mine { counts, .. } = self { counts.gold } else { 1 }
    }
}
