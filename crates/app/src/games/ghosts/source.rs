//! Whether a game is a match, here or online, or a puzzle, and what follows from that.

use masmorra_core::{Note, Record, Seat, Size, Status};
use masmorra_ghosts::{CASTLE_SIZE, Ghosts, Outcome, Setup, Variant};
use masmorra_online::GameLink;

use super::puzzles::{self, HelpUsed, NumberedPuzzle};
use super::{Players, computer};
use crate::shell::{BestCategory, Ending, Kind, Playthrough, Secret, Source, Texts};

/// Only a save has it.
const ONLINE_NOTE: Note<GameLink> = Note::new("online");

#[derive(Clone, PartialEq, Eq)]
pub(crate) enum GameSource {
    Match(Players),
    /// The link has no token.
    Online(Players, GameLink),
    Puzzle(NumberedPuzzle),
}

impl GameSource {
    pub(super) fn players(&self) -> &Players {
        match self {
            Self::Match(players) | Self::Online(players, _) => players,
            Self::Puzzle(_) => &puzzles::PLAYERS,
        }
    }

    pub(super) fn puzzle(&self) -> Option<&NumberedPuzzle> {
        if let Self::Puzzle(puzzle) = self { Some(puzzle) } else { None }
    }

    pub(super) fn link(&self) -> Option<&GameLink> {
        if let Self::Online(_, link) = self { Some(link) } else { None }
    }
}

impl Players {
    pub(super) fn new_game(&self, variant: Variant) -> Playthrough<Ghosts> {
        Playthrough::own(GameSource::Match(self.clone()), Setup { variant, ..Setup::default() })
    }
}

impl NumberedPuzzle {
    pub(super) fn new_game(self) -> Playthrough<Ghosts> {
        let setup = self.setup();
        Playthrough::own(GameSource::Puzzle(self), setup)
    }
}

/// Who has given the game up, if it stands at its end and they have.
pub(super) fn resigned(game: &Playthrough<Ghosts>) -> Option<Seat> {
    if game.can_redo() || game.is_over() { None } else { game.source().players().resigned }
}

/// How the game stands, by the rules or by a resignation.
pub(super) fn status(game: &Playthrough<Ghosts>) -> Status<Outcome> {
    resigned(game).map_or(game.status(), |seat| Status::Over(Outcome::Won(seat.other())))
}

impl Default for GameSource {
    fn default() -> Self {
        Self::Match(Players::default())
    }
}

impl Source<Ghosts> for GameSource {
    type Extras = HelpUsed;

    fn read(record: &Record<Ghosts>) -> Self {
        match (NumberedPuzzle::read(record), record.notes.get(ONLINE_NOTE)) {
            (Some(puzzle), _) => Self::Puzzle(puzzle),
            (None, Some(link)) => Self::Online(Players::read(record), link),
            (None, None) => Self::Match(Players::read(record)),
        }
    }

    fn write(&self, record: &mut Record<Ghosts>) {
        match self {
            Self::Match(players) | Self::Online(players, _) => players.write(record),
            Self::Puzzle(puzzle) => puzzle.write(record),
        }
        record.notes.set(ONLINE_NOTE, self.link().cloned());
    }

    fn kind(&self) -> Kind {
        match self {
            Self::Match(_) | Self::Online(..) => Kind::Match,
            Self::Puzzle(_) => Kind::Level,
        }
    }

    fn name(&self, _: &Setup, texts: &Texts) -> String {
        match self {
            Self::Match(players) => players.versus(texts),
            Self::Online(players, _) => say!(texts, "online-saved", players = players.versus(texts)),
            Self::Puzzle(puzzle) => puzzle.name(texts),
        }
    }

    fn summary(game: &Playthrough<Ghosts>, texts: &Texts) -> String {
        if game.source().puzzle().is_some() {
            return game.extras().summary(texts);
        }
        let name = |seat| game.source().players().shown_name(seat, texts);
        match status(game) {
            Status::ToAct(seat) => say!(texts, "ghosts-to-act", name = name(seat)),
            Status::Over(Outcome::Won(seat)) => say!(texts, "ghosts-summary-won", name = name(seat)),
            Status::Over(Outcome::Drawn(_)) => say!(texts, "ghosts-summary-drawn"),
        }
    }

    fn category(&self) -> Option<BestCategory<Ghosts>> {
        match self {
            Self::Match(players) => players.computer(players.only_person()?.other()).map(computer::category),
            Self::Online(..) => None,
            Self::Puzzle(puzzle) => puzzle.graded_index().map(puzzles::category),
        }
    }

    fn secret(&self, setup: &Setup) -> Option<Secret> {
        self.puzzle().map(|_| puzzles::secret(setup))
    }

    /// A graded puzzle takes a minute, and its own list shows how it went.
    fn is_worth_saving(&self) -> bool {
        self.puzzle().is_none_or(|puzzle| puzzle.graded_index().is_none())
    }

    fn is_same_game(&self, other: &Self) -> bool {
        if self.is_remote() { self.link() == other.link() } else { self == other }
    }

    fn is_remote(&self) -> bool {
        self.link().is_some()
    }

    fn for_others(&self) -> Self {
        match self {
            Self::Online(players, _) => Self::Match(players.clone()),
            _ => self.clone(),
        }
    }

    /// Version 1 records of games between two people note no seed.
    fn is_unique(&self) -> bool {
        !matches!(self, Self::Match(Players { seed: 0, .. }))
    }

    fn again(&self, setup: &Setup) -> (Self, Setup) {
        match self {
            Self::Match(players) | Self::Online(players, _) => (Self::Match(players.rematch()), *setup),
            Self::Puzzle(_) => (self.clone(), *setup),
        }
    }

    fn ending(_: Outcome) -> Ending {
        Ending::Over
    }

    /// A puzzle may be solved with the game still open, and is never lost: a wrong action is taken back.
    fn ending_of(game: &Playthrough<Ghosts>) -> Option<Ending> {
        match game.source() {
            Self::Match(players) | Self::Online(players, _) => {
                Some(match (status(game).outcome()?, players.only_person()) {
                    (Outcome::Won(winner), Some(person)) if winner == person => Ending::Won,
                    (Outcome::Won(_), Some(_)) => Ending::Lost,
                    (outcome, _) => Self::ending(outcome),
                })
            }
            Self::Puzzle(_) => puzzles::is_solved(game).then_some(Ending::Won),
        }
    }

    fn size(_: &Setup) -> Size {
        CASTLE_SIZE
    }
}
