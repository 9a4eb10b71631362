//! Actions and their notation.

use std::fmt;
use std::str::FromStr;

use masmorra_core::UnknownAction;

use crate::{Colour, Room};

/// One thing that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
// Aligned, so that it is copied as one word.
#[repr(align(4))]
pub enum Action {
    /// `@b1`: puts a ghost on a carpet, in the opening or after the opponent's release.
    Place(Room),
    /// `b1b2`: a step, a mirror jump or a fight.
    Move {
        /// Where the player's ghost stands.
        from: Room,
        /// Where it goes.
        to: Room,
    },
    /// `+r`: takes a ghost out of the dungeon, for the opponent to place.
    Release(Colour),
    /// `pass`: allowed only when nothing else is.
    Pass,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(room) => write!(f, "@{room}"),
            Self::Move { from, to } => write!(f, "{from}{to}"),
            Self::Release(colour) => write!(f, "+{}", colour.letter()),
            Self::Pass => f.write_str("pass"),
        }
    }
}

impl FromStr for Action {
    type Err = UnknownAction;

    fn from_str(word: &str) -> Result<Self, UnknownAction> {
        if word.eq_ignore_ascii_case("pass") {
            return Ok(Self::Pass);
        }
        let action = match *word.as_bytes() {
            [b'@', column, row] => Room::from_name(column, row).map(Self::Place),
            [b'+', letter] => Colour::from_letter(letter.into()).map(Self::Release),
            [from_column, from_row, to_column, to_row] => {
                let from = Room::from_name(from_column, from_row);
                let to = Room::from_name(to_column, to_row);
                from.zip(to).map(|(from, to)| Self::Move { from, to })
            }
            _ => None,
        };
        action.ok_or_else(|| {
            UnknownAction::new(word, "write @b1, b1b2, +r, +b, +y or pass, with rooms a1 to e5")
        })
    }
}
