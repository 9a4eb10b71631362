//! The exact distance between every two cities.

use std::ops::ControlFlow;

use super::grid_graph::GridGraph;
use super::metric::{Metric, Neighbour};
use super::work::Meter;

/// The length of a city's neighbour list.
const NEIGHBOURS: usize = 12;

pub(super) struct DistanceMatrix {
    cities: usize,
    distances: Vec<u32>,
    neighbours: Vec<Vec<Neighbour>>,
}

impl DistanceMatrix {
    /// The distances are row by row, and symmetric.
    pub(super) fn new(cities: usize, distances: Vec<u32>) -> Self {
        let neighbours = (0..).zip(distances.chunks(cities)).map(|(from, row)| nearest(from, row)).collect();
        Self { cities, distances, neighbours }
    }

    /// Runs a breadth-first search from each city. `None` if it is stopped.
    pub(super) fn from_grid(
        grid: &mut GridGraph,
        meter: &Meter,
        should_stop: impl Fn() -> bool,
    ) -> Option<Self> {
        let cities = grid.cities();
        let mut distances = vec![0; cities * cities];
        for from in 0..cities - 1 {
            if should_stop() {
                return None;
            }
            // The distances to earlier cities are known from their own searches.
            let mut missing = cities - 1 - from;
            grid.visit_nearest(from, |to, distance| {
                distances[from * cities + to] = distance;
                distances[to * cities + from] = distance;
                if to > from {
                    missing -= 1;
                }
                if missing == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
            meter.spend(grid.search_work());
        }
        Some(Self::new(cities, distances))
    }

    pub(super) fn cities(&self) -> usize {
        self.cities
    }

    /// The distances among some of the cities, in this order.
    pub(super) fn among(&self, cities: &[usize]) -> Self {
        let row = |&from: &usize| cities.iter().map(move |&to| self.between(from, to));
        Self::new(cities.len(), cities.iter().flat_map(row).collect())
    }

    #[inline]
    pub(super) fn between(&self, a: usize, b: usize) -> u32 {
        self.distances[a * self.cities + b]
    }

    /// For each city, the nearest few.
    pub(super) fn neighbours(&self) -> &[Vec<Neighbour>] {
        &self.neighbours
    }
}

impl Metric for &DistanceMatrix {
    #[inline]
    fn distance_below(&mut self, a: u32, b: u32, _limit: i64) -> i64 {
        self.between(a as usize, b as usize).into()
    }
}

/// A city's neighbour list, from its row of the matrix.
fn nearest(from: u32, row: &[u32]) -> Vec<Neighbour> {
    let mut others: Vec<Neighbour> =
        (0..).zip(row).map(|(city, &distance)| Neighbour { distance, city }).collect();
    others.remove(from as usize);
    let count = NEIGHBOURS.min(others.len());
    others.select_nth_unstable(count - 1);
    let mut nearest = others[..count].to_vec();
    nearest.sort_unstable();
    nearest
}
