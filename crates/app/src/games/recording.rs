//! A game of any kind, for the programs around the app.

use std::fmt;

use masmorra_core::text::quoted;
use masmorra_core::{Game, ParseError, Session, recorded_game};
use masmorra_ghosts::Ghosts;
use masmorra_solong::SoLong;
use masmorra_wumpus::{WorldFile, Wumpus};

use super::{solong, wumpus};
use crate::shell::{Launch, headless_replay, is_record_or_link, receive, replay};

/// A recorded game of any kind. `Display` writes its record.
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
            SoLong::NAME => Ok(Self::SoLong(Session::load(text)?)),
            Ghosts::NAME => Ok(Self::Ghosts(Session::load(text)?)),
            Wumpus::NAME => Ok(Self::Wumpus(Session::load(text)?)),
            other => {
                let cause = format!("{} is no game; there are solong, ghosts and wumpus", quoted(other));
                Err(game.line.error(cause))
            }
        }
    }

    /// Reads a record, or else a map or a world as a game with no actions yet. The name may be empty.
    pub fn read_file(name: &str, text: &str) -> Result<Self, ParseError> {
        if is_record_or_link(text) {
            Self::load(text)
        } else if Self::is_map(name, text) {
            Ok(Self::SoLong(solong::session(text.parse()?, name, text)))
        } else {
            Ok(Self::Wumpus(Session::new(wumpus::read_setup(text)?)))
        }
    }

    /// Whether a file is meant as a map, valid or not. The name may be empty.
    pub fn is_map(name: &str, text: &str) -> bool {
        !is_record_or_link(text)
            && solong::looks_like_map(name, text)
            && WorldFile::parse(text, None).is_err()
    }

    /// The number of actions before the cursor.
    pub fn cursor(&self) -> usize {
        with_session!(self, session => session.cursor())
    }

    /// This recording with its cursor after `cursor` actions.
    #[must_use]
    pub fn at(mut self, cursor: usize) -> Self {
        with_session!(&mut self, session => session.seek(cursor));
        self
    }

    /// Opens it as a link would: to play on from its cursor, or to watch if it is over.
    pub fn open(self) -> Launch {
        with_session!(self, session => receive(session))
    }

    /// Plays it from its cursor, with commands to pause and step.
    pub fn replay(self) -> Launch {
        with_session!(self, session => replay(session))
    }

    /// Refuses a game whose GIF would take minutes to write, and far longer to watch.
    pub fn check_gif_length(&self) -> Result<(), String> {
        const MAX_ACTIONS: usize = 5000;
        match self.cursor() {
            ..=MAX_ACTIONS => Ok(()),
            actions => Err(format!("a GIF holds at most {MAX_ACTIONS} actions, and this game has {actions}")),
        }
    }

    /// Plays it from its cursor with no commands, for pictures.
    pub fn headless_replay(self) -> Launch {
        with_session!(self, session => headless_replay(session))
    }
}

impl fmt::Display for Recording {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        with_session!(self, session => session.record().fmt(f))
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
