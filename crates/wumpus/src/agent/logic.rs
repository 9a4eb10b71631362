//! The agent that never takes a risk.

use masmorra_core::Pos;

use super::explorer::{Goal, Strategy};
use crate::{Journal, Odds, Thing};

pub(super) struct Logic;

impl Strategy for Logic {
    fn is_worth_searching(&self, _journal: &Journal) -> bool {
        true
    }

    fn when_stuck(&mut self, journal: &Journal) -> Goal {
        let odds = Odds::new(journal);
        certain_step(journal, &odds).or_else(|| safe_shot(journal, &odds)).unwrap_or(Goal::Leave)
    }
}

/// A cell that the known counts prove safe, or else one in which to smell whether a kill has cleared the air.
pub(super) fn certain_step(journal: &Journal, odds: &Odds) -> Option<Goal> {
    let nearest = |&pos: &Pos| pos.distance(journal.at());
    let safe = journal
        .frontier()
        .filter(|&pos| odds.excludes(journal, Thing::Pit, pos) && odds.excludes(journal, Thing::Wumpus, pos));
    let stale =
        journal.frontier().flat_map(Pos::neighbours).filter(|&pos| journal.facts().has_stale_stench(pos));
    safe.min_by_key(nearest).or_else(|| stale.min_by_key(nearest)).map(Goal::Enter)
}

/// A cell with no pit is safe once an arrow has been through it, hit or miss. The likeliest hit wastes least.
fn safe_shot(journal: &Journal, odds: &Odds) -> Option<Goal> {
    let targets =
        journal.frontier().filter(|&pos| journal.arrows() > 0 && odds.excludes(journal, Thing::Pit, pos));
    let merit =
        |&pos: &Pos| ((odds.chance(journal, Thing::Wumpus, pos) * 1e6) as u32, -pos.distance(journal.at()));
    targets.max_by_key(merit).map(Goal::ShootInto)
}
