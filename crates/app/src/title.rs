//! The picture on the title screen.

use masmorra_core::Size;

use crate::{Board, BoardKind, Spot};

/// One of the three games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Title {
    SoLong,
    Ghosts,
    Wumpus,
}

/// A hall with the three games' casts, and the light on one of them.
pub(crate) fn board(_lit: Option<Title>) -> Board {
    Board::new(Size::new(15, 11), BoardKind::Field, Spot::default())
}
