//! The agent that deduces nothing, but remembers where it has been and heeds what it senses.

use masmorra_core::{Dir, Pos, Rng};
use rustc_hash::FxHashMap;

use super::intent::Intent;
use super::{Decision, Goal, Policy, Reason};
use crate::{Action, ENTRANCE, Journal, Percepts};

pub(super) struct ReactiveAgent {
    rng: Rng,
    pending: Option<Intent>,
    decision: Option<Decision>,
    /// For each visited cell, the fewest steps home that the agent has found.
    steps_home: FxHashMap<Pos, usize>,
    /// For each visited cell, how often the agent has chosen its way there.
    visits: FxHashMap<Pos, usize>,
    /// The new neighbours of cells with no sign of danger. Some may have been visited since.
    harmless: Vec<Pos>,
}

impl ReactiveAgent {
    pub(super) fn new(rng: Rng) -> Self {
        Self {
            rng,
            pending: None,
            decision: None,
            steps_home: FxHashMap::from_iter([(ENTRANCE, 0)]),
            visits: FxHashMap::default(),
            harmless: Vec::new(),
        }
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
        let is_dangerous = stench || journal.percepts().contains(Percepts::BREEZE);
        if !is_dangerous {
            self.harmless.extend(unvisited.iter().map(|&dir| at.step(dir)));
        }
        let is_cornered = !self.has_harmless_cell(journal);
        if stench
            && journal.arrows() > 0
            && (is_cornered || self.rng.chance(1, 2))
            && let Some(dir) = self.rng.pick(&unvisited)
        {
            return (Intent::Shoot(dir), Reason::Stench);
        }

        *self.visits.entry(at).or_default() += 1;
        let (dirs, reason) = if unvisited.is_empty() {
            (self.least_visited(at, visited), Reason::NoNewNeighbour)
        } else if !is_dangerous {
            (unvisited, Reason::NoDangerSensed)
        } else if visited.is_empty() {
            (unvisited, Reason::NoRetreat)
        } else if is_cornered {
            (unvisited, Reason::NothingElseLeft)
        } else {
            (self.least_visited(at, visited), Reason::DangerSensed)
        };
        (Intent::Step(self.rng.pick(&dirs).unwrap_or(Dir::Right)), reason)
    }

    /// A plain random walk would take as many steps as the square of the cells to find the last new one.
    fn least_visited(&self, at: Pos, mut dirs: Vec<Dir>) -> Vec<Dir> {
        let visits = |dir: &Dir| self.visits.get(&at.step(*dir)).copied();
        let fewest = dirs.iter().map(visits).min();
        dirs.retain(|dir| Some(visits(dir)) == fewest);
        dirs
    }

    /// Whether a new cell can still be entered from one with no sign of danger.
    fn has_harmless_cell(&mut self, journal: &Journal) -> bool {
        while let Some(&pos) = self.harmless.last() {
            if journal.bounds().contains(pos) && journal.sensed(pos).is_none() {
                return true;
            }
            self.harmless.pop();
        }
        false
    }
}

impl Policy for ReactiveAgent {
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
