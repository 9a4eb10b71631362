//! Exact expectimax over belief states.
//!
//! Walking through visited cells teaches nothing, so a choice is always one of four: enter a new cell, shoot,
//! fetch gold that was left lying, or go home and climb. From the first percept on, pits, the Wumpus and the
//! gold are independent, so the chance of each percept is a product of three simple ones.

use arrayvec::ArrayVec;
use masmorra_core::Dir;
use rustc_hash::FxHashMap;

use super::belief::{Belief, State};
use super::bitboard::{Cells, ENTRANCE_CELL, POSES, Pose, neighbours, only_cell};
use super::pits::{PitOutlook, weight_of_breezes};
use super::problem::{Problem, Route};
use crate::rules::{DEATH_COST, GOLD_REWARD};
use crate::{Action, ENTRANCE, Goal, Rules};

const REWARD: f64 = GOLD_REWARD as f64;
const DEATH: f64 = DEATH_COST as f64;
/// A choice must be better by this much to displace an earlier one, so that rounding decides no tie.
const TIE_MARGIN: f64 = 1e-9;
/// About a millisecond's work.
const STATES_PER_STOP_CHECK: usize = 1024;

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
    shot: Option<Action>,
    first_action: Action,
    /// The points that all its actions cost.
    cost: f64,
    /// Its value is no more than this.
    upper_bound: f64,
}

impl Probe {
    fn goal(&self) -> Goal {
        let at = self.pose.pos();
        match self.shot {
            Some(Action::ShootAt(dir)) => Goal::ShootInto(at.step(dir)),
            Some(_) => Goal::ShootInto(at.step(self.pose.facing())),
            None => Goal::Enter(at),
        }
    }
}

/// What a search has worked out for one [`Problem`].
#[derive(Default)]
pub(super) struct Tables {
    /// By the canonical state.
    values: FxHashMap<State, f64>,
    /// By the visited cells and their breezes.
    pit_outlooks: FxHashMap<(Cells, Cells), PitOutlook>,
    /// By the visited cells and a pose: the actions to the entrance, unless other cells would give a shorter way.
    direct_ways: FxHashMap<(Cells, Pose), Option<u8>>,
}

/// A search that reads the tables of an earlier one, and keeps what they lack in tables of its own.
pub(super) struct Search<'a> {
    problem: Problem,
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
        Self { problem, shared, own, stop, is_stopped: false }
    }

    /// The expected score before the first percept. `None` if the search was stopped.
    pub(super) fn solve(&mut self) -> Option<f64> {
        let start = self.problem.pose(ENTRANCE, Dir::Right);
        let near = self.problem.mine & neighbours(ENTRANCE_CELL);
        let far = self.problem.mine & !near & !ENTRANCE_CELL;
        let gold_cells = if self.problem.rules == Rules::Mine { far } else { near | far };
        let mut total = 0.0;
        let mut total_weight = 0.0;
        for breezes in [0, ENTRANCE_CELL] {
            for wumpus_cells in [near, far] {
                let belief =
                    Belief { visited: ENTRANCE_CELL, breezes, wumpus_cells, gold_cells, has_arrow: true };
                if self.is_possible(belief) {
                    let weight = weight_of_breezes(self.problem, ENTRANCE_CELL, breezes)
                        * f64::from(wumpus_cells.count_ones());
                    total += weight * self.value(belief, start);
                    total_weight += weight;
                }
            }
        }
        (!self.is_stopped).then_some(total / total_weight)
    }

    /// Whether some world of the problem gives these percepts.
    pub(super) fn is_possible(&self, belief: Belief) -> bool {
        let near = neighbours(ENTRANCE_CELL);
        let has_two_dangers = belief.breezes & ENTRANCE_CELL != 0 && belief.wumpus_cells & near != 0;
        let breaks_entrance_rule = has_two_dangers || belief.gold_cells & near != 0;
        !(self.problem.rules == Rules::Mine && breaks_entrance_rule)
            && weight_of_breezes(self.problem, belief.visited, belief.breezes) > 0.0
    }

    /// The expected points still to come, with this action's own, if optimal play follows it.
    pub(super) fn action_value(&mut self, belief: Belief, pose: Pose, action: Action) -> f64 {
        let next = self.problem.after(pose, action);
        let rest = match action {
            Action::Climb if pose.pos() == ENTRANCE => exit_reward(belief),
            Action::Grab if belief.gold_cells == pose.cell() => self.value_on_grabbing(belief, pose),
            Action::ShootAt(_) | Action::Shoot if belief.has_arrow => {
                self.value_on_shooting(belief, pose, action) - self.problem.arrow_cost()
            }
            _ if belief.visited & next.cell() == 0 => {
                let pits = self.pit_outlook(belief);
                self.value_on_entering(belief, next, &pits)
            }
            _ => self.value(belief, next),
        };
        rest - 1.0
    }

    /// The expected points still to come.
    fn value(&mut self, belief: Belief, pose: Pose) -> f64 {
        // Nearly half of all states end so, and need no entry of their own.
        if belief.has_gold()
            && let Some(length) = self.direct_way_home(belief.visited, pose)
        {
            return value_on_leaving(belief, length);
        }
        // The search goes on from the canonical image, so that not even rounding depends on which came first.
        let state = State::new(belief, pose).canonical(self.problem);
        if let Some(&value) = self.shared.values.get(&state).or_else(|| self.own.values.get(&state)) {
            return value;
        }
        if self.own.values.len().is_multiple_of(STATES_PER_STOP_CHECK) && (self.stop)() {
            self.is_stopped = true;
        }
        if self.is_stopped {
            return 0.0;
        }
        let value = self.best_choice(state.belief(), state.pose()).value;
        self.own.values.insert(state, value);
        value
    }

    fn direct_way_home(&mut self, visited: Cells, pose: Pose) -> Option<u8> {
        if let Some(&length) = self.shared.direct_ways.get(&(visited, pose)) {
            return length;
        }
        *self.own.direct_ways.entry((visited, pose)).or_insert_with(|| {
            let length_within = |cells| way_home(&self.problem.routes(cells, pose)).length;
            let length = length_within(visited);
            (length == length_within(self.problem.mine)).then_some(length)
        })
    }

    fn pit_outlook(&mut self, Belief { visited, breezes, .. }: Belief) -> PitOutlook {
        if let Some(&outlook) = self.shared.pit_outlooks.get(&(visited, breezes)) {
            return outlook;
        }
        let entry = self.own.pit_outlooks.entry((visited, breezes));
        *entry.or_insert_with(|| PitOutlook::new(self.problem, visited, breezes))
    }

    pub(super) fn best_choice(&mut self, belief: Belief, from: Pose) -> Choice {
        if belief.gold_cells == from.cell() {
            let value = self.value_on_grabbing(belief, from) - 1.0;
            return Choice { action: Action::Grab, goal: Goal::Grab, value };
        }
        let routes = self.problem.routes(belief.visited, from);
        let mut best = climb_out(belief, &routes);

        let pits = self.pit_outlook(belief);
        let mut probes = ArrayVec::<Probe, { 2 * POSES }>::new();
        for route in &routes {
            if belief.visited & route.end.cell() == 0 {
                probes.push(self.step_at_end(belief, route, &pits));
                continue;
            }
            if let Some(action) = route.first_action
                && belief.gold_cells == route.end.cell()
            {
                let value = self.value(belief, route.end) - f64::from(route.length);
                if value > best.value + TIE_MARGIN {
                    best = Choice { action, goal: Goal::Enter(route.end.pos()), value };
                }
            }
            if belief.has_arrow {
                probes.extend(self.problem.shots().iter().filter_map(|&shot| self.shot(belief, route, shot)));
            }
        }
        probes.retain(|probe| probe.upper_bound > best.value);
        // Steps before shots, and each from the most promising, so that the bounds cut off the most.
        probes.sort_by(|a, b| {
            a.shot.is_some().cmp(&b.shot.is_some()).then(b.upper_bound.total_cmp(&a.upper_bound))
        });

        for probe in &probes {
            if probe.upper_bound <= best.value {
                continue;
            }
            let value = self.probe_value(belief, probe, &pits, best.value);
            if value > best.value + TIE_MARGIN {
                best = Choice { action: probe.first_action, goal: probe.goal(), value };
            }
        }
        best
    }

    /// The step into a new cell with which a route ends.
    fn step_at_end(&self, belief: Belief, route: &Route, pits: &PitOutlook) -> Probe {
        let cost = f64::from(route.length);
        let [calm, breezy] = pits.chances(route.end.cell());
        let survival = (calm + breezy) * (1.0 - belief.wumpus_chance(route.end.cell()));
        Probe {
            pose: route.end,
            shot: None,
            first_action: route.first_action.expect("the explorer stands in a visited cell"),
            cost,
            upper_bound: survival * self.max_value(belief, route.end) - (1.0 - survival) * DEATH - cost,
        }
    }

    /// A shot from the end of a route, if it can hit.
    fn shot(&self, belief: Belief, route: &Route, shot: Action) -> Option<Probe> {
        if Problem::line_of_fire(route.end, shot) & belief.wumpus_cells == 0 {
            return None;
        }
        let cost = f64::from(route.length) + 1.0 + self.problem.arrow_cost();
        Some(Probe {
            pose: route.end,
            shot: Some(shot),
            first_action: route.first_action.unwrap_or(shot),
            cost,
            upper_bound: self.max_value(belief, route.end) - cost,
        })
    }

    /// The value if nothing were in the way, and gold whose cell is unknown lay on the way home.
    fn max_value(&self, belief: Belief, pose: Pose) -> f64 {
        let at = pose.pos();
        let via = only_cell(belief.gold_cells).unwrap_or(at);
        let grab = if belief.has_gold() { 0.0 } else { self.problem.grab_reward() - 1.0 };
        grab + REWARD - f64::from(at.distance(via) + via.distance(ENTRANCE)) - 1.0
    }

    /// The value of a probe, or an upper bound on it if that is no more than `to_beat`.
    fn probe_value(&mut self, belief: Belief, probe: &Probe, pits: &PitOutlook, to_beat: f64) -> f64 {
        let upper_bound = if probe.shot.is_some() {
            self.value(belief.without_wumpus(), probe.pose)
        } else {
            // The bound lets the Wumpus kill in this cell, and never again.
            let eaten = belief.wumpus_chance(probe.pose.cell());
            (1.0 - eaten) * self.value_on_entering(belief.without_wumpus(), probe.pose, pits) - eaten * DEATH
        };
        if belief.wumpus_cells == 0 || upper_bound - probe.cost <= to_beat {
            return upper_bound - probe.cost;
        }
        match probe.shot {
            Some(shot) => self.value_on_shooting(belief, probe.pose, shot) - probe.cost,
            None => self.value_on_entering(belief, probe.pose, pits) - probe.cost,
        }
    }

    fn value_on_grabbing(&mut self, belief: Belief, pose: Pose) -> f64 {
        self.problem.grab_reward() + self.value(Belief { gold_cells: 0, ..belief }, pose)
    }

    /// The expected points once the arrow has flown, over a hit and a miss.
    fn value_on_shooting(&mut self, belief: Belief, pose: Pose, shot: Action) -> f64 {
        let missed = belief.wumpus_cells & !Problem::line_of_fire(pose, shot);
        let miss_chance = belief.wumpus_chance(missed);
        let mut value = 0.0;
        for (wumpus_cells, chance) in [(0, 1.0 - miss_chance), (missed, miss_chance)] {
            if chance > 0.0 {
                value += chance * self.value(Belief { wumpus_cells, has_arrow: false, ..belief }, pose);
            }
        }
        value
    }

    /// The chance node: the expected points on arriving in a new cell, over all that can be sensed there.
    fn value_on_entering(&mut self, belief: Belief, pose: Pose, pits: &PitOutlook) -> f64 {
        let cell = pose.cell();
        let visited = belief.visited | cell;
        let stenches = stench_cases(belief, cell);
        let glitters = self.glitter_cases(belief, cell);

        let mut value = 0.0;
        let mut survival = 0.0;
        for (breezes, breeze_chance) in
            [belief.breezes, belief.breezes | cell].into_iter().zip(pits.chances(cell))
        {
            for (wumpus_cells, stench_chance) in stenches {
                for (gold_cells, glitter_chance) in glitters {
                    let chance = breeze_chance * stench_chance * glitter_chance;
                    if chance > 0.0 {
                        let next = Belief { visited, breezes, wumpus_cells, gold_cells, ..belief };
                        let next_value = if gold_cells == cell {
                            self.value_on_grabbing(next, pose) - 1.0
                        } else {
                            self.value(next, pose)
                        };
                        value += chance * next_value;
                        survival += chance;
                    }
                }
            }
        }
        value - (1.0 - survival) * DEATH
    }

    /// With the gold in this cell, glittering beside it and neither: where it may then be, and the chance.
    fn glitter_cases(&self, belief: Belief, cell: Cells) -> [(Cells, f64); 3] {
        if belief.has_gold() {
            return [(0, 1.0), (0, 0.0), (0, 0.0)];
        }
        let near = if self.problem.rules == Rules::Mine { neighbours(cell) } else { 0 };
        [cell, near, !cell & !near].map(|cells| (belief.gold_cells & cells, belief.gold_chance(cells)))
    }
}

fn exit_reward(belief: Belief) -> f64 {
    if belief.has_gold() { REWARD } else { 0.0 }
}

/// The points for walking so many actions to the entrance, and climbing out.
fn value_on_leaving(belief: Belief, length: u8) -> f64 {
    exit_reward(belief) - f64::from(length) - 1.0
}

fn way_home(routes: &[Route]) -> Route {
    let home = routes.iter().find(|route| route.end.pos() == ENTRANCE);
    *home.expect("the visited cells are joined to the entrance")
}

/// Going home by the shortest of the routes, and climbing out.
fn climb_out(belief: Belief, routes: &[Route]) -> Choice {
    let route = way_home(routes);
    let value = value_on_leaving(belief, route.length);
    Choice { action: route.first_action.unwrap_or(Action::Climb), goal: Goal::Leave, value }
}

/// With a stench in this cell and without one: where the Wumpus may then be, and the chance of living to
/// sense that.
fn stench_cases(belief: Belief, cell: Cells) -> [(Cells, f64); 2] {
    if belief.wumpus_cells == 0 {
        // A dead Wumpus's stench tells nothing, so one case serves for both.
        return [(0, 1.0), (0, 0.0)];
    }
    let near = neighbours(cell);
    [near, !cell & !near].map(|cells| (belief.wumpus_cells & cells, belief.wumpus_chance(cells)))
}
