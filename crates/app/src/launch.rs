//! The things that the app can open.

use std::time::Duration;

use masmorra_core::text::quoted;
use masmorra_core::{Game, ParseError, Session, recorded_game};
use masmorra_ghosts::Ghosts;
use masmorra_solong::{Level, SoLong};
use masmorra_wumpus::{GenerateError, Recipe, Setup, Wumpus};

use crate::screen::Screen;
use crate::watch::Watch;
use crate::{Explorer, Table, ghosts, solong, wumpus};

/// A game to play or to watch.
#[derive(Clone)]
#[allow(missing_docs)]
pub enum Launch {
    /// In a turn-based game the Octoroks act only when the hero does.
    SoLong { levels: Levels, turn_based: bool },
    /// With `ask`, the game first shows its rules and asks who is playing, starting from `table`.
    Ghosts { table: Table, ask: bool },
    /// A game of 18 Ghosts, with the engine's opinion of each action.
    Review(Session<Ghosts>),
    /// A mine, and who explores it.
    Wumpus { mines: Mines, explorer: Explorer },
    /// A record, played from its cursor with buttons to pause and step.
    Replay(Recording),
    /// A record, played from its cursor with no buttons, for pictures.
    Film(Recording),
}

/// Which so_long levels to play.
#[derive(Clone, Debug)]
pub enum Levels {
    /// The built-in levels, from the one at this index.
    BuiltIn(usize),
    /// One map.
    Map(Level),
    /// One map as the 42 assignment has it: one try, and any key leaves the ending.
    Assignment(Level),
}

/// A mine, and where the next one comes from.
#[derive(Clone, Debug)]
pub struct Mines {
    pub(crate) setup: Setup,
    pub(crate) source: Option<(Recipe, u64)>,
}

impl Mines {
    /// The same mine every time.
    pub fn given(setup: Setup) -> Self {
        Self { setup, source: None }
    }

    /// The mine of this seed, and after it those of the following seeds.
    pub fn random(recipe: Recipe, seed: u64) -> Result<Self, GenerateError> {
        Ok(Self { setup: recipe.generate(seed, 0)?, source: Some((recipe, seed)) })
    }

    pub(crate) fn next(&self) -> Self {
        let next = self.source.and_then(|(recipe, seed)| Self::random(recipe, seed.wrapping_add(1)).ok());
        next.unwrap_or_else(|| self.clone())
    }
}

/// A recorded game of any of the three kinds.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub enum Recording {
    SoLong(Session<SoLong>),
    Ghosts(Session<Ghosts>),
    Wumpus(Session<Wumpus>),
}

impl Recording {
    /// Reads a record, and stands after its last action.
    pub fn load(text: &str) -> Result<Self, ParseError> {
        let game = recorded_game(text)?;
        match game.value.to_ascii_lowercase().as_str() {
            SoLong::NAME => Session::load(text).map(Self::SoLong),
            Ghosts::NAME => Session::load(text).map(Self::Ghosts),
            Wumpus::NAME => Session::load(text).map(Self::Wumpus),
            other => Err(game
                .line
                .error(format!("{} is no game; there are solong, ghosts and wumpus", quoted(other)))),
        }
    }

    /// The number of actions before the cursor.
    pub fn cursor(&self) -> usize {
        match self {
            Self::SoLong(session) => session.cursor(),
            Self::Ghosts(session) => session.cursor(),
            Self::Wumpus(session) => session.cursor(),
        }
    }

    /// The same record with its cursor after so many actions.
    #[must_use]
    pub fn at(mut self, cursor: usize) -> Self {
        match &mut self {
            Self::SoLong(session) => session.seek(cursor),
            Self::Ghosts(session) => session.seek(cursor),
            Self::Wumpus(session) => session.seek(cursor),
        }
        self
    }

    fn into_screen(self, buttons: bool, now: Duration) -> Box<dyn Screen> {
        match self {
            Self::SoLong(session) => Box::new(Watch::replay(solong::Dungeon::new(session), buttons, now)),
            Self::Ghosts(session) => Box::new(Watch::replay(ghosts::Castle::new(session), buttons, now)),
            Self::Wumpus(session) => Box::new(Watch::replay(wumpus::Mine::new(session, None), buttons, now)),
        }
    }
}

impl Launch {
    pub(crate) fn opens_with_help(&self) -> bool {
        matches!(self, Self::Ghosts { ask: true, .. })
    }

    pub(crate) fn into_screen(self, now: Duration) -> Box<dyn Screen> {
        match self {
            Self::SoLong { levels, turn_based } => Box::new(solong::Play::new(levels, turn_based)),
            Self::Ghosts { table, ask: true } => Box::new(ghosts::Naming::new(table)),
            Self::Ghosts { table, ask: false } => Box::new(ghosts::Play::new(table)),
            Self::Review(session) => Box::new(ghosts::Review::new(session)),
            Self::Wumpus { mines, explorer } => wumpus::screen(mines, explorer, now),
            Self::Replay(recording) => recording.into_screen(true, now),
            Self::Film(recording) => recording.into_screen(false, now),
        }
    }
}
