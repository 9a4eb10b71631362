//! What sort of thing an action is, as a hint would put it.

use strum::{IntoStaticStr, VariantArray};

use crate::{Action, Position};

/// What sort of thing an action is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Idea {
    /// A step to an empty room.
    Step,
    /// A fight with an opponent's ghost, which loses it.
    Capture,
    /// A jump between mirrors.
    Jump,
    /// A fight with an opponent's ghost, which wins it.
    Sacrifice,
    /// A fight between two of the mover's own ghosts.
    OwnFight,
    /// A release from the dungeon.
    Release,
    /// The choice of a carpet for the opponent's released ghost.
    Placement,
    /// No action at all.
    Pass,
}

impl Idea {
    /// Of an action that is allowed in this position.
    pub fn of(action: Action, position: &Position) -> Self {
        let (from, to) = match action {
            Action::Move { from, to } => (from, to),
            Action::Place(_) => return Self::Placement,
            Action::Release(_) => return Self::Release,
            Action::Pass => return Self::Pass,
        };
        match position.ghost_at(from).zip(position.ghost_at(to)) {
            Some((attacker, defender)) if attacker.owner == defender.owner => Self::OwnFight,
            Some((attacker, defender)) if attacker.colour.prey() == defender.colour => Self::Capture,
            Some(_) => Self::Sacrifice,
            None if from.pos().distance(to.pos()) > 1 => Self::Jump,
            None => Self::Step,
        }
    }
}
