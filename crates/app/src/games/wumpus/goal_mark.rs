//! How the cell that a hint or an agent has chosen is framed.

use masmorra_scene::Sprite;
use masmorra_wumpus::{Decision, Goal, Reason};

/// The mark for the decision's cell: `safe`, unless a step into that cell may kill.
pub(super) fn of(decision: Decision, safe: Sprite) -> Sprite {
    match (decision.goal, decision.reason) {
        (Goal::ShootInto(_), _) | (_, Reason::RiskPays { .. }) => Sprite::FightTarget,
        _ => safe,
    }
}
