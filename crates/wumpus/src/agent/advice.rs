//! The planner's next goal, as a hint for a person.

use masmorra_core::{Pos, Rng};

use super::goal_based::{Goal, GoalBasedAgent, Strategy};
use super::planner::Planner;
use crate::{Deduction, Journal, Odds};

/// What the planner would do next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advice {
    /// Take the gold in this cell.
    Grab,
    /// Go to the cell that this shows to be safe.
    Visit(Deduction),
    /// Go back to this cell, to learn whether it still stinks.
    Revisit(Pos),
    /// Nothing is safe, and this cell is worth its danger.
    Gamble {
        /// Where to step.
        cell: Pos,
        /// The chance that it kills.
        danger: f64,
    },
    /// Shoot into this cell.
    Shoot(Pos),
    /// Go back and climb out.
    Leave,
}

/// The planner's choice for an explorer who wants the gold however many steps it takes.
pub fn advise(journal: &Journal) -> Advice {
    if journal.is_on_gold() {
        return Advice::Grab;
    }
    let planner = Planner { swapped_pits: false, rng: Rng::new(0) };
    match GoalBasedAgent::new(AlwaysSearching(planner)).decide(journal) {
        Goal::Enter(cell) if journal.sensed(cell).is_some() => Advice::Revisit(cell),
        Goal::Enter(cell) => {
            let odds = Odds::new(journal);
            match Deduction::safe(journal, &odds, cell) {
                Some(deduction) => Advice::Visit(deduction),
                None => Advice::Gamble { cell, danger: odds.danger(journal, cell) },
            }
        }
        Goal::ShootInto(cell) => Advice::Shoot(cell),
        Goal::Leave => Advice::Leave,
    }
}

/// The planner, except that it never finds a mine too large to search.
struct AlwaysSearching(Planner);

impl Strategy for AlwaysSearching {
    fn is_worth_searching(&self, _journal: &Journal) -> bool {
        true
    }

    fn when_stuck(&mut self, journal: &Journal) -> Goal {
        self.0.when_stuck(journal)
    }
}
