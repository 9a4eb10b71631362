//! The agent with no memory: a table of condition-action rules, of which the first that fits is used.

use masmorra_core::{Dir, Rng};

use super::intent::Intent;
use super::{Decision, Goal, Policy, Reason};
use crate::{Action, ENTRANCE, Journal, Percepts};

/// The entrance is in a corner, so these lead towards it from anywhere.
const HOMEWARD: [Dir; 2] = [Dir::Up, Dir::Left];

pub(super) struct ReflexAgent {
    rng: Rng,
    decision: Option<Decision>,
}

impl ReflexAgent {
    pub(super) fn new(rng: Rng) -> Self {
        Self { rng, decision: None }
    }

    /// It reads only what the explorer senses and holds now, and whether the ladder is here.
    fn first_rule(&mut self, journal: &Journal) -> (Action, Decision) {
        let has_gold = journal.gold() > 0;
        let can_shoot = journal.percepts().contains(Percepts::STENCH) && journal.arrows() > 0;
        let (intent, reason) = if journal.is_on_gold() {
            return (Action::Grab, Decision::GRAB);
        } else if has_gold && journal.at() == ENTRANCE {
            return (Action::Climb, Goal::Leave.because(Reason::SomeGold));
        } else if can_shoot {
            (Intent::Shoot(self.any_of(&Dir::ALL)), Reason::Stench)
        } else if has_gold {
            let step = Intent::Step(self.any_of(&HOMEWARD));
            return (step.next_action(journal), Goal::Leave.because(Reason::SomeGold));
        } else {
            (Intent::Step(self.any_of(&Dir::ALL)), Reason::Random)
        };
        (intent.next_action(journal), intent.goal(journal).because(reason))
    }

    fn any_of(&mut self, dirs: &[Dir]) -> Dir {
        dirs[self.rng.index(dirs.len())]
    }
}

impl Policy for ReflexAgent {
    fn act(&mut self, journal: &Journal) -> Action {
        let (action, decision) = self.first_rule(journal);
        self.decision = Some(decision);
        action
    }

    fn decision(&self) -> Option<Decision> {
        self.decision
    }
}
