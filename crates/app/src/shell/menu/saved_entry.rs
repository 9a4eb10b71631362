//! A saved game of any kind, as the menu shows it.

use super::Picture;
use crate::shell::{Ending, Launch};

pub(in crate::shell) struct SavedEntry {
    /// Higher is later.
    pub(super) number: u64,
    pub(super) file_name: String,
    /// The game's name in records.
    pub(super) game: &'static str,
    /// Which of the game's levels or matches it is.
    pub(super) name: String,
    /// `None` if there is more to play.
    pub(super) ending: Option<Ending>,
    /// The score or the winner, and when it was last played.
    pub(super) detail: String,
    pub(super) picture: Picture,
    pub(super) launch: Launch,
}
