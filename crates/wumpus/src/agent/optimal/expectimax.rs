//! Exact expectimax over belief states.
//!
//! Walking through visited cells teaches nothing, so a choice is always one of three: enter a new cell,
//! shoot along a line, or go home and climb. Pits, the Wumpus and the gold are independent, so the chance of
//! each percept is a product of three simple ones.

use arrayvec::ArrayVec;
use masmorra_core::{Dir, Size};
use rustc_hash::FxHashMap;

use super::bitboard::{Cells, POSES, Pose, Route, cells_where, neighbours, routes, transposed};
use super::pits::{NO_PIT, chance_of_breezes};
use crate::rules::{DEATH_COST, GOLD_REWARD};
use crate::{Action, ENTRANCE, Goal, Scoring};

const REWARD: f64 = GOLD_REWARD as f64;
const DEATH: f64 = DEATH_COST as f64;
/// A choice must be better by this much to displace an earlier one, so that rounding decides no tie.
const TIE_MARGIN: f64 = 1e-9;
/// About a millisecond's work.
const STATES_PER_STOP_CHECK: usize = 1024;

/// All that the percepts so far say about the mine.
#[derive(Clone, Copy)]
pub(super) struct Belief {
    pub(super) visited: Cells,
    pub(super) breezes: Cells,
    /// Where the Wumpus may be, each as likely as the next. Empty once it is dead.
    pub(super) wumpus_cells: Cells,
    pub(super) has_arrow: bool,
    pub(super) has_gold: bool,
}

impl Belief {
    /// A mine without its Wumpus is never worse, and is far quicker to value, so it serves as an upper bound.
    fn without_wumpus(self) -> Self {
        Self { wumpus_cells: 0, ..self }
    }

    /// The chance that a living Wumpus is in one of these cells.
    fn wumpus_chance(self, cells: Cells) -> f64 {
        f64::from((self.wumpus_cells & cells).count_ones()) / f64::from(self.wumpus_cells.count_ones().max(1))
    }
}

/// How to go on, and the expected points still to come that way.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub(super) action: Action,
    pub(super) goal: Goal,
    value: f64,
}

/// A way to learn something: walk through visited cells, and then enter a new one or shoot.
struct Probe {
    /// The pose afterwards.
    pose: Pose,
    is_shot: bool,
    first_action: Action,
    /// The points that all its actions cost.
    cost: f64,
    /// Its value is no more than this.
    upper_bound: f64,
}

impl Probe {
    fn goal(&self) -> Goal {
        match self.pose.forward() {
            Some(ahead) if self.is_shot => Goal::ShootInto(ahead.pos()),
            _ => Goal::Enter(self.pose.pos()),
        }
    }
}

/// All that optimal play depends on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Problem {
    pub(super) size: Size,
    pub(super) scoring: Scoring,
}

/// What a search has worked out for one [`Problem`].
#[derive(Default)]
pub(super) struct Tables {
    /// By [`Search::key`].
    values: FxHashMap<u64, f64>,
    /// By the visited cells and their breezes.
    breeze_chances: FxHashMap<(Cells, Cells), f64>,
}

/// A search that reads the tables of an earlier one, and keeps what they lack in tables of its own.
pub(super) struct Search<'a> {
    size: Size,
    scoring: Scoring,
    mine: Cells,
    shared: &'a Tables,
    own: &'a mut Tables,
    stop: &'a dyn Fn() -> bool,
    /// Once this is set, every value is meaningless.
    is_stopped: bool,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        problem: Problem,
        shared: &'a Tables,
        own: &'a mut Tables,
        stop: &'a dyn Fn() -> bool,
    ) -> Self {
        let Problem { size, scoring } = problem;
        Self { size, scoring, mine: cells_where(size, |_| true), shared, own, stop, is_stopped: false }
    }

    /// The expected score before the first percept, as if the entrance were a new cell that can hold nothing.
    /// `None` if the search was stopped.
    pub(super) fn solve(&mut self) -> Option<f64> {
        let start = Pose::new(ENTRANCE, Dir::Right);
        let wumpus_cells = self.mine & !start.cell();
        let belief = Belief { visited: 0, breezes: 0, wumpus_cells, has_arrow: true, has_gold: false };
        let value = self.value_on_entering(belief, start, 0.0);
        (!self.is_stopped).then_some(value)
    }

    /// The expected points still to come.
    fn value(&mut self, belief: Belief, pose: Pose) -> f64 {
        let key = self.key(belief, pose);
        if let Some(&value) = self.shared.values.get(&key).or_else(|| self.own.values.get(&key)) {
            return value;
        }
        if self.own.values.len().is_multiple_of(STATES_PER_STOP_CHECK) && (self.stop)() {
            self.is_stopped = true;
        }
        if self.is_stopped {
            return 0.0;
        }
        let value = self.best_choice(belief, pose).value;
        self.own.values.insert(key, value);
        value
    }

    fn breeze_chance(&mut self, visited: Cells, breezes: Cells) -> f64 {
        if let Some(&chance) = self.shared.breeze_chances.get(&(visited, breezes)) {
            return chance;
        }
        let entry = self.own.breeze_chances.entry((visited, breezes));
        *entry.or_insert_with(|| chance_of_breezes(self.mine, visited, breezes))
    }

    /// The state as one word. A square mine looks the same mirrored in its diagonal, which halves the states.
    fn key(&self, belief: Belief, pose: Pose) -> u64 {
        let sets = u64::from(belief.visited)
            | u64::from(belief.breezes) << 16
            | u64::from(belief.wumpus_cells) << 32;
        let can_shoot = belief.has_arrow && belief.wumpus_cells != 0;
        let flags = u64::from(can_shoot) << 48 | u64::from(belief.has_gold) << 49;
        let pack = |sets: u64, pose: Pose| sets | flags | (pose.index() as u64) << 50;
        let key = pack(sets, pose);
        if self.size.width == self.size.height {
            key.min(pack(transposed(sets), pose.transposed()))
        } else {
            key
        }
    }

    pub(super) fn best_choice(&mut self, belief: Belief, from: Pose) -> Choice {
        let routes = routes(belief.visited, from);
        let mut best = climb_out(belief, &routes);

        let mut probes = ArrayVec::<Probe, { 2 * POSES }>::new();
        for route in &routes {
            if let Some(step) = self.step_after(belief, route) {
                probes.push(step);
            }
            if let Some(shot) = shot_after(belief, route, self.scoring) {
                probes.push(shot);
            }
        }
        // Steps before shots, and each from the most promising, so that the bounds cut off the most.
        probes.sort_by(|a, b| a.is_shot.cmp(&b.is_shot).then(b.upper_bound.total_cmp(&a.upper_bound)));

        for probe in &probes {
            if probe.upper_bound <= best.value {
                continue;
            }
            let value = if probe.is_shot {
                self.shot_value(belief, probe, best.value)
            } else {
                self.step_value(belief, probe, best.value)
            };
            if value > best.value + TIE_MARGIN {
                best = Choice { action: probe.first_action, goal: probe.goal(), value };
            }
        }
        best
    }

    /// The step from the end of a route, if it enters a new cell.
    fn step_after(&mut self, belief: Belief, route: &Route) -> Option<Probe> {
        let pose = route.end.forward()?;
        if self.mine & !belief.visited & pose.cell() == 0 {
            return None;
        }
        let cost = f64::from(route.length) + 1.0;
        let survival = self.survival_chance(belief, pose.cell());
        let min_cost_home = f64::from(pose.pos().distance(ENTRANCE)) + 1.0;
        Some(Probe {
            pose,
            is_shot: false,
            first_action: route.first_action.unwrap_or(Action::Forward),
            cost,
            upper_bound: survival * (REWARD - min_cost_home) - (1.0 - survival) * DEATH - cost,
        })
    }

    /// The value of a shot, or an upper bound on it if that is no more than `to_beat`.
    fn shot_value(&mut self, belief: Belief, shot: &Probe, to_beat: f64) -> f64 {
        let if_hit = self.value(belief.without_wumpus(), shot.pose);
        let missed = belief.wumpus_cells & !shot.pose.line_of_fire();
        if missed == 0 || if_hit - shot.cost <= to_beat {
            return if_hit - shot.cost;
        }
        let if_missed = self.value(Belief { wumpus_cells: missed, has_arrow: false, ..belief }, shot.pose);
        let miss_chance = belief.wumpus_chance(missed);
        (1.0 - miss_chance) * if_hit + miss_chance * if_missed - shot.cost
    }

    /// The value of a step, or an upper bound on it if that is no more than `to_beat`.
    fn step_value(&mut self, belief: Belief, step: &Probe, to_beat: f64) -> f64 {
        let unvisited = (self.mine & !belief.visited).count_ones();
        let gold_chance = if belief.has_gold { 0.0 } else { 1.0 / f64::from(unvisited) };

        // The bound lets the Wumpus kill in this cell, and never again.
        let not_eaten = 1.0 - belief.wumpus_chance(step.pose.cell());
        let without_wumpus = self.value_on_entering(belief.without_wumpus(), step.pose, gold_chance);
        let upper_bound = not_eaten * without_wumpus - (1.0 - not_eaten) * DEATH - step.cost;
        if belief.wumpus_cells == 0 || upper_bound <= to_beat {
            return upper_bound;
        }
        self.value_on_entering(belief, step.pose, gold_chance) - step.cost
    }

    /// The chance node: the expected points on arriving in a new cell, over all that can be sensed there.
    fn value_on_entering(&mut self, belief: Belief, pose: Pose, gold_chance: f64) -> f64 {
        let cell = pose.cell();
        let visited = belief.visited | cell;
        // The entrance is never a pit, so at the start its own chance of being none is divided out.
        let pattern_so_far =
            if belief.visited == 0 { NO_PIT } else { self.breeze_chance(belief.visited, belief.breezes) };

        let mut value = 0.0;
        let mut survival = 0.0;
        for breezes in [belief.breezes, belief.breezes | cell] {
            let breeze_chance = self.breeze_chance(visited, breezes) / pattern_so_far;
            for (wumpus_cells, stench_chance) in stench_cases(belief, cell) {
                for (finds_gold, glitter_chance) in [(true, gold_chance), (false, 1.0 - gold_chance)] {
                    let chance = breeze_chance * stench_chance * glitter_chance;
                    if chance > 0.0 {
                        let has_gold = belief.has_gold || finds_gold;
                        let next = Belief { visited, breezes, wumpus_cells, has_gold, ..belief };
                        let grab_cost = if finds_gold { 1.0 } else { 0.0 };
                        value += chance * (self.value(next, pose) - grab_cost);
                        survival += chance;
                    }
                }
            }
        }
        value - (1.0 - survival) * DEATH
    }

    fn survival_chance(&mut self, belief: Belief, cell: Cells) -> f64 {
        let visited = belief.visited | cell;
        let without_breeze = self.breeze_chance(visited, belief.breezes);
        let with_breeze = self.breeze_chance(visited, belief.breezes | cell);
        let no_pit = (without_breeze + with_breeze) / self.breeze_chance(belief.visited, belief.breezes);
        no_pit * (1.0 - belief.wumpus_chance(cell))
    }
}

/// Going home by the shortest of the routes, and climbing out.
fn climb_out(belief: Belief, routes: &[Route]) -> Choice {
    let Some(route) = routes.iter().find(|route| route.end.pos() == ENTRANCE) else {
        return Choice { action: Action::Climb, goal: Goal::Leave, value: f64::MIN };
    };
    let reward = if belief.has_gold { REWARD } else { 0.0 };
    let cost = f64::from(route.length) + 1.0;
    Choice { action: route.first_action.unwrap_or(Action::Climb), goal: Goal::Leave, value: reward - cost }
}

/// The shot from the end of a route, if it can hit.
fn shot_after(belief: Belief, route: &Route, scoring: Scoring) -> Option<Probe> {
    if !belief.has_arrow || route.end.line_of_fire() & belief.wumpus_cells == 0 {
        return None;
    }
    let cost = f64::from(route.length) + 1.0 + scoring.arrow_cost() as f64;
    Some(Probe {
        pose: route.end,
        is_shot: true,
        first_action: route.first_action.unwrap_or(Action::Shoot),
        cost,
        // Climbing out costs a point at the least.
        upper_bound: REWARD - cost - 1.0,
    })
}

/// With a stench in this cell and without one: where the Wumpus may then be, and the chance of living to
/// sense that.
fn stench_cases(belief: Belief, cell: Cells) -> [(Cells, f64); 2] {
    if belief.wumpus_cells == 0 {
        // A dead Wumpus's stench tells nothing, so one case serves for both.
        return [(0, 1.0), (0, 0.0)];
    }
    let near = belief.wumpus_cells & neighbours(cell);
    let far = belief.wumpus_cells & !near & !cell;
    [(near, belief.wumpus_chance(near)), (far, belief.wumpus_chance(far))]
}
