//! What `logic` and `planner` share: take gold, visit what is plainly safe, and walk home. They differ in
//! what they do when nothing plainly safe is left.

use masmorra_core::Pos;

use super::navigator::Navigator;
use crate::{Action, Agent, ENTRANCE, Journal, Percepts, Rules, Thing};

/// What to do next, in the large.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    Enter(Pos),
    ShootInto(Pos),
    Leave,
}

pub(super) trait Strategy: Send {
    /// Whether the gold that is left is worth the steps of a search.
    fn is_worth_searching(&self, journal: &Journal) -> bool;

    fn when_stuck(&mut self, journal: &Journal) -> Goal;
}

pub(super) struct Explorer<S> {
    strategy: S,
    navigator: Navigator,
    /// The actions to come, the last first.
    plan: Vec<Action>,
}

impl<S: Strategy> Explorer<S> {
    pub(super) fn new(strategy: S) -> Self {
        Self { strategy, navigator: Navigator::default(), plan: Vec::new() }
    }

    /// Chooses a goal and plans the way there.
    pub(super) fn decide(&mut self, journal: &Journal) -> Goal {
        let searching =
            journal.gold() < journal.briefing().gold() && self.strategy.is_worth_searching(journal);
        if searching
            && let Some(cell) = self.navigator.route(journal, |pos| penalty(journal, pos), &mut self.plan)
        {
            return Goal::Enter(cell);
        }
        let goal = if searching { self.strategy.when_stuck(journal) } else { Goal::Leave };
        let mut route_to =
            |cell: Pos, plan: &mut _| self.navigator.route(journal, |pos| (pos == cell).then_some(0), plan);
        match goal {
            Goal::Enter(cell) => _ = route_to(cell, &mut self.plan),
            Goal::ShootInto(cell) => {
                route_to(cell, &mut self.plan);
                if let Some(last) = self.plan.first_mut() {
                    *last = if let Action::Walk(dir) = *last { Action::ShootAt(dir) } else { Action::Shoot };
                }
            }
            Goal::Leave => {
                self.plan.push(Action::Climb);
                if journal.at() != ENTRANCE {
                    route_to(ENTRANCE, &mut self.plan);
                }
            }
        }
        goal
    }
}

impl<S: Strategy> Agent for Explorer<S> {
    fn act(&mut self, journal: &Journal) -> Action {
        if journal.is_on_gold() {
            self.plan.clear();
            return Action::Grab;
        }
        if self.plan.is_empty() || journal.percepts().contains(Percepts::BUMP) {
            self.plan.clear();
            self.decide(journal);
        }
        self.plan.pop().unwrap_or(Action::Climb)
    }
}

/// How much less a safe new cell is wanted than the best kind, in tenths of an action. Cells by a glitter
/// come first, and then dead ends, which would be a detour later.
#[inline]
fn penalty(journal: &Journal, pos: Pos) -> Option<u32> {
    let facts = journal.facts();
    if facts.is_visited(pos) || !facts.is_safe(pos) {
        return None;
    }
    let beside = pos.neighbours();
    let unvisited = beside
        .into_iter()
        .filter(|&beside| journal.bounds().contains(beside) && !facts.is_visited(beside))
        .count() as u32;
    Some(match journal.rules() {
        Rules::Mine
            if !facts.is_ruled_out(Thing::Gold, pos)
                && beside.into_iter().any(|beside| facts.has_clue(Thing::Gold, beside)) =>
        {
            0
        }
        Rules::Mine => 30 + unvisited,
        Rules::Classic | Rules::Uci => unvisited,
    })
}
