//! The two agents that deduce nothing: `random`, and `reactive`, which heeds what it senses in this cell.

use std::collections::HashMap;

use masmorra_core::{Dir, Pos, Rng};

use crate::{Action, Agent, ENTRANCE, Journal, Percepts};

pub(super) struct Wanderer {
    rng: Rng,
    /// Whether it shies from danger, and heads home with gold.
    wary: bool,
    /// For each visited cell, the fewest steps home that the agent has found.
    steps_home: HashMap<Pos, usize>,
    /// What it is turning to do, under rules where that takes several actions.
    intent: Option<Intent>,
}

#[derive(Clone, Copy)]
enum Intent {
    Step(Dir),
    Shoot(Dir),
}

impl Wanderer {
    pub(super) fn heedless(rng: Rng) -> Self {
        Self { wary: false, ..Self::wary(rng) }
    }

    pub(super) fn wary(rng: Rng) -> Self {
        Self { rng, wary: true, steps_home: HashMap::from([(ENTRANCE, 0)]), intent: None }
    }

    /// The neighbour nearest to home, with its distance.
    fn homeward(&self, at: Pos) -> Option<(Dir, usize)> {
        let known = Dir::ALL.into_iter().filter_map(|dir| Some((dir, *self.steps_home.get(&at.step(dir))?)));
        known.min_by_key(|&(_, steps)| steps)
    }

    fn wander(&mut self, journal: &Journal) -> Intent {
        let (at, percepts) = (journal.at(), journal.percepts());
        let (known, unknown): (Vec<Dir>, Vec<Dir>) = Dir::ALL
            .into_iter()
            .filter(|&dir| journal.bounds().contains(at.step(dir)))
            .partition(|&dir| journal.sensed(at.step(dir)).is_some());

        let stench = percepts.contains(Percepts::STENCH) && journal.wumpuses_left() > 0;
        if stench
            && journal.arrows() > 0
            && self.rng.chance(1, 2)
            && let Some(dir) = self.rng.pick(&unknown)
        {
            return Intent::Shoot(dir);
        }
        // With danger at the very entrance there is no known cell to keep to, and it must gamble.
        let (liked, other) =
            if stench || percepts.contains(Percepts::BREEZE) { (known, unknown) } else { (unknown, known) };
        Intent::Step(self.rng.pick(&liked).or_else(|| self.rng.pick(&other)).unwrap_or(Dir::Right))
    }
}

impl Agent for Wanderer {
    fn act(&mut self, journal: &Journal) -> Action {
        let at = journal.at();
        let homeward = self.homeward(at).filter(|_| at != ENTRANCE);
        if let Some((_, steps)) = homeward {
            self.steps_home.insert(at, steps + 1);
        }
        if journal.is_on_gold() {
            return Action::Grab;
        }
        let intent = match (self.intent, homeward) {
            (Some(intent), _) => intent,
            (None, _) if !self.wary && (journal.gold() == 0 || at != ENTRANCE) => {
                Intent::Step(Dir::ALL[self.rng.index(4)])
            }
            (None, _) if journal.gold() == 0 => self.wander(journal),
            (None, Some((dir, _))) => Intent::Step(dir),
            (None, None) => return Action::Climb,
        };
        let action = match intent {
            Intent::Step(dir) => journal.to_step(dir),
            Intent::Shoot(dir) => journal.to_shoot(dir),
        };
        self.intent = matches!(action, Action::TurnLeft | Action::TurnRight).then_some(intent);
        action
    }
}
