//! The moves that a tour takes among Octoroks, leg by leg.
//!
//! Arriving a few moves later, but at a better tick, can save more on the next leg. So all such arrivals are
//! followed together.

use std::ops::ControlFlow;

use masmorra_core::Dir;
use rustc_hash::FxHashMap;

use super::bfs::TimedBfs;
use crate::solve::work::Meter;
use crate::timetable::{TickSet, Timetable};

/// How many lengths are followed. All paths between two cells have the same parity, so they are two apart.
const LENGTHS: usize = 4;
/// What a leg costs that cannot be walked, so that a search can pass through such tours to better ones.
const BLOCKED: u32 = 10_000;
const MAX_CACHED: usize = 1 << 20;

/// The ways to end a leg.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Arrivals {
    /// The fewest moves to here, less the fewest to the city before.
    pub(super) moves: u32,
    /// When the hero can be here, with at most 0, 2, 4 and so on moves more.
    pub(super) ticks: [TickSet; LENGTHS],
}

impl Arrivals {
    fn new(moves: u32, ticks: TickSet) -> Self {
        Self { moves, ticks: [ticks; LENGTHS] }
    }

    /// Each number of extra moves that gains a tick, and all the ticks that it allows.
    fn options(self) -> impl Iterator<Item = (u32, TickSet)> {
        let gains = move |&length: &usize| length == 0 || self.ticks[length] != self.ticks[length - 1];
        (0..LENGTHS).filter(gains).map(move |length| (2 * length as u32, self.ticks[length]))
    }

    /// Adds arrivals that take no fewer moves than these.
    fn add(&mut self, moves: u32, ticks: TickSet) {
        for slot in self.ticks.iter_mut().skip((moves - self.moves) as usize / 2) {
            *slot |= ticks;
        }
    }
}

pub(super) struct Legs<'a> {
    timetable: &'a Timetable,
    city_cells: Vec<u32>,
    bfs: TimedBfs<'a>,
    /// By the two cities, and the ticks of leaving.
    cache: FxHashMap<(u32, u32, TickSet), Option<Arrivals>>,
}

impl<'a> Legs<'a> {
    pub(super) fn new(city_cells: Vec<u32>, timetable: &'a Timetable, meter: &'a Meter) -> Self {
        Self { timetable, city_cells, bfs: TimedBfs::new(timetable, meter), cache: FxHashMap::default() }
    }

    pub(super) fn at_start(&self) -> Arrivals {
        Arrivals::new(0, self.timetable.start_ticks())
    }

    /// The arrivals at `to`, after these at `from`.
    pub(super) fn follow(&mut self, before: Arrivals, from: u32, to: u32) -> Arrivals {
        let mut best: Option<Arrivals> = None;
        for (extra, ticks) in before.options() {
            let Some(mut other) = self.leg(from, ticks, to) else { continue };
            other.moves += extra;
            let best = best.get_or_insert(other);
            if other.moves < best.moves {
                std::mem::swap(best, &mut other);
            }
            for (later, ticks) in other.options() {
                best.add(other.moves + later, ticks);
            }
        }
        best.unwrap_or_else(|| {
            Arrivals::new(BLOCKED, self.timetable.safe(self.city_cells[to as usize] as usize))
        })
    }

    /// The steps of a tour that has these arrivals, found from the door backwards. `None` if a leg is blocked,
    /// or time has run out.
    pub(super) fn steps(&mut self, tour: &[u32], arrivals: &[Arrivals]) -> Option<Vec<Dir>> {
        let mut reversed = Vec::new();
        // The ticks from which the rest can be walked, and the extra moves that may go into getting one.
        let mut wanted = TickSet::MAX;
        let mut allowed_extra = 0;
        for position in (1..tour.len()).rev() {
            let (from, to) = (tour[position - 1], tour[position]);
            let allowed = arrivals[position].moves + allowed_extra;
            let is_in_time = |&(extra, ticks): &(u32, TickSet)| {
                let Some(leg) = self.leg(from, ticks, to) else { return false };
                leg.options()
                    .any(|(later, ticks)| extra + leg.moves + later <= allowed && ticks & wanted != 0)
            };
            let (extra, leaving) = arrivals[position - 1].options().find(is_in_time)?;

            let mut cell = self.city_cells[to as usize] as usize;
            let path =
                self.bfs.shortest_path(self.city_cells[from as usize], leaving, cell as u32, wanted)?;
            for &dir in path.iter().rev() {
                cell = self.timetable.neighbour(cell, dir.opposite());
                wanted = self.timetable.step_back(cell, dir, wanted);
                reversed.push(dir);
            }
            wanted &= leaving;
            allowed_extra = extra;
        }
        reversed.reverse();
        Some(reversed)
    }

    fn leg(&mut self, from: u32, ticks: TickSet, to: u32) -> Option<Arrivals> {
        if let Some(&cached) = self.cache.get(&(from, to, ticks)) {
            return cached;
        }
        let goal = self.city_cells[to as usize];
        let safe = self.timetable.safe(goal as usize);
        let mut found: Option<Arrivals> = None;
        self.bfs.search(self.city_cells[from as usize], ticks, |arrival| {
            if arrival.cell == goal {
                found.get_or_insert(Arrivals::new(arrival.moves, 0)).add(arrival.moves, arrival.ticks);
            }
            let is_complete = |found: Arrivals| {
                found.ticks[LENGTHS - 1] == safe || arrival.moves > found.moves + 2 * (LENGTHS as u32 - 1)
            };
            if found.is_some_and(is_complete) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        if self.cache.len() == MAX_CACHED {
            self.cache.clear();
        }
        self.cache.insert((from, to, ticks), found);
        found
    }
}
