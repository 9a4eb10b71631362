//! What a search reports.

use super::score::Score;
use crate::Action;

/// What a search has found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The last depth that was searched.
    pub depth: u32,
    /// The positions visited.
    pub nodes: u64,
    /// From the best. Empty only if the game is over.
    pub lines: Vec<Variation>,
}

/// How the engine expects the game to go on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    /// For the player who acts first.
    pub score: Score,
    /// At least one.
    pub actions: Vec<Action>,
}

impl Analysis {
    /// The action to play, unless the game is over.
    pub fn best(&self) -> Option<Action> {
        self.lines.first().map(|line| line.actions[0])
    }
}
