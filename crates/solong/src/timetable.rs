//! When each cell is safe. A level repeats every [`Patrol::PERIOD`] ticks, so a set of ticks fits in one
//! word, and a search can try every moment at once.

use std::collections::VecDeque;

use masmorra_core::{Dir, Pos, Size};

use crate::{Action, Level, Patrol, Tile};

/// A set of ticks within the period, a bit each.
pub(crate) type Phases = u64;

pub(crate) const ALWAYS: Phases = (1 << Patrol::PERIOD) - 1;
/// The tick at which a game starts.
pub(crate) const FIRST: Phases = 1;

/// Cells are numbered in reading order.
pub(crate) struct Timetable {
    size: Size,
    /// When the hero can stand in each cell: never in a wall.
    safe: Vec<Phases>,
    /// For each cell and direction, the ticks at which a step would swap places with a foe.
    swaps: Vec<[Phases; 4]>,
    pub(crate) start: usize,
    pub(crate) door: usize,
    walkable_exit: bool,
}

impl Timetable {
    /// `None` if `stop` ends the work, which takes a while only with hundreds of thousands of Octoroks.
    pub(crate) fn new(level: &Level, stop: &dyn Fn() -> bool) -> Option<Self> {
        let size = level.size();
        let mut safe: Vec<Phases> =
            level.tiles.cells().iter().map(|&tile| if tile == Tile::Wall { 0 } else { ALWAYS }).collect();
        let mut swaps = vec![[0; 4]; size.area()];
        for (count, patrol) in
            Patrol::near(level, Pos::new(0, 0), Pos::new(size.width, size.height)).enumerate()
        {
            if count % 4096 == 4095 && stop() {
                return None;
            }
            for (tick, (_, was, is)) in
                (0..Patrol::PERIOD).flat_map(|tick| patrol.threats(tick).map(move |threat| (tick, threat)))
            {
                safe[size.index(is)] &= !later(1 << tick, 1);
                if let Some(dir) = is.dir_to(was) {
                    swaps[size.index(is)][dir as usize] |= 1 << tick;
                }
            }
        }
        Some(Self {
            size,
            safe,
            swaps,
            start: size.index(level.start),
            door: size.index(level.door),
            walkable_exit: level.walkable_exit,
        })
    }

    pub(crate) fn cells(&self) -> usize {
        self.safe.len()
    }

    /// The neighbour of a cell that is not on the border.
    pub(crate) fn beside(&self, cell: usize, dir: Dir) -> usize {
        let width = self.size.width as usize;
        [cell - width, cell + 1, cell + width, cell - 1][dir as usize]
    }

    /// Whether a walk can go on from this cell. One that reaches the door ends there, unless it is walkable.
    pub(crate) fn leads_on(&self, cell: usize) -> bool {
        cell != self.door || self.walkable_exit
    }

    /// When a hero who is in `cell` at these ticks can be in the neighbouring cell, after a step and any waits.
    pub(crate) fn step(&self, cell: usize, phases: Phases, dir: Dir) -> Phases {
        let next = self.beside(cell, dir);
        self.wait(next, later(phases & !self.swaps[cell][dir as usize], 1) & self.safe[next])
    }

    /// These ticks, and all that can be reached from them by waiting in the cell.
    pub(crate) fn wait(&self, cell: usize, phases: Phases) -> Phases {
        spread(phases, self.safe[cell], 1)
    }

    /// For each cell, when the hero can be there, if pieces and the door's seal are ignored.
    pub(crate) fn reachable(&self) -> Vec<Phases> {
        self.flood(self.start, self.wait(self.start, FIRST), |cell, phases, dir| {
            if self.leads_on(cell) { self.step(cell, phases, dir) } else { 0 }
        })
    }

    /// For each cell, when a hero who is there can still get to `goal`.
    pub(crate) fn leading_to(&self, goal: usize) -> Vec<Phases> {
        self.flood(goal, self.safe[goal], |cell, phases, dir| {
            let earlier = self.beside(cell, dir);
            if self.leads_on(earlier) { self.step_back(earlier, dir.opposite(), phases) } else { 0 }
        })
    }

    /// Forbids every moment that is not in `allowed`.
    pub(crate) fn restrict(&mut self, allowed: &[Phases]) {
        self.safe.iter_mut().zip(allowed).for_each(|(safe, allowed)| *safe &= allowed);
    }

    /// When the hero can stand in this cell.
    pub(crate) fn safe(&self, cell: usize) -> Phases {
        self.safe[cell]
    }

    /// The steps from the start, with the fewest waits that make them safe; `None` if no waits do.
    pub(crate) fn schedule(&self, steps: &[Dir]) -> Option<Vec<Action>> {
        let mut cell = steps.iter().fold(self.start, |cell, &dir| self.beside(cell, dir));
        // Backwards: the ticks at which each step can be taken with all later ones still possible.
        let (mut departures, mut onward) = (vec![0; steps.len()], self.safe[cell]);
        for (departure, &dir) in departures.iter_mut().zip(steps).rev() {
            cell = self.beside(cell, dir.opposite());
            *departure = self.departures(cell, dir, onward);
            onward = self.step_back(cell, dir, onward);
        }
        if onward & FIRST == 0 {
            return None;
        }
        let (mut actions, mut now) = (Vec::with_capacity(steps.len()), FIRST);
        for (&departure, &dir) in departures.iter().zip(steps) {
            while now & departure == 0 {
                actions.push(Action::Wait);
                now = later(now, 1);
            }
            actions.push(Action::Step(dir));
            now = later(now, 1);
        }
        Some(actions)
    }

    /// When a step from `cell` arrives at one of these ticks.
    fn departures(&self, cell: usize, dir: Dir, arrivals: Phases) -> Phases {
        later(arrivals, BACK) & self.safe[cell] & !self.swaps[cell][dir as usize]
    }

    /// When a hero in `cell` can wait for such a departure.
    fn step_back(&self, cell: usize, dir: Dir, arrivals: Phases) -> Phases {
        spread(self.departures(cell, dir, arrivals), self.safe[cell], BACK)
    }

    fn flood(
        &self,
        source: usize,
        phases: Phases,
        step: impl Fn(usize, Phases, Dir) -> Phases,
    ) -> Vec<Phases> {
        let mut seen = vec![0; self.cells()];
        seen[source] = phases;
        let mut open = VecDeque::from([source]);
        while let Some(cell) = open.pop_front() {
            for dir in Dir::ALL {
                let (next, phases) = (self.beside(cell, dir), step(cell, seen[cell], dir));
                if phases & !seen[next] != 0 {
                    seen[next] |= phases;
                    open.push_back(next);
                }
            }
        }
        seen
    }
}

/// One tick earlier, as a number of ticks later.
const BACK: u64 = Patrol::PERIOD - 1;

fn later(phases: Phases, ticks: u64) -> Phases {
    (phases << ticks | phases >> (Patrol::PERIOD - ticks)) & ALWAYS
}

/// Extends each tick through the run of safe ticks that it lies in, forwards or [`BACK`], by doubling.
fn spread(mut phases: Phases, mut safe: Phases, mut ticks: u64) -> Phases {
    if phases == 0 || safe == ALWAYS {
        return if phases == 0 { 0 } else { ALWAYS };
    }
    for _ in 0..6 {
        phases |= later(phases, ticks) & safe;
        safe &= later(safe, ticks);
        ticks = 2 * ticks % Patrol::PERIOD;
    }
    phases
}
