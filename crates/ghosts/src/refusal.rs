//! Why an action is not allowed. [`Position::actions`] decides that it is not; this only finds the words.

use crate::castle::Rooms;
use crate::{Action, Colour, Floor, Ghost, Position, Room};

/// Why an action is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum Refusal {
    #[error("the game is over")]
    GameOver,
    #[error("a ghost must be placed first")]
    MustPlace,
    #[error("no ghost is waiting to be placed")]
    NothingToPlace,
    #[error("{0} has no carpet")]
    NoCarpet(Room),
    #[error("{0} is occupied")]
    Occupied(Room),
    #[error("the released ghost needs a {0} carpet")]
    WrongCarpet(Colour),
    #[error("the player has no {0} ghost left to place")]
    NoneInHand(Colour),
    #[error("there is no ghost in {0}")]
    NoGhost(Room),
    #[error("the ghost in {0} is the opponent's")]
    NotYours(Room),
    #[error("no ghost enters a portal")]
    IntoPortal,
    #[error("a ghost goes one step, or from a mirror room to another")]
    OutOfReach,
    #[error("a mirror jump needs an empty mirror room")]
    JumpIntoFight,
    #[error("two {0} ghosts don't fight")]
    SameColour(Colour),
    #[error("the player has no {0} ghost in the dungeon")]
    NotInDungeon(Colour),
    #[error("no {0} carpet is empty")]
    NoEmptyCarpet(Colour),
    #[error("only a player with no other action passes")]
    MustAct,
}

impl Refusal {
    pub(crate) fn explain(position: &Position, action: Action) -> Self {
        match action {
            Action::Place(room) if position.is_placing() => Self::explain_placement(position, room),
            Action::Place(_) => Self::NothingToPlace,
            _ if position.is_placing() => Self::MustPlace,
            Action::Move { from, to } => Self::explain_move(position, from, to),
            Action::Release(colour) if position.dungeon.count(Ghost::new(position.mover, colour)) == 0 => {
                Self::NotInDungeon(colour)
            }
            Action::Release(colour) => Self::NoEmptyCarpet(colour),
            Action::Pass => Self::MustAct,
        }
    }

    fn explain_placement(position: &Position, room: Room) -> Self {
        match (room.floor(), position.released) {
            (Floor::Portal(_), _) => Self::IntoPortal,
            _ if position.occupied().has(room) => Self::Occupied(room),
            (_, Some(colour)) => Self::WrongCarpet(colour),
            (Floor::Mirror, None) => Self::NoCarpet(room),
            (Floor::Carpet(colour), None) => Self::NoneInHand(colour),
        }
    }

    fn explain_move(position: &Position, from: Room, to: Room) -> Self {
        match position.ghost_at(from) {
            None => Self::NoGhost(from),
            Some(ghost) if ghost.owner != position.mover => Self::NotYours(from),
            _ if !Rooms::HABITABLE.has(to) => Self::IntoPortal,
            Some(ghost) if from.bit().neighbours().has(to) => Self::SameColour(ghost.colour),
            _ if from != to && Rooms::MIRRORS.has(from) && Rooms::MIRRORS.has(to) => Self::JumpIntoFight,
            _ => Self::OutOfReach,
        }
    }
}
