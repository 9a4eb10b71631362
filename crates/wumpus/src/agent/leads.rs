//! Ways on without risk that need no odds, for large mines.
//!
//! An agent is stuck about once in twenty cells. If each time it searched all that it has explored, and worked
//! out the odds there, its time would grow as the square of the cells.

use masmorra_core::Pos;

use super::{Decision, Goal, Reason};
use crate::{Journal, Rules, Thing};

/// The largest area in which the odds are cheap enough to be asked every time.
const MAX_CELLS_WITHOUT_LEADS: usize = 32 * 32;
/// For each other cell that the Wumpus may be in, a shot is wanted this much less, in tenths of an action.
const MISS_PENALTY: u32 = 100;

/// The cells in which the explorer has stood since no safe new cell was left. Any later one is beside these.
#[derive(Default)]
pub(super) struct Trail(Vec<Pos>);

impl Trail {
    /// Begins a trail, if the mine needs one. No safe new cell may be left.
    pub(super) fn begin(journal: &Journal) -> Option<Self> {
        let is_large = journal.rules() == Rules::Mine && journal.bounds().area() > MAX_CELLS_WITHOUT_LEADS;
        is_large.then(Self::default)
    }

    pub(super) fn push(&mut self, pos: Pos) {
        self.0.push(pos);
    }

    /// Whether a safe new cell is beside the trail. It forgets the cells that have none.
    pub(super) fn has_safe_cell(&mut self, journal: &Journal) -> bool {
        let is_safe_and_new = |pos: Pos| journal.facts().is_safe(pos) && !journal.facts().is_visited(pos);
        while let Some(last) = self.0.last() {
            if last.neighbours().into_iter().any(is_safe_and_new) {
                return true;
            }
            self.0.pop();
        }
        false
    }
}

/// What can be done about this cell at no risk, and how much less that is wanted than the best kind of lead.
pub(super) fn lead_at(journal: &Journal, pos: Pos) -> Option<(Decision, u32)> {
    let facts = journal.facts();
    if facts.is_visited(pos) {
        let is_new = |beside: Pos| journal.bounds().contains(beside) && !facts.is_visited(beside);
        let is_worth_a_visit = facts.has_stale_stench(pos) && pos.neighbours().into_iter().any(is_new);
        return is_worth_a_visit.then_some((Goal::Enter(pos).because(Reason::StaleStench), 0));
    }
    if journal.arrows() == 0 || !facts.is_ruled_out(Thing::Pit, pos) || facts.is_safe(pos) {
        return None;
    }
    let stenches = pos.neighbours().into_iter().filter(|&beside| facts.has_clue(Thing::Wumpus, beside));
    let suspects =
        |stench: Pos| stench.neighbours().into_iter().filter(|&cell| may_hold_wumpus(journal, cell)).count();
    let other_suspects = stenches.map(suspects).min()? as u32 - 1;
    Some((Goal::ShootInto(pos).because(Reason::NoPit), MISS_PENALTY * other_suspects))
}

fn may_hold_wumpus(journal: &Journal, pos: Pos) -> bool {
    journal.bounds().contains(pos) && !journal.facts().is_ruled_out(Thing::Wumpus, pos)
}
