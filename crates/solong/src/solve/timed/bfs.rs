//! Breadth-first search over cells and ticks, in which a step costs one and a wait nothing.

use std::ops::ControlFlow;

use masmorra_core::Dir;

use crate::solve::bounds::Bounds;
use crate::solve::grid_graph::{GridGraph, UNREACHED};
use crate::solve::matrix::DistanceMatrix;
use crate::solve::work::{Meter, Work};
use crate::timetable::{TickSet, Timetable};

/// How often a tour that runs into a dead end is rearranged.
const MAX_REPAIRS: usize = 50;
const ARRIVAL_WORK: Work = 40;
const ARRIVALS_PER_POLL: usize = 1 << 16;

pub(super) struct TimedBfs<'a> {
    timetable: &'a Timetable,
    meter: &'a Meter<'a>,
    /// For each cell, the ticks that the latest search reached.
    seen: Vec<TickSet>,
    /// The latest search's queue, kept whole so that paths can be traced back.
    arrivals: Vec<Arrival>,
}

/// Ticks in a cell that no path with fewer moves reaches.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub(super) ticks: TickSet,
    pub(super) cell: u32,
    pub(super) moves: u32,
    /// The index of the arrival before this one, and the step from there.
    parent: Option<(u32, Dir)>,
}

impl<'a> TimedBfs<'a> {
    pub(super) fn new(timetable: &'a Timetable, meter: &'a Meter) -> Self {
        Self { timetable, meter, seen: vec![0; timetable.cells()], arrivals: Vec::new() }
    }

    /// The fewest moves between each two cities, at the best tick and in the better direction. `None` if
    /// the search is stopped.
    pub(super) fn distance_matrix(&mut self, grid: &GridGraph, bounds: &Bounds) -> Option<DistanceMatrix> {
        let cities = grid.cities();
        let mut distances = vec![UNREACHED; cities * cities];
        for from in 0..cities - 1 {
            let cell = grid.city_cells[from];
            let ticks =
                if from == 0 { self.timetable.start_ticks() } else { self.timetable.safe(cell as usize) };
            self.search(cell, ticks, |arrival| {
                // A tour never returns to the start.
                if let Some(to) = grid.city_at(arrival.cell)
                    && to != 0
                {
                    let moves = arrival.moves.min(distances[from * cities + to]);
                    distances[from * cities + to] = moves;
                    distances[to * cities + from] = moves;
                }
                ControlFlow::Continue(())
            });
            // A search that was cut short leaves gaps.
            if bounds.is_done() {
                return None;
            }
        }
        Some(DistanceMatrix::new(cities, distances))
    }

    /// The steps that walk this tour. Where a piece turns out to lie behind a one-way passage, it is collected
    /// earlier.
    pub(super) fn walk_with_repairs(&mut self, grid: &GridGraph, tour: &[u32]) -> Option<Vec<Dir>> {
        let mut tour = tour.to_vec();
        for _ in 0..MAX_REPAIRS {
            let stuck_at = match self.walk(grid, &tour) {
                Ok(steps) => return Some(steps),
                Err(position) => position,
            };
            // Neither the first piece nor the door can come any earlier.
            let can_move = stuck_at > 1 && stuck_at < tour.len() - 1;
            if !can_move || self.meter.should_stop() {
                return None;
            }
            let piece = tour.remove(stuck_at);
            tour.insert(stuck_at / 2, piece);
        }
        None
    }

    /// The steps that walk this tour, or the position in it of the first city that cannot be reached.
    fn walk(&mut self, grid: &GridGraph, tour: &[u32]) -> Result<Vec<Dir>, usize> {
        let mut cell = self.timetable.start;
        let mut ticks = self.timetable.start_ticks();
        let mut steps = Vec::new();
        let mut visited = vec![false; tour.len()];
        for (position, &city) in tour.iter().enumerate().skip(1) {
            let is_door = position == tour.len() - 1;
            if visited[city as usize] && !is_door {
                continue;
            }
            let goal = grid.city_cells[city as usize];
            let path = self.shortest_path(cell as u32, ticks, goal, TickSet::MAX).ok_or(position)?;
            for dir in path {
                ticks = self.timetable.step(cell, ticks, dir);
                cell = self.timetable.neighbour(cell, dir);
                if let Some(passed) = grid.city_at(cell as u32) {
                    visited[passed] = true;
                }
                steps.push(dir);
            }
        }
        Ok(steps)
    }

    /// A path that leaves at one of these ticks, and can be at the goal at one that is `wanted`.
    pub(super) fn shortest_path(
        &mut self,
        from: u32,
        ticks: TickSet,
        goal: u32,
        wanted: TickSet,
    ) -> Option<Vec<Dir>> {
        let mut index = self.search(from, ticks, |arrival| {
            let is_goal = arrival.cell == goal && arrival.ticks & wanted != 0;
            if is_goal { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        let mut path = Vec::new();
        while let Some((parent, dir)) = self.arrivals[index].parent {
            path.push(dir);
            index = parent as usize;
        }
        path.reverse();
        Some(path)
    }

    /// Visits arrivals from the nearest. Returns the index of the one at which `visit` breaks, unless
    /// time runs out first.
    pub(super) fn search(
        &mut self,
        source: u32,
        ticks: TickSet,
        mut visit: impl FnMut(&Arrival) -> ControlFlow<()>,
    ) -> Option<usize> {
        for arrival in self.arrivals.drain(..) {
            self.seen[arrival.cell as usize] = 0;
        }
        self.arrivals.push(Arrival { ticks, cell: source, moves: 0, parent: None });
        self.seen[source as usize] = ticks;
        let mut head = 0;
        while let Some(arrival) = self.arrivals.get(head) {
            if visit(arrival).is_break() {
                break;
            }
            if self.timetable.can_cross(arrival.cell as usize) {
                self.expand(head);
            }
            head += 1;
            if head % ARRIVALS_PER_POLL == 0 {
                self.meter.spend_unless_overdue(ARRIVAL_WORK * ARRIVALS_PER_POLL as Work)?;
            }
        }
        self.meter.spend_unless_overdue(ARRIVAL_WORK * (head % ARRIVALS_PER_POLL) as Work)?;
        (head < self.arrivals.len()).then_some(head)
    }

    #[inline]
    fn expand(&mut self, index: usize) {
        let arrival = self.arrivals[index];
        let cell = arrival.cell as usize;
        for dir in Dir::ALL {
            let next = self.timetable.neighbour(cell, dir);
            let new_ticks = self.timetable.step(cell, arrival.ticks, dir) & !self.seen[next];
            if new_ticks != 0 {
                self.seen[next] |= new_ticks;
                self.arrivals.push(Arrival {
                    ticks: new_ticks,
                    cell: next as u32,
                    moves: arrival.moves + 1,
                    parent: Some((index as u32, dir)),
                });
            }
        }
    }
}
