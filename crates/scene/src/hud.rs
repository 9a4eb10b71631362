//! The head-up display: what a decision needs besides the board, as pictures with few words.

use crate::{Fact, Text};

/// What a decision needs besides the board. It is for a front end that may have no room for the panel, which has
/// the same in the facts that are marked [`is_in_hud`](Fact::is_in_hud).
#[derive(Clone, Debug, PartialEq)]
pub enum Hud {
    /// For a game between players.
    Players {
        /// One for each player.
        bars: Vec<PlayerBar>,
        /// The rule to keep in mind, such as who beats whom.
        legend: Text,
    },
    /// For a game of deduction.
    Clues {
        /// What is sensed here, and what is not.
        signs: Vec<Text>,
        /// How many there are of each thing.
        counts: Vec<Text>,
    },
}

/// How one player stands.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayerBar {
    /// The player's side and name.
    pub name: Text,
    /// The player's last action. It is empty before the first.
    pub last_action: Text,
    /// The pieces that have scored, an icon each.
    pub scored: Fact,
    /// The pieces that wait to come on the board, an icon each.
    pub waiting: Fact,
    /// Whether the waiting pieces were captured, rather than never played.
    pub are_captives: bool,
}
