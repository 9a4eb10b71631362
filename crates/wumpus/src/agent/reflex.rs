//! The two agents that deduce nothing: `random`, and `reactive`, which heeds what it senses in this cell.

use masmorra_core::{Dir, Pos, Rng};
use rustc_hash::FxHashMap;

use super::{Agent, Decision, Goal, Reason};
use crate::{Action, ENTRANCE, Journal, Percepts};

/// A step or a shot, which under `classic` may need turns first.
#[derive(Clone, Copy)]
enum Intent {
    Step(Dir),
    Shoot(Dir),
}

impl Intent {
    fn goal(self, journal: &Journal) -> Goal {
        match self {
            Self::Step(dir) => Goal::Enter(journal.at().step(dir)),
            Self::Shoot(dir) => Goal::ShootInto(journal.at().step(dir)),
        }
    }

    /// The next action towards this. If that is only a turn, the intent is left in `pending`.
    fn pursue(self, journal: &Journal, pending: &mut Option<Self>) -> Action {
        let action = match self {
            Self::Step(dir) => journal.to_step(dir),
            Self::Shoot(dir) => journal.to_shoot(dir),
        };
        let is_turn = matches!(action, Action::TurnLeft | Action::TurnRight);
        *pending = if is_turn { Some(self) } else { None };
        action
    }
}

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

impl Agent for RandomAgent {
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

pub(super) struct ReactiveAgent {
    rng: Rng,
    pending: Option<Intent>,
    decision: Option<Decision>,
    /// For each visited cell, the fewest steps home that the agent has found.
    steps_home: FxHashMap<Pos, usize>,
}

impl ReactiveAgent {
    pub(super) fn new(rng: Rng) -> Self {
        Self { rng, pending: None, decision: None, steps_home: FxHashMap::from_iter([(ENTRANCE, 0)]) }
    }

    /// Notes how far this cell is from home, and returns the way there. `None` at the entrance.
    fn update_way_home(&mut self, at: Pos) -> Option<Dir> {
        if at == ENTRANCE {
            return None;
        }
        let known = Dir::ALL.into_iter().filter_map(|dir| Some((dir, *self.steps_home.get(&at.step(dir))?)));
        let (dir, steps) = known.min_by_key(|&(_, steps)| steps)?;
        self.steps_home.insert(at, steps + 1);
        Some(dir)
    }

    fn explore(&mut self, journal: &Journal) -> (Intent, Reason) {
        let at = journal.at();
        let (visited, unvisited): (Vec<Dir>, Vec<Dir>) = Dir::ALL
            .into_iter()
            .filter(|&dir| journal.bounds().contains(at.step(dir)))
            .partition(|&dir| journal.sensed(at.step(dir)).is_some());

        let stench = journal.percepts().contains(Percepts::STENCH) && journal.wumpuses_left() > 0;
        if stench
            && journal.arrows() > 0
            && self.rng.chance(1, 2)
            && let Some(dir) = self.rng.pick(&unvisited)
        {
            return (Intent::Shoot(dir), Reason::Stench);
        }
        // With danger at the very entrance there is no visited cell to keep to, and it must gamble.
        let is_dangerous = stench || journal.percepts().contains(Percepts::BREEZE);
        let (dirs, reason) = match is_dangerous {
            true if visited.is_empty() => (unvisited, Reason::NoRetreat),
            true => (visited, Reason::DangerSensed),
            false if unvisited.is_empty() => (visited, Reason::NoNewNeighbour),
            false => (unvisited, Reason::NoDangerSensed),
        };
        (Intent::Step(self.rng.pick(&dirs).unwrap_or(Dir::Right)), reason)
    }
}

impl Agent for ReactiveAgent {
    fn act(&mut self, journal: &Journal) -> Action {
        let way_home = self.update_way_home(journal.at());
        if journal.is_on_gold() {
            self.decision = Some(Decision::GRAB);
            return Action::Grab;
        }
        let intent = if let Some(intent) = self.pending {
            intent
        } else if journal.gold() == 0 {
            let (intent, reason) = self.explore(journal);
            self.decision = Some(intent.goal(journal).because(reason));
            intent
        } else {
            self.decision = Some(Goal::Leave.because(Reason::SomeGold));
            let Some(dir) = way_home else { return Action::Climb };
            Intent::Step(dir)
        };
        intent.pursue(journal, &mut self.pending)
    }

    fn decision(&self) -> Option<Decision> {
        self.decision
    }
}
