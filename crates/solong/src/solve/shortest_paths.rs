//! Distances in a sparse graph, found on demand by A* and cached.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::grid_graph::UNREACHED;
use super::metric::Metric;
use super::sparse_graph::SparseGraph;
use super::work::Work;

const CACHE_ENTRIES_PER_CITY: usize = 64;
const MAX_CACHE_ENTRIES: usize = 1 << 19;
/// Following one edge in a search, and looking in the cache.
const EDGE_WORK: Work = 20;
const LOOKUP_WORK: Work = 10;
/// 2^64 divided by the golden ratio, for Fibonacci hashing.
const HASH_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

pub(super) struct ShortestPaths<'a> {
    graph: &'a SparseGraph,
    /// Direct-mapped. Its length is a power of two.
    cache: Vec<CachedDistance>,
    /// Each city's distance in the latest search.
    distances: Vec<u32>,
    /// The cities that the latest search reached, so that the next need not clear them all.
    reached: Vec<u32>,
    /// Estimate, distance and city: the lowest estimate first, and of those the furthest from the source.
    open: BinaryHeap<Reverse<(u32, Reverse<u32>, u32)>>,
    work: Work,
}

#[derive(Clone, Copy, Default)]
struct CachedDistance {
    /// The lower city first.
    pair: (u32, u32),
    lower_bound: u32,
    is_exact: bool,
}

impl<'a> ShortestPaths<'a> {
    pub(super) fn new(graph: &'a SparseGraph) -> Self {
        let cities = graph.neighbours.len();
        let entries = MAX_CACHE_ENTRIES.min(CACHE_ENTRIES_PER_CITY * cities);
        Self {
            graph,
            cache: vec![CachedDistance::default(); 1 << entries.ilog2()],
            distances: vec![UNREACHED; cities],
            reached: Vec::new(),
            open: BinaryHeap::new(),
            work: 0,
        }
    }

    /// The nearest city that is wanted, of which there must be one.
    pub(super) fn nearest(&mut self, from: u32, is_wanted: impl Fn(u32) -> bool) -> u32 {
        let (_, found) = self.a_star(from, |_| 0, i64::MAX, is_wanted);
        found.expect("all cities are connected")
    }

    /// Gives up once the estimate reaches `limit`. Returns the last estimate, and the goal if it was found.
    fn a_star(
        &mut self,
        from: u32,
        heuristic: impl Fn(u32) -> u32,
        limit: i64,
        is_goal: impl Fn(u32) -> bool,
    ) -> (u32, Option<u32>) {
        for city in self.reached.drain(..) {
            self.distances[city as usize] = UNREACHED;
        }
        self.open.clear();
        self.open.push(Reverse((heuristic(from), Reverse(0), from)));
        while let Some(Reverse((estimate, Reverse(distance), city))) = self.open.pop() {
            if is_goal(city) {
                return (estimate, Some(city));
            }
            if i64::from(estimate) >= limit {
                return (estimate, None);
            }
            let is_stale = distance > self.distances[city as usize];
            let is_dead_end = self.graph.dead_end == Some(city) && city != from;
            if is_stale || is_dead_end {
                continue;
            }
            self.work += EDGE_WORK * self.graph.neighbours[city as usize].len() as Work;
            for neighbour in &self.graph.neighbours[city as usize] {
                let next = neighbour.city;
                let next_distance = distance + neighbour.distance;
                if next_distance < self.distances[next as usize] {
                    self.distances[next as usize] = next_distance;
                    self.reached.push(next);
                    self.open.push(Reverse((next_distance + heuristic(next), Reverse(next_distance), next)));
                }
            }
        }
        (UNREACHED, None)
    }

    fn cache_slot(&self, (a, b): (u32, u32)) -> usize {
        let key = u64::from(a) << 32 | u64::from(b);
        let hash = key.wrapping_mul(HASH_MULTIPLIER) >> 40;
        hash as usize & (self.cache.len() - 1)
    }
}

impl Metric for ShortestPaths<'_> {
    fn distance_below(&mut self, a: u32, b: u32, limit: i64) -> i64 {
        let positions = &self.graph.positions;
        let manhattan = |from: u32| positions[from as usize].distance(positions[b as usize]) as u32;
        if i64::from(manhattan(a)) >= limit {
            return limit;
        }
        self.work += LOOKUP_WORK;
        let pair = (a.min(b), a.max(b));
        let slot = self.cache_slot(pair);
        let cached = self.cache[slot];
        if cached.pair == pair && (cached.is_exact || i64::from(cached.lower_bound) >= limit) {
            return cached.lower_bound.into();
        }
        let (lower_bound, found) = self.a_star(a, manhattan, limit, |city| city == b);
        self.cache[slot] = CachedDistance { pair, lower_bound, is_exact: found.is_some() };
        lower_bound.into()
    }

    fn take_work(&mut self) -> Work {
        std::mem::take(&mut self.work)
    }
}
