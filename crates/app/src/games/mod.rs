//! The games. Each folder holds all that is one game's own: screens, menu, settings, bests, sounds and texts.

pub mod ghosts;
mod recording;
pub mod solong;
#[cfg(test)]
mod text_checks;
#[cfg(test)]
mod text_ids;
pub mod wumpus;

pub use recording::Recording;

use crate::shell::{GameEntry, TaskRunner};

/// In the order of the menu.
pub(crate) const ALL: &[GameEntry] = &[
    GameEntry::of::<masmorra_solong::SoLong>(),
    GameEntry::of::<masmorra_ghosts::Ghosts>(),
    GameEntry::of::<masmorra_wumpus::Wumpus>(),
];

/// These are kept out of [`ALL`], so that the page links no solver and its worker no screen.
pub(crate) const TASKS: &[&[TaskRunner]] = &[solong::TASKS, ghosts::TASKS];
