//! A game of any of the three kinds.

use std::fmt;
use std::time::Duration;

use masmorra_core::text::quoted;
use masmorra_core::{Game, ParseError, Record, Session, recorded_game};
use masmorra_ghosts::Ghosts;
use masmorra_solong::SoLong;
use masmorra_wumpus::Wumpus;

use crate::screen::Frame;

use crate::title::Title;
use crate::{Board, Levels, Mines, Table, ghosts, solong, wumpus};

/// A recorded game of any of the three kinds. `Display` writes its record.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub enum Recording {
    SoLong(Session<SoLong>),
    Ghosts(Session<Ghosts>),
    Wumpus(Session<Wumpus>),
}

/// Evaluates an expression on the session of a [`Recording`], whichever game it holds.
#[macro_export]
macro_rules! with_session {
    ($recording:expr, $session:ident => $body:expr) => {
        match $recording {
            $crate::Recording::SoLong($session) => $body,
            $crate::Recording::Ghosts($session) => $body,
            $crate::Recording::Wumpus($session) => $body,
        }
    };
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
        with_session!(self, session => session.cursor())
    }

    /// The same record with its cursor after so many actions.
    #[must_use]
    pub fn at(mut self, cursor: usize) -> Self {
        with_session!(&mut self, session => session.seek(cursor));
        self
    }

    /// Whether there is more to play from the cursor.
    pub(crate) fn can_continue(&self) -> bool {
        !self.is_over() || matches!(self, Self::SoLong(session) if solong::run_goes_on(session))
    }

    pub(crate) fn is_over(&self) -> bool {
        with_session!(self, session => session.game().status().is_over())
    }

    /// The record without the actions after the cursor.
    pub(crate) fn played(&self) -> String {
        with_session!(self, session => session.played().to_string())
    }

    /// The same game for a person to begin, whoever played this one. A mine that has been seen counts as an undo.
    pub(crate) fn fresh(&self) -> Self {
        match self {
            Self::SoLong(session) => Levels::of(session).session().into(),
            Self::Ghosts(session) => Table::of(session).seated_at(session.record().setup).into(),
            Self::Wumpus(session) => Mines::of(session).second_try(0).into(),
        }
    }

    /// Whether this is the same game between the same players, no less far on.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        fn continues<G: Game>(later: &Record<G>, earlier: &Record<G>) -> bool {
            let same_players = ["a", "b"].into_iter().all(|key| later.note(key) == earlier.note(key));
            same_players && later.setup == earlier.setup && later.actions.starts_with(&earlier.actions)
        }
        match (self, earlier) {
            (Self::SoLong(later), Self::SoLong(earlier)) => continues(later.record(), earlier.record()),
            (Self::Ghosts(later), Self::Ghosts(earlier)) => continues(later.record(), earlier.record()),
            (Self::Wumpus(later), Self::Wumpus(earlier)) => continues(later.record(), earlier.record()),
            _ => false,
        }
    }

    pub(crate) fn title(&self) -> Title {
        match self {
            Self::SoLong(_) => Title::SoLong,
            Self::Ghosts(_) => Title::Ghosts,
            Self::Wumpus(_) => Title::Wumpus,
        }
    }

    /// The whole board as the player knows it. Unlike a screen, it keeps a mine's secrets after the end too.
    pub fn observed(&self) -> Board {
        match self {
            Self::SoLong(session) => {
                solong::Dungeon::new(session.clone()).board(session.record().setup.size(), Duration::ZERO)
            }
            Self::Ghosts(session) => ghosts::Castle::new(session.clone()).board(Duration::ZERO),
            Self::Wumpus(session) => wumpus::known_board(session.game()),
        }
    }

    /// A still picture of the game at the cursor.
    pub(crate) fn board(&self, frame: &Frame) -> Board {
        match self.clone() {
            Self::SoLong(session) => solong::Dungeon::new(session).board(frame.reach, frame.now),
            Self::Ghosts(session) => ghosts::Castle::new(session).board(frame.now),
            Self::Wumpus(session) => wumpus::Mine::new(session).board(frame),
        }
    }
}

impl fmt::Display for Recording {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        with_session!(self, session => session.record().fmt(f))
    }
}

impl Title {
    pub(crate) const ALL: [Self; 3] = [Self::SoLong, Self::Ghosts, Self::Wumpus];

    /// The game's name in records, which is also the id of its title.
    pub(crate) const fn name(self) -> &'static str {
        [SoLong::NAME, Ghosts::NAME, Wumpus::NAME][self as usize]
    }
}

macro_rules! from_sessions {
    ($($game:ident),*) => {$(
        impl From<Session<$game>> for Recording {
            fn from(session: Session<$game>) -> Self {
                Self::$game(session)
            }
        }
    )*};
}

from_sessions!(SoLong, Ghosts, Wumpus);
