//! How an agent's games ended.

use masmorra_wumpus::Outcome;
use serde::Serialize;

use crate::game::PlayedGame;

/// Counts of games. Each game is in just one, unless the agent had no time left to play it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Outcomes {
    /// The games that the agent won.
    pub won: u64,
    /// The games that it left without gold.
    pub left: u64,
    /// The games in which it died.
    pub dead: u64,
    /// The games in which it ran out of actions.
    pub timeout: u64,
    /// The games that it lost by a fault.
    pub failed: u64,
}

impl Outcomes {
    /// The headings of [`counts`](Self::counts) and [`shares`](Self::shares).
    pub const NAMES: [&str; 5] = ["won", "left", "dead", "timeout", "failed"];

    /// The counts, in the order of [`NAMES`](Self::NAMES).
    pub fn counts(self) -> [u64; 5] {
        [self.won, self.left, self.dead, self.timeout, self.failed]
    }

    /// The number of games.
    pub fn games(self) -> u64 {
        self.counts().iter().sum()
    }

    /// The counts as percentages for a table. Only none and all of the games show as 0% and 100%.
    pub fn shares(self) -> [String; 5] {
        self.counts().map(|count| {
            let percent = 100.0 * count as f64 / self.games().max(1) as f64;
            let is_rounded = count > 0 && count < self.games();
            format!("{:.1}%", if is_rounded { percent.clamp(0.1, 99.9) } else { percent })
        })
    }

    pub(crate) fn add(&mut self, game: &PlayedGame) {
        match game.outcome {
            _ if game.is_unplayed() => {}
            _ if game.fault.is_some() => self.failed += 1,
            Outcome::Won => self.won += 1,
            Outcome::Left => self.left += 1,
            Outcome::Dead => self.dead += 1,
            Outcome::Timeout => self.timeout += 1,
        }
    }
}
