//! The puzzles: which one a game is, how it stands, and the player's progress through them.

mod help_used;
pub(super) mod menu;
mod screen;

use masmorra_core::{Game, Note, Record, Seat};
use masmorra_ghosts::puzzle::{Collection, Goal, Idea, Problem, Puzzle};
use masmorra_ghosts::{Action, Ghosts, Level, Setup, Variant};
use masmorra_scene::Medal;

pub(super) use self::help_used::HelpUsed;
pub(super) use self::screen::PuzzleScreen;
use super::{Players, words};
use crate::shell::{self, BestCategory, Name, Playthrough, SaveStore, Secret, Texts};

/// The solver always has the first seat.
pub(super) static PLAYERS: Players =
    Players { names: [Name::EMPTY; 2], computers: [None, Some(Level::STRONGEST)], seed: 0, resigned: None };

const GRADED_NOTE: Note<usize> = Note::new("puzzle");
const DAILY_NOTE: Note<usize> = Note::new("daily-puzzle");

/// A puzzle, with its place in its collection.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct NumberedPuzzle {
    collection: Collection,
    index: usize,
    puzzle: Puzzle,
}

/// How a try at a puzzle stands.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PuzzleStatus {
    /// All is right so far. This comes next in the solution, from either side.
    Open(Action),
    /// The action at this index is wrong.
    Wrong(usize),
    Solved,
}

impl NumberedPuzzle {
    /// After its last puzzle a collection begins again.
    fn at(collection: Collection, index: usize) -> Self {
        let index = index % collection.count();
        Self { collection, index, puzzle: collection.get(index).expect("the index is within the count") }
    }

    /// The puzzle that a record names, if the record is a try at it.
    pub(super) fn read(record: &Record<Ghosts>) -> Option<Self> {
        let (collection, number) = match record.notes.get(GRADED_NOTE) {
            Some(number) => (Collection::Graded, number),
            None => (Collection::Daily, record.notes.get(DAILY_NOTE)?),
        };
        let index = number.checked_sub(1)?;
        let named = Self { collection, index, puzzle: collection.get(index)? };
        let is_a_try = match named.status(&record.actions) {
            PuzzleStatus::Open(_) => true,
            PuzzleStatus::Wrong(index) => named.after(&record.actions[..index]).position().mover() == Seat::A,
            PuzzleStatus::Solved => record.actions == named.puzzle.line(),
        };
        (is_a_try && record.setup == named.setup()).then_some(named)
    }

    pub(super) fn write(&self, record: &mut Record<Ghosts>) {
        let note = if self.collection == Collection::Graded { GRADED_NOTE } else { DAILY_NOTE };
        record.notes.set(note, self.index + 1);
    }

    /// Its index, unless it is a daily one.
    pub(super) fn graded_index(&self) -> Option<usize> {
        (self.collection == Collection::Graded).then_some(self.index)
    }

    pub(super) fn name(&self, texts: &Texts) -> String {
        match self.graded_index() {
            Some(index) => say!(texts, "puzzle-name", number = index + 1),
            None => say!(texts, "ghosts-daily"),
        }
    }

    pub(super) fn setup(&self) -> Setup {
        Setup { variant: Variant::Standard, position: self.puzzle.problem().position() }
    }

    fn after(&self, actions: &[Action]) -> Problem {
        self.puzzle.problem().after_all(actions)
    }

    /// Each action of the solution is proved to be the only one, so any other is wrong.
    fn status(&self, actions: &[Action]) -> PuzzleStatus {
        let line = self.puzzle.line();
        if let Some(index) = actions.iter().zip(line).position(|(played, right)| played != right) {
            return PuzzleStatus::Wrong(index);
        }
        line.get(actions.len()).map_or(PuzzleStatus::Solved, |&next| PuzzleStatus::Open(next))
    }
}

/// A new try at the daily puzzle with this index.
pub(super) fn daily(index: usize) -> Playthrough<Ghosts> {
    NumberedPuzzle::at(Collection::Daily, index).new_game()
}

pub(super) fn is_solved(game: &Playthrough<Ghosts>) -> bool {
    game.source().puzzle().is_some_and(|puzzle| puzzle.status(game.actions()) == PuzzleStatus::Solved)
}

/// The solution of the puzzle with this setup.
pub(super) fn secret(setup: &Setup) -> Secret {
    Secret::new(Ghosts::NAME, &setup.to_string())
}

/// If a game begins as a puzzle does, notes that the engine has given that puzzle's solution away.
pub(super) fn note_revealed(setup: &Setup, store: &mut SaveStore) {
    if setup.position == Setup::default().position {
        return;
    }
    let mut puzzles = Collection::Graded.puzzles().chain(Collection::Daily.puzzles());
    if puzzles.any(|puzzle| puzzle.problem().position() == setup.position) {
        let secret = secret(&Setup { variant: Variant::Standard, ..*setup });
        store.update_seen(&secret, |seen| seen.is_revealed = true);
    }
}

/// Solving the graded puzzle at this index with the least help.
pub(super) fn category(index: usize) -> BestCategory<Ghosts> {
    BestCategory {
        name: format!("puzzle-{:02}", index + 1),
        ranking: shell::Ranking::Fewest,
        score: |game| game.extras().total(),
    }
}

/// The player's medal for a graded puzzle, if they have solved it.
fn best_medal(index: usize, store: &mut SaveStore) -> Option<Medal> {
    store.best(&category(index)).map(|best| help_used::medal(best.score))
}

/// The first graded puzzle that is unsolved, from this index on and then from the start.
pub(super) fn next_unsolved(from: usize, store: &mut SaveStore) -> Option<usize> {
    (from..Collection::Graded.count()).chain(0..from).find(|&index| best_medal(index, store).is_none())
}

/// Such as "Win in 2".
fn goal_in_brief(problem: Problem, texts: &Texts) -> String {
    let id = if problem.goal() == Goal::Win { "puzzle-win-brief" } else { "puzzle-escape-brief" };
    // A last turn that is a release lasts until the ghost is placed.
    say!(texts, id, turns = problem.turns_left().max(1))
}

/// What is asked, as a sentence.
fn goal_in_full(problem: Problem, texts: &Texts) -> String {
    let within = say!(texts, "puzzle-within", turns = problem.turns_left());
    match (problem.goal(), problem.missing_colours().as_slice()) {
        (Goal::Win, &[colour]) => {
            say!(texts, "puzzle-win", colour = words::colour(colour, texts), within = within)
        }
        _ => say!(texts, "puzzle-escape", within = within),
    }
}

/// What sort of thing an action is, such as "a fight that you lose".
fn idea_in_words(action: Action, problem: Problem, texts: &Texts) -> String {
    let idea: &str = Idea::of(action, &problem.position()).into();
    say!(texts, &format!("idea-{idea}"))
}
