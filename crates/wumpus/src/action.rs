//! Actions and their names.

use std::fmt;
use std::str::FromStr;

use masmorra_core::{Dir, UnknownAction};

/// One thing that the explorer does. [`Rules::actions`](crate::Rules::actions) says which belong to which rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// `mine`: steps to a neighbouring cell.
    Walk(Dir),
    /// `mine`: shoots into a neighbouring cell.
    ShootAt(Dir),
    /// `classic`: steps the way that the explorer faces.
    Forward,
    /// `classic`: turns a quarter anticlockwise, as drawn.
    TurnLeft,
    /// `classic`: turns a quarter clockwise, as drawn.
    TurnRight,
    /// `classic`: shoots the arrow, which flies on to the wall.
    Shoot,
    /// Takes the gold in this cell.
    Grab,
    /// Leaves the mine, at the entrance.
    Climb,
}

impl Action {
    // An action's place in its list is its number in the Python environments.
    pub(crate) const MINE: &[Self] = &[
        Self::Walk(Dir::Up),
        Self::Walk(Dir::Down),
        Self::Walk(Dir::Left),
        Self::Walk(Dir::Right),
        Self::Grab,
        Self::ShootAt(Dir::Up),
        Self::ShootAt(Dir::Down),
        Self::ShootAt(Dir::Left),
        Self::ShootAt(Dir::Right),
        Self::Climb,
    ];
    pub(crate) const CLASSIC: &[Self] =
        &[Self::Forward, Self::TurnLeft, Self::TurnRight, Self::Grab, Self::Shoot, Self::Climb];

    /// The word for this action on the command line, in records and in the agent protocol.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Walk(dir) => ["up", "right", "down", "left"][dir as usize],
            Self::ShootAt(dir) => ["shoot-up", "shoot-right", "shoot-down", "shoot-left"][dir as usize],
            Self::Forward => "forward",
            Self::TurnLeft => "turn-left",
            Self::TurnRight => "turn-right",
            Self::Shoot => "shoot",
            Self::Grab => "grab",
            Self::Climb => "climb",
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Action {
    type Err = UnknownAction;

    fn from_str(word: &str) -> Result<Self, UnknownAction> {
        const EXPECTED: &str = "the mine rules have up, down, left, right, shoot-up and the like, grab and \
            climb; classic and uci have forward, turn-left, turn-right, shoot, grab and climb";
        let mut all = Self::MINE.iter().chain(Self::CLASSIC).copied();
        all.find(|action| action.name().eq_ignore_ascii_case(word))
            .ok_or_else(|| UnknownAction::new(word, EXPECTED))
    }
}
