//! Routes among Octoroks. Waits are free, so a search follows all ticks of the period at once.
//!
//! The fewest moves between two stops, at the best moment for that leg alone, is a lower bound on the leg.
//! The stops are ordered by those distances, and the order is then walked in real time. If that takes
//! more moves than the bound and the pieces are few, [`exhaustive`] closes the gap.

use std::ops::ControlFlow;

use masmorra_core::Dir;

use super::matrix::Matrix;
use super::ordering::{self, MOST_STOPS_FOR_MATRIX};
use super::standings::Standings;
use super::terrain::{Terrain, UNREACHED};
use super::{Monitor, Obstacle, Solution, confirm, exhaustive};
use crate::Level;
use crate::timetable::{FIRST, Phases, Timetable};

/// How often an order that runs into a dead end is rearranged.
const MOST_REARRANGEMENTS: usize = 50;

pub(super) fn solve(level: &Level, terrain: &mut Terrain, standings: &Standings, threads: usize) -> Solution {
    let Some(mut timetable) = Timetable::new(level, &|| standings.is_stopped()) else {
        return Solution::Unknown { lower_bound: standings.bound() };
    };
    // Only moments between the start and the door matter, and leaving out the rest avoids most dead ends.
    timetable.restrict(&timetable.reachable());
    timetable.restrict(&timetable.leading_to(timetable.door));
    if let Some(stop) =
        (0..terrain.stops.len()).find(|&stop| timetable.safe(terrain.stops[stop] as usize) == 0)
    {
        return Solution::Unwinnable(if stop == 0 {
            Obstacle::Door
        } else {
            Obstacle::Piece(terrain.place(stop))
        });
    }

    let mut scout = Scout { timetable: &timetable, seen: vec![0; timetable.cells()], arrivals: Vec::new() };
    let stops = terrain.stops.len();
    // A quick order on foot first, to have one in hand. Its length is no use, so it has standings of its own.
    let (monitor, few) = (|| standings.is_stopped(), stops <= MOST_STOPS_FOR_MATRIX);
    let on_foot = Standings::new(&monitor as &dyn Monitor, standings.bound());
    ordering::order_by_network(terrain, &on_foot, threads, few);
    standings.raise(on_foot.bound());

    let matrix = few.then(|| scout.matrix(terrain, standings)).flatten();
    if let Some(matrix) = &matrix {
        // Two stops of which neither leads to the other cannot be on one route.
        if (0..stops).any(|a| (0..a).any(|b| matrix.between(a, b) == UNREACHED)) {
            return Solution::Unwinnable(Obstacle::Order);
        }
        ordering::order_by_matrix(matrix, standings, threads);
    }
    let orders = [standings.order(), on_foot.order()];
    let mut steps = orders
        .into_iter()
        .filter(|order| !order.is_empty())
        .find_map(|order| scout.follow_somehow(terrain, order, standings));

    let proved = steps.as_ref().is_some_and(|steps| steps.len() as u64 <= standings.bound());
    if let Some(matrix) = matrix.filter(|_| !proved && exhaustive::is_feasible(terrain)) {
        match exhaustive::search(terrain, &timetable, &matrix, steps.as_ref().map(Vec::len), standings) {
            exhaustive::Verdict::Shorter(shorter) => steps = Some(shorter),
            exhaustive::Verdict::NoneShorter if steps.is_none() => {
                return Solution::Unwinnable(Obstacle::Order);
            }
            exhaustive::Verdict::NoneShorter | exhaustive::Verdict::Unfinished => {}
        }
    }
    match steps.and_then(|steps| timetable.schedule(&steps)) {
        Some(actions) => confirm(level, actions, standings.bound()),
        None => Solution::Unknown { lower_bound: standings.bound() },
    }
}

/// Breadth-first search through cells and ticks.
struct Scout<'a> {
    timetable: &'a Timetable,
    /// For each cell, the ticks reached so far. All zero between searches.
    seen: Vec<Phases>,
    arrivals: Vec<Arrival>,
}

/// Ticks in a cell that no way with fewer moves reaches.
#[derive(Clone, Copy)]
struct Arrival {
    phases: Phases,
    cell: u32,
    moves: u32,
    /// The arrival before this one, and the step from there.
    from: Option<(u32, Dir)>,
}

impl Scout<'_> {
    fn matrix(&mut self, terrain: &Terrain, standings: &Standings) -> Option<Matrix> {
        let stops = terrain.stops.len();
        let mut distances = vec![UNREACHED; stops * stops];
        for (from, &cell) in terrain.stops[..stops - 1].iter().enumerate() {
            if standings.is_stopped() {
                return None;
            }
            let phases = if from == 0 {
                self.timetable.wait(cell as usize, FIRST)
            } else {
                self.timetable.safe(cell as usize)
            };
            self.spread(cell, phases, |arrival| {
                // No leg leads back to the start. Any other may be walked either way, so the shorter counts.
                if let Some(to) = terrain.stop_at(arrival.cell).filter(|&to| to > 0) {
                    let moves = arrival.moves.min(distances[from * stops + to]);
                    (distances[from * stops + to], distances[to * stops + from]) = (moves, moves);
                }
                ControlFlow::Continue(())
            });
        }
        Some(Matrix::new(stops, distances))
    }

    /// Follows the order; where a piece turns out to lie behind a one-way passage, fetches it earlier.
    fn follow_somehow(
        &mut self,
        terrain: &Terrain,
        mut order: Vec<u32>,
        standings: &Standings,
    ) -> Option<Vec<Dir>> {
        for _ in 0..MOST_REARRANGEMENTS {
            match self.follow(terrain, &order) {
                Ok(steps) => return Some(steps),
                Err(place) if place > 1 && place < order.len() - 1 && !standings.is_stopped() => {
                    order[place / 2..=place].rotate_right(1)
                }
                Err(_) => break,
            }
        }
        None
    }

    /// The steps through the stops in this order, or the place of the first that cannot be reached.
    fn follow(&mut self, terrain: &Terrain, order: &[u32]) -> Result<Vec<Dir>, usize> {
        let mut cell = self.timetable.start;
        let (mut phases, mut steps, mut fetched) =
            (self.timetable.wait(cell, FIRST), Vec::new(), vec![false; order.len()]);
        for (place, &stop) in order.iter().enumerate().skip(1) {
            if fetched[stop as usize] && place < order.len() - 1 {
                continue;
            }
            let goal = terrain.stops[stop as usize];
            let arrived = |arrival: &Arrival| {
                if arrival.cell == goal { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            };
            let last = self.spread(cell as u32, phases, arrived).ok_or(place)?;
            let back = std::iter::successors(self.arrivals[last].from, |&(earlier, _)| {
                self.arrivals[earlier as usize].from
            });
            for (_, dir) in back.collect::<Vec<_>>().into_iter().rev() {
                (phases, cell) = (self.timetable.step(cell, phases, dir), self.timetable.beside(cell, dir));
                terrain.stop_at(cell as u32).into_iter().for_each(|passed| fetched[passed] = true);
                steps.push(dir);
            }
        }
        Ok(steps)
    }

    /// Visits arrivals from the nearest. Returns the one at which `visit` broke off.
    fn spread(
        &mut self,
        cell: u32,
        phases: Phases,
        mut visit: impl FnMut(&Arrival) -> ControlFlow<()>,
    ) -> Option<usize> {
        self.arrivals.drain(..).for_each(|arrival| self.seen[arrival.cell as usize] = 0);
        self.arrivals.push(Arrival { phases, cell, moves: 0, from: None });
        self.seen[cell as usize] = phases;
        let mut head = 0;
        while let Some(&arrival) = self.arrivals.get(head) {
            if visit(&arrival).is_break() {
                return Some(head);
            }
            let cell = arrival.cell as usize;
            for dir in Dir::ALL.into_iter().filter(|_| self.timetable.leads_on(cell)) {
                let next = self.timetable.beside(cell, dir);
                let phases = self.timetable.step(cell, arrival.phases, dir) & !self.seen[next];
                if phases != 0 {
                    self.seen[next] |= phases;
                    self.arrivals.push(Arrival {
                        phases,
                        cell: next as u32,
                        moves: arrival.moves + 1,
                        from: Some((head as u32, dir)),
                    });
                }
            }
            head += 1;
        }
        None
    }
}
