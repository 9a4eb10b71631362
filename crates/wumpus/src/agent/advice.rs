//! The planner's next goal, as a hint for a person.

use masmorra_core::{Pos, Rng};

use super::goal_based::{GoalBasedAgent, Strategy};
use super::logic::{safe_shot, safe_step};
use super::planner::Planner;
use super::{Decision, Goal};
use crate::{Counts, Deduction, Journal, Odds};

/// Without the planner to weigh it, a greater chance of death than this is advised against.
const MAX_UNWEIGHED_DANGER: f64 = 0.25;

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
    let decision = GoalBasedAgent::new(AlwaysSearching(planner)).decide(journal);
    advice_for(decision.goal, journal, || Odds::new(journal))
}

/// Advice for a mine that needs [`Odds::with_counts`], and would mislead the planner: a safe step, a shot that
/// makes one, or else the least risk, if that is small.
pub fn advise_with_counts(journal: &Journal, counts: Counts) -> Advice {
    // Under these rules a second heap earns nothing.
    if journal.gold() > 0 {
        return Advice::Leave;
    }
    if journal.is_on_gold() {
        return Advice::Grab;
    }
    let odds = Odds::with_counts(journal, counts);
    if let Some(decision) = safe_step(journal, &odds).or_else(|| safe_shot(journal, &odds)) {
        return advice_for(decision.goal, journal, || odds);
    }
    let risks = journal.frontier().map(|cell| (cell, odds.danger(journal, cell)));
    match risks.min_by(|(_, one), (_, other)| one.total_cmp(other)) {
        Some((cell, danger)) if danger <= MAX_UNWEIGHED_DANGER && counts.gold > 0 => {
            Advice::Gamble { cell, danger }
        }
        _ => Advice::Leave,
    }
}

fn advice_for(goal: Goal, journal: &Journal, odds: impl FnOnce() -> Odds) -> Advice {
    match goal {
        Goal::Grab => Advice::Grab,
        Goal::Enter(cell) if journal.sensed(cell).is_some() => Advice::Revisit(cell),
        Goal::Enter(cell) => {
            let odds = odds();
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

    fn when_stuck(&mut self, journal: &Journal) -> Decision {
        self.0.when_stuck(journal)
    }
}
