//! The agent that heeds no danger.

use masmorra_core::{Dir, Rng};

use super::intent::Intent;
use super::{Decision, Goal, Policy, Reason};
use crate::{Action, ENTRANCE, Journal};

pub(super) struct RandomAgent {
    rng: Rng,
    pending: Option<Intent>,
    decision: Option<Decision>,
}

impl RandomAgent {
    pub(super) fn new(rng: Rng) -> Self {
        Self { rng, pending: None, decision: None }
    }
}

impl Policy for RandomAgent {
    fn act(&mut self, journal: &Journal) -> Action {
        if journal.is_on_gold() {
            self.decision = Some(Decision::GRAB);
            return Action::Grab;
        }
        let intent = match self.pending {
            Some(intent) => intent,
            None if journal.gold() > 0 && journal.at() == ENTRANCE => {
                self.decision = Some(Goal::Leave.because(Reason::SomeGold));
                return Action::Climb;
            }
            None => Intent::Step(Dir::ALL[self.rng.index(4)]),
        };
        self.decision = Some(intent.goal(journal).because(Reason::Random));
        intent.pursue(journal, &mut self.pending)
    }

    fn decision(&self) -> Option<Decision> {
        self.decision
    }
}
