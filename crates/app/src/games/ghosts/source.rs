//! Whether a game is a match or a puzzle, and what follows from that.

use masmorra_core::{Record, Size, Status};
use masmorra_ghosts::{CASTLE_SIZE, Ghosts, Outcome, Setup};

use super::Players;
use super::puzzles::{self, Effort, NumberedPuzzle};
use crate::shell::{Contest, Ending, Kind, Playthrough, Source, Texts};

#[derive(Clone, PartialEq, Eq)]
pub(crate) enum GameSource {
    Match(Players),
    Puzzle(NumberedPuzzle),
}

impl GameSource {
    pub(super) fn players(&self) -> &Players {
        match self {
            Self::Match(players) => players,
            Self::Puzzle(_) => &puzzles::PLAYERS,
        }
    }

    pub(super) fn puzzle(&self) -> Option<&NumberedPuzzle> {
        match self {
            Self::Match(_) => None,
            Self::Puzzle(puzzle) => Some(puzzle),
        }
    }
}

impl Default for GameSource {
    fn default() -> Self {
        Self::Match(Players::default())
    }
}

impl Source<Ghosts> for GameSource {
    type Extras = Effort;

    fn read(record: &Record<Ghosts>) -> Self {
        NumberedPuzzle::read(record).map_or_else(|| Self::Match(Players::read(record)), Self::Puzzle)
    }

    fn write(&self, record: &mut Record<Ghosts>) {
        match self {
            Self::Match(players) => players.write(record),
            Self::Puzzle(puzzle) => puzzle.write(record),
        }
    }

    fn kind(&self) -> Kind {
        match self {
            Self::Match(_) => Kind::Match,
            Self::Puzzle(_) => Kind::Level,
        }
    }

    fn name(&self, _: &Setup, texts: &Texts) -> String {
        match self {
            Self::Match(players) => players.versus(texts),
            Self::Puzzle(puzzle) => puzzle.name(texts),
        }
    }

    fn summary(game: &Playthrough<Ghosts>, texts: &Texts) -> String {
        let Self::Match(players) = game.source() else { return game.extras().summary(texts) };
        let name = |seat| players.shown_name(seat, texts);
        match game.status() {
            Status::ToAct(seat) => say!(texts, "ghosts-to-act", name = name(seat)),
            Status::Over(Outcome::Won(seat)) => say!(texts, "ghosts-summary-won", name = name(seat)),
            Status::Over(Outcome::Drawn(_)) => say!(texts, "ghosts-summary-drawn"),
        }
    }

    fn contest(&self) -> Option<Contest<Ghosts>> {
        self.puzzle()?.graded_index().map(puzzles::contest)
    }

    /// A graded puzzle takes a minute, and its own list shows how it went.
    fn is_worth_saving(&self) -> bool {
        self.puzzle().is_none_or(|puzzle| puzzle.graded_index().is_none())
    }

    fn is_same_game(&self, other: &Self) -> bool {
        self == other
    }

    /// Version 1 records of games between two people note no seed.
    fn is_unique(&self) -> bool {
        !matches!(self, Self::Match(Players { seed: 0, .. }))
    }

    fn again(&self, setup: &Setup) -> (Self, Setup) {
        match self {
            Self::Match(players) => (Self::Match(players.rematch()), *setup),
            Self::Puzzle(_) => (self.clone(), *setup),
        }
    }

    fn ending(_: Outcome) -> Ending {
        Ending::Over
    }

    /// A puzzle may be solved with the game still open, and is never lost: a wrong action is taken back.
    fn ending_of(game: &Playthrough<Ghosts>) -> Option<Ending> {
        match game.source() {
            Self::Match(_) => game.outcome().map(Self::ending),
            Self::Puzzle(_) => puzzles::is_solved(game).then_some(Ending::Won),
        }
    }

    fn size(_: &Setup) -> Size {
        CASTLE_SIZE
    }
}
