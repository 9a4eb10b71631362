//! Actions and their letters.

use std::fmt::{self, Write};
use std::str::FromStr;

use masmorra_core::{Dir, UnknownAction};

const EXPECTED: &str = "write w, a, s or d for a step, and . for a wait";

/// What the hero does in one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// `w`, `a`, `s` or `d`. Against a wall or the closed door it only uses up the tick.
    Step(Dir),
    /// `.`: lets a tick pass.
    Wait,
}

impl Action {
    /// Every action.
    pub const ALL: [Self; 5] = [
        Self::Step(Dir::Up),
        Self::Step(Dir::Left),
        Self::Step(Dir::Down),
        Self::Step(Dir::Right),
        Self::Wait,
    ];

    /// The action's letter in a route.
    pub const fn letter(self) -> char {
        match self {
            Self::Step(Dir::Up) => 'w',
            Self::Step(Dir::Left) => 'a',
            Self::Step(Dir::Down) => 's',
            Self::Step(Dir::Right) => 'd',
            Self::Wait => '.',
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.letter())
    }
}

impl TryFrom<char> for Action {
    type Error = UnknownAction;

    fn try_from(letter: char) -> Result<Self, UnknownAction> {
        let found = Self::ALL.into_iter().find(|action| action.letter() == letter.to_ascii_lowercase());
        found.ok_or_else(|| UnknownAction::new(&letter.to_string(), EXPECTED))
    }
}

impl FromStr for Action {
    type Err = UnknownAction;

    fn from_str(word: &str) -> Result<Self, UnknownAction> {
        let letter: char = word.parse().map_err(|_| UnknownAction::new(word, EXPECTED))?;
        Self::try_from(letter)
    }
}
