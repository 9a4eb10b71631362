//! The things that the app can open.

use std::time::Duration;

use masmorra_core::Session;
use masmorra_ghosts::Ghosts;

use crate::library::Settings;
use crate::menu::Menu;
use crate::screen::Screen;
use crate::watch::Watch;
use crate::{Explorer, Levels, MapFile, Mines, Recording, Table, ghosts, solong, wumpus};

/// A screen to open.
#[derive(Clone)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Launch {
    /// Random games are made from `seed` and the numbers after it.
    Menu { seed: u64 },
    /// In a turn-based game the Octoroks act only when the hero does.
    SoLong { levels: Levels, turn_based: bool },
    /// so_long's map editor.
    Editor(MapFile),
    /// With `ask`, the game first asks who is playing, starting from `table`.
    Ghosts { table: Table, ask: bool },
    /// The lessons of 18 Ghosts.
    Tutorial,
    /// A game of 18 Ghosts, with the engine's opinion of each action.
    Review(Session<Ghosts>),
    /// A mine, and who explores it.
    Wumpus { mines: Mines, explorer: Explorer },
    /// A record, for a person to play on from its cursor.
    Resume(Recording),
    /// A record, played from its cursor with buttons to pause and step.
    Replay(Recording),
    /// A record, played from its cursor with no buttons, for pictures.
    Film(Recording),
}

impl Launch {
    /// 18 Ghosts shows its rules until someone has been named to play it.
    pub(crate) fn opens_with_rules(&self, settings: &Settings) -> bool {
        let Settings { names, computers, .. } = Settings::default();
        matches!(self, Self::Ghosts { ask: true, .. })
            && settings.names == names
            && settings.computers == computers
    }

    pub(crate) fn into_screen(self, now: Duration) -> Box<dyn Screen> {
        match self {
            Self::Menu { seed } => Box::new(Menu::new(seed)),
            Self::SoLong { levels, turn_based } => Box::new(solong::Play::new(levels, turn_based)),
            Self::Editor(file) => Box::new(solong::Editor::new(file)),
            Self::Ghosts { table, ask: true } => Box::new(ghosts::Naming::new(table)),
            Self::Ghosts { table, ask: false } => Box::new(ghosts::Play::new(table)),
            Self::Tutorial => Box::new(ghosts::Tutorial::new()),
            Self::Review(session) => Box::new(ghosts::Review::new(session)),
            Self::Wumpus { mines, explorer } => wumpus::screen(mines, explorer, now),
            Self::Resume(Recording::SoLong(session)) => Box::new(solong::Play::resume(session)),
            Self::Resume(Recording::Ghosts(session)) => Box::new(ghosts::Play::resume(session)),
            Self::Resume(Recording::Wumpus(session)) => Box::new(wumpus::Play::resume(session)),
            Self::Replay(recording) => replay(recording, true, now),
            Self::Film(recording) => replay(recording, false, now),
        }
    }
}

fn replay(recording: Recording, buttons: bool, now: Duration) -> Box<dyn Screen> {
    match recording {
        Recording::SoLong(session) => Box::new(Watch::replay(solong::Dungeon::new(session), buttons, now)),
        Recording::Ghosts(session) => Box::new(Watch::replay(ghosts::Castle::new(session), buttons, now)),
        Recording::Wumpus(session) => Box::new(Watch::replay(wumpus::Mine::new(session), buttons, now)),
    }
}
