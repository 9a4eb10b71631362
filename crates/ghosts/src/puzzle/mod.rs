//! Puzzles: positions from self-play in which A forces a win or an escape, in only one way.
//!
//! ```
//! use masmorra_ghosts::puzzle::Collection;
//!
//! let puzzle = Collection::Graded.get(0).unwrap();
//! assert_eq!(puzzle.problem().solutions(), [puzzle.line()[0]]);
//! ```

mod collection;
mod idea;
mod problem;

use std::fmt;
use std::str::FromStr;

use masmorra_core::{Game, Seat};
use thiserror::Error;

pub use self::collection::Collection;
pub use self::idea::Idea;
pub use self::problem::{Goal, Problem};
use crate::{Action, Ghosts, Position, Setup, Variant};

/// Each further turn makes a proof some twenty times as long.
pub const MAX_TURNS: u8 = 4;

/// A problem, with its solution against the most stubborn defence.
///
/// As text it is the goal, the position, a colon and the line: `win POSITION: b2d4 +r @a3 d4d5`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    problem: Problem,
    line: Vec<Action>,
}

/// Why something is no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Flaw {
    #[error("{0}")]
    Unreadable(String),
    #[error("a puzzle begins after the opening, with A to act")]
    WrongStart,
    #[error("{0} is not allowed where the line has it")]
    Illegal(Action),
    #[error("a puzzle takes from 1 to {MAX_TURNS} turns")]
    WrongLength,
    #[error("the line does not end where the goal is reached")]
    WrongEnd,
    #[error("{0} is not the one action that forces the goal")]
    NotUnique(Action),
    #[error("{0} is not the most stubborn defence")]
    WeakDefence(Action),
}

impl Puzzle {
    /// Checks that the line is legal and reaches the goal. Only [`prove`](Self::prove) searches.
    pub fn new(goal: Goal, position: Position, line: Vec<Action>) -> Result<Self, Flaw> {
        if position.mover() != Seat::A || !position.hand().is_empty() {
            return Err(Flaw::WrongStart);
        }
        let mut game = Ghosts::new(&Setup { variant: Variant::Standard, position });
        let mut turns = 0;
        for &action in &line {
            turns += usize::from(problem::uses_a_turn(&game.view().position, action));
            game.play(action, drop).map_err(|_| Flaw::Illegal(action))?;
        }
        if !(1..=MAX_TURNS.into()).contains(&turns) {
            return Err(Flaw::WrongLength);
        }
        let puzzle = Self { problem: Problem::new(goal, position, turns as u8), line };
        let ends_early = puzzle.steps().any(|(problem, _)| problem.result().is_some());
        if ends_early || puzzle.problem.after_all(&puzzle.line).result() != Some(true) {
            return Err(Flaw::WrongEnd);
        }
        Ok(puzzle)
    }

    /// What is asked.
    pub fn problem(&self) -> Problem {
        self.problem
    }

    /// The actions of both players, from the start to the goal.
    pub fn line(&self) -> &[Action] {
        &self.line
    }

    /// Each action of the line, with the problem as it stands before it.
    pub fn steps(&self) -> impl Iterator<Item = (Problem, Action)> {
        let before = |index| self.problem.after_all(&self.line[..index]);
        self.line.iter().enumerate().map(move |(index, &action)| (before(index), action))
    }

    /// Shows by exhaustive search that each of A's actions is the only one that forces the goal in time, and
    /// that no defence holds out longer than B's.
    pub fn prove(&self) -> Result<(), Flaw> {
        for (problem, action) in self.steps() {
            match problem.position().mover() {
                Seat::A if problem.solutions() != [action] => return Err(Flaw::NotUnique(action)),
                Seat::B if !problem.best_defences().contains(&action) => {
                    return Err(Flaw::WeakDefence(action));
                }
                _ => {}
            }
        }
        Ok(())
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}:", self.problem.goal(), self.problem.position())?;
        self.line.iter().try_for_each(|action| write!(f, " {action}"))
    }
}

impl FromStr for Puzzle {
    type Err = Flaw;

    fn from_str(text: &str) -> Result<Self, Flaw> {
        let malformed = || unreadable("a puzzle is `win` or `escape`, a position, a colon and its actions");
        let (goal, rest) = text.split_once(' ').ok_or_else(malformed)?;
        let (position, line) = rest.split_once(':').ok_or_else(malformed)?;
        let goal = goal.parse().map_err(|_| malformed())?;
        let position = position.parse().map_err(unreadable)?;
        let line = line.split_whitespace().map(str::parse).collect::<Result<_, _>>().map_err(unreadable)?;
        Self::new(goal, position, line)
    }
}

fn unreadable(cause: impl fmt::Display) -> Flaw {
    Flaw::Unreadable(cause.to_string())
}
