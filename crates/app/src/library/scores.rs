//! The player's best game in each contest.

use masmorra_core::{Game, Session};
use masmorra_solong::Outcome as Quest;
use masmorra_wumpus::Outcome as Expedition;

use super::Library;
use crate::stage::undos;
use crate::wumpus::Preset;
use crate::{Recording, solong};

/// Something to be best at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Contest {
    /// The fewest moves in the campaign's level at this index.
    Level(usize),
    /// The most levels in one endless run.
    Endless,
    /// The most points in a kind of mine.
    Mine(Preset),
}

/// A win: its moves, levels or points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Score {
    pub(crate) value: i64,
    pub(crate) with_undo: bool,
}

impl Library {
    pub(crate) fn best(&mut self, contest: Contest) -> Option<Score> {
        contest.score(&self.load(&contest.file(), Recording::load)?)
    }

    /// Keeps the game if it is the best yet, and says whether it is.
    pub(crate) fn offer(&mut self, contest: Contest, game: &Recording) -> bool {
        let rank = |score: Option<Score>| score.map(|score| contest.rank(score));
        let is_best = rank(contest.score(game)) > rank(self.best(contest));
        if is_best {
            self.write(&contest.file(), &game.to_string());
        }
        is_best
    }
}

impl Contest {
    fn file(self) -> String {
        match self {
            Self::Level(index) => format!("best/level-{:02}.record", index + 1),
            Self::Endless => "best/endless.record".to_owned(),
            Self::Mine(preset) => format!("best/mine-{}.record", preset.to_string().replace(' ', "-")),
        }
    }

    fn score(self, game: &Recording) -> Option<Score> {
        match (self, game) {
            (Self::Level(_), Recording::SoLong(session)) => {
                Score::of(session, Quest::Won, session.game().view().moves as i64)
            }
            (Self::Endless, Recording::SoLong(session)) => {
                Score::of(session, Quest::Won, solong::endless_depth(session)? as i64 + 1)
            }
            (Self::Mine(_), Recording::Wumpus(session)) => {
                Score::of(session, Expedition::Won, session.game().view().score)
            }
            _ => None,
        }
    }

    /// Higher is better. Of equal games, one without undo is.
    fn rank(self, score: Score) -> (i64, bool) {
        (if matches!(self, Self::Level(_)) { -score.value } else { score.value }, !score.with_undo)
    }
}

impl Score {
    fn of<G: Game>(session: &Session<G>, won: G::Outcome, value: i64) -> Option<Self> {
        (session.game().status().outcome() == Some(won))
            .then(|| Self { value, with_undo: undos(session) > 0 })
    }
}

/// A score that undo helped with has a star.
impl std::fmt::Display for Score {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(&format!("{}{}", self.value, if self.with_undo { "*" } else { "" }))
    }
}
