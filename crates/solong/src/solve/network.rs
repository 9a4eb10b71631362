//! Distances where a full matrix would take too long: each stop is linked to those near it, and others are
//! as far apart as the shortest chain of links. That can overstate a distance, but never understates one.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, VecDeque};
use std::ops::ControlFlow;

use masmorra_core::Pos;

use super::greedy::DisjointSets;
use super::local_search::{Metric, Neighbour};
use super::terrain::{Terrain, UNREACHED};

const NEIGHBOURS: usize = 8;
const CACHE_BITS: u32 = 19;

pub(super) struct Network {
    /// For each stop, from the nearest.
    pub(super) links: Vec<Vec<Neighbour>>,
    places: Vec<Pos>,
    /// A route joins all stops, so it is no shorter than their shortest spanning tree.
    pub(super) lower_bound: u64,
}

impl Network {
    /// One flood from all stops at once links those whose territories touch. Mehlhorn showed that these
    /// links hold a shortest spanning tree of the true distances.
    pub(super) fn new(terrain: &Terrain) -> Self {
        let (stops, door) = (terrain.stops.len(), terrain.stops.len() as u32 - 1);
        let mut claims = vec![Neighbour { distance: UNREACHED, stop: 0 }; terrain.level.size().area()];
        let mut borders: HashMap<(u32, u32), u32> = HashMap::new();
        // The door claims no ground, because no chain of links may lead through it.
        let mut open: VecDeque<u32> =
            terrain.stops.iter().copied().filter(|&cell| terrain.leads_on(cell)).collect();
        for (stop, &cell) in (0..).zip(&terrain.stops) {
            claims[cell as usize] = Neighbour { distance: 0, stop };
        }
        while let Some(cell) = open.pop_front() {
            let here = claims[cell as usize];
            for next in terrain.beside(cell) {
                let there = claims[next as usize];
                if there.distance == UNREACHED {
                    claims[next as usize] = Neighbour { distance: here.distance + 1, ..here };
                    open.push_back(next);
                } else if there.stop > here.stop {
                    let shortest = borders.entry((here.stop, there.stop)).or_insert(UNREACHED);
                    *shortest = (here.distance + 1 + there.distance).min(*shortest);
                }
            }
        }

        let mut borders: Vec<(u32, u32, u32)> =
            borders.into_iter().map(|((a, b), distance)| (distance, a, b)).collect();
        borders.sort_unstable();
        let (mut links, mut joined, mut lower_bound) = (vec![Vec::new(); stops], DisjointSets::new(stops), 0);
        for (distance, a, b) in borders {
            links[a as usize].push(Neighbour { distance, stop: b });
            links[b as usize].push(Neighbour { distance, stop: a });
            let door_is_joined = b == door && !terrain.level.walkable_exit && links[b as usize].len() > 1;
            if !door_is_joined && joined.join(a, b) {
                lower_bound += u64::from(distance);
            }
        }
        Self { links, places: (0..stops).map(|stop| terrain.place(stop)).collect(), lower_bound }
    }

    /// Adds exact links to each stop's nearest few, for as long as `stop` allows.
    pub(super) fn refine(&mut self, terrain: &mut Terrain, stop: impl Fn() -> bool) {
        for from in (0..self.links.len()).take_while(|_| !stop()) {
            let mut found = 0;
            terrain.spread(from, |to, distance| {
                self.links[from].push(Neighbour { distance, stop: to as u32 });
                self.links[to].push(Neighbour { distance, stop: from as u32 });
                found += 1;
                if found == NEIGHBOURS { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
        }
        for links in &mut self.links {
            links.sort_unstable_by_key(|link| (link.stop, link.distance));
            links.dedup_by_key(|link| link.stop);
            links.sort_unstable();
            links.shrink_to_fit();
        }
        // A route enters and leaves each piece, each time at least as far as its nearest stop.
        let ends = self.links[0][0].distance + self.links[self.links.len() - 1][0].distance;
        let pieces = self.links[1..self.links.len() - 1]
            .iter()
            .map(|links| links.iter().take(2).map(|link| u64::from(link.distance)).sum::<u64>());
        if !stop() {
            self.lower_bound = self.lower_bound.max((pieces.sum::<u64>() + u64::from(ends)).div_ceil(2));
        }
    }

    pub(super) fn metric(&self, walkable_exit: bool) -> Chains<'_> {
        Chains {
            network: self,
            dead_end: if walkable_exit { UNREACHED } else { self.links.len() as u32 - 1 },
            cache: vec![Known::default(); 1 << CACHE_BITS.min((64 * self.links.len()).ilog2())],
            reached: vec![UNREACHED; self.links.len()],
            touched: Vec::new(),
            open: BinaryHeap::new(),
        }
    }
}

/// Finds shortest chains of links on demand, and remembers the latest.
pub(super) struct Chains<'a> {
    network: &'a Network,
    /// The stop that no chain passes through.
    dead_end: u32,
    cache: Vec<Known>,
    reached: Vec<u32>,
    touched: Vec<u32>,
    open: BinaryHeap<Reverse<(u32, Reverse<u32>, u32)>>,
}

#[derive(Clone, Copy, Default)]
struct Known {
    pair: (u32, u32),
    at_least: u32,
    exact: bool,
}

impl Chains<'_> {
    /// The nearest stop that is `wanted`, of which there must be one.
    pub(super) fn nearest(&mut self, from: u32, wanted: impl Fn(u32) -> bool) -> u32 {
        self.search(from, |_| 0, i64::MAX, wanted).1.expect("all stops are connected")
    }

    /// A*, which gives up once the estimate reaches `limit`. Returns the last estimate, and the stop if found.
    fn search(
        &mut self,
        from: u32,
        estimate: impl Fn(u32) -> u32,
        limit: i64,
        is_goal: impl Fn(u32) -> bool,
    ) -> (u32, Option<u32>) {
        self.touched.drain(..).for_each(|stop| self.reached[stop as usize] = UNREACHED);
        self.open.clear();
        self.open.push(Reverse((estimate(from), Reverse(0), from)));
        while let Some(Reverse((total, Reverse(distance), stop))) = self.open.pop() {
            if is_goal(stop) || i64::from(total) >= limit {
                return (total, Some(stop).filter(|&stop| is_goal(stop)));
            }
            if distance > self.reached[stop as usize] || stop == self.dead_end && stop != from {
                continue;
            }
            for link in &self.network.links[stop as usize] {
                let (further, best) = (distance + link.distance, &mut self.reached[link.stop as usize]);
                if further < *best {
                    *best = further;
                    self.touched.push(link.stop);
                    self.open.push(Reverse((further + estimate(link.stop), Reverse(further), link.stop)));
                }
            }
        }
        (UNREACHED, None)
    }
}

impl Metric for Chains<'_> {
    fn distance_below(&mut self, a: u32, b: u32, limit: i64) -> i64 {
        let places = &self.network.places;
        let beeline = |from: u32| places[from as usize].distance(places[b as usize]) as u32;
        if i64::from(beeline(a)) >= limit {
            return limit;
        }
        let pair = (a.min(b), a.max(b));
        let slot = ((u64::from(pair.0) << 32 | u64::from(pair.1)).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40)
            as usize
            & (self.cache.len() - 1);
        let known = self.cache[slot];
        if known.pair != pair || !known.exact && i64::from(known.at_least) < limit {
            let (at_least, found) = self.search(a, beeline, limit, |stop| stop == b);
            self.cache[slot] = Known { pair, at_least, exact: found.is_some() };
        }
        self.cache[slot].at_least.into()
    }
}
