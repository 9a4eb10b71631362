//! A saved game of any kind, as the menu shows it.

use masmorra_scene::Sprite;

use super::Picture;
use crate::shell::{Ending, Launch, LiveStatus};

pub(in crate::shell) struct SavedEntry {
    /// Higher is later.
    pub(super) number: u64,
    pub(super) file_name: String,
    /// The game's name in records.
    pub(super) game: &'static str,
    pub(super) emblem: Sprite,
    /// Which of the game's levels or matches it is.
    pub(super) name: String,
    /// `None` if there is more to play.
    pub(super) ending: Option<Ending>,
    /// How it stands, if it goes on without its screen.
    pub(super) live: Option<LiveStatus>,
    /// The score or the winner, and when it was last played.
    pub(super) detail: String,
    pub(super) picture: Picture,
    pub(super) launch: Launch,
}

impl SavedEntry {
    pub(super) fn awaits_player(&self) -> bool {
        self.live.as_ref().is_some_and(|live| live.awaits_player)
    }
}
