//! A step or a shot, which under `classic` may need turns first.

use masmorra_core::Dir;

use super::Goal;
use crate::{Action, Journal};

#[derive(Clone, Copy)]
pub(super) enum Intent {
    Step(Dir),
    Shoot(Dir),
}

impl Intent {
    pub(super) fn goal(self, journal: &Journal) -> Goal {
        match self {
            Self::Step(dir) => Goal::Enter(journal.at().step(dir)),
            Self::Shoot(dir) => Goal::ShootInto(journal.at().step(dir)),
        }
    }

    /// The step or the shot itself, or a turn towards it.
    pub(super) fn next_action(self, journal: &Journal) -> Action {
        match self {
            Self::Step(dir) => journal.to_step(dir),
            Self::Shoot(dir) => journal.to_shoot(dir),
        }
    }

    /// The next action. If that is only a turn, the intent is left in `pending`.
    pub(super) fn pursue(self, journal: &Journal, pending: &mut Option<Self>) -> Action {
        let action = self.next_action(journal);
        let is_turn = matches!(action, Action::TurnLeft | Action::TurnRight);
        *pending = if is_turn { Some(self) } else { None };
        action
    }
}
