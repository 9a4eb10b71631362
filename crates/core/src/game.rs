//! The seam between a game's rules and everything that plays, stores or shows them.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::str::FromStr;

use crate::text::{ParseError, quoted};

/// A game in progress. Its setup and its actions fix it entirely.
pub trait Game: Clone {
    /// The game's name in records.
    const NAME: &'static str;

    /// All that is fixed before the first action. A value of this type is already valid.
    type Setup: Clone + Debug + PartialEq + Display + FromStr<Err = ParseError>;
    /// One thing that a player does, written as one word.
    type Action: Copy + Debug + PartialEq + Display + FromStr<Err = UnknownAction>;
    /// Something that an action brought about, for animation and messages.
    type Event: Debug + PartialEq;
    /// Why an action is not allowed.
    type Refusal: Error;
    /// How the game ended.
    type Outcome: Copy + Debug + PartialEq;
    /// What a player may know.
    type View<'a>: Debug + PartialEq
    where
        Self: 'a;

    /// The game before its first action.
    fn new(setup: &Self::Setup) -> Self;

    /// Who acts next, or how the game ended. A player may act twice running, so always ask.
    fn status(&self) -> Status<Self::Outcome>;

    /// The game without its secrets. Only a finished game shows everything.
    fn view(&self) -> Self::View<'_>;

    /// Every action that [`play`](Self::play) would accept: at least one until the game is over.
    fn legal_actions(&self) -> Vec<Self::Action>;

    /// Finishes the action at once and reports its events in order, or refuses and changes nothing.
    fn play(&mut self, action: Self::Action, emit: impl FnMut(Self::Event)) -> Result<(), Self::Refusal>;
}

/// Whether a game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status<Outcome> {
    /// This player takes the next action.
    ToAct(Seat),
    /// The game has ended.
    Over(Outcome),
}

impl<Outcome> Status<Outcome> {
    /// How the game ended, if it has.
    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Self::ToAct(_) => None,
            Self::Over(outcome) => Some(outcome),
        }
    }

    /// Whether the game has ended.
    pub fn is_over(self) -> bool {
        self.outcome().is_some()
    }
}

/// A player's place at the table. A game for one uses only `A`. As text it is `a` or `b`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString, strum::IntoStaticStr,
)]
#[strum(serialize_all = "lowercase")]
pub enum Seat {
    /// The first player.
    A,
    /// The second player.
    B,
}

impl Seat {
    /// Both seats, in the order of their `as usize` values.
    pub const BOTH: [Self; 2] = [Self::A, Self::B];

    /// The opponent's seat.
    pub const fn other(self) -> Self {
        match self {
            Self::A => Self::B,
            Self::B => Self::A,
        }
    }
}

/// A word that is no action of the game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{word} is not an action; {expected}")]
pub struct UnknownAction {
    word: String,
    expected: &'static str,
}

impl UnknownAction {
    /// `expected` is a clause that says what actions look like.
    pub fn new(word: &str, expected: &'static str) -> Self {
        Self { word: quoted(word), expected }
    }
}
