//! The exact distance between every two stops.

use std::ops::ControlFlow;

use super::local_search::{Metric, Neighbour};
use super::terrain::Terrain;

const NEIGHBOURS: usize = 12;

pub(super) struct Matrix {
    stops: usize,
    distances: Vec<u32>,
    nearest: Vec<Vec<Neighbour>>,
}

impl Matrix {
    /// Floods the map from each stop. `None` if `stop` ends the work.
    pub(super) fn on_foot(terrain: &mut Terrain, stop: impl Fn() -> bool) -> Option<Self> {
        let stops = terrain.stops.len();
        let mut distances = vec![0; stops * stops];
        for from in 0..stops - 1 {
            if stop() {
                return None;
            }
            let mut missing = stops - 1 - from;
            terrain.spread(from, |to, distance| {
                (distances[from * stops + to], distances[to * stops + from]) = (distance, distance);
                missing -= usize::from(to > from);
                if missing == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
        }
        Some(Self::new(stops, distances))
    }

    /// The distances are row by row, and the same both ways.
    pub(super) fn new(stops: usize, distances: Vec<u32>) -> Self {
        let nearest_to = |(from, row): (usize, &[u32])| {
            let mut others: Vec<Neighbour> = (0..)
                .zip(row)
                .filter(|&(stop, _)| stop as usize != from)
                .map(|(stop, &distance)| Neighbour { distance, stop })
                .collect();
            others.sort_unstable();
            others[..NEIGHBOURS.min(others.len())].to_vec()
        };
        Self { stops, nearest: distances.chunks(stops).enumerate().map(nearest_to).collect(), distances }
    }

    pub(super) fn stops(&self) -> usize {
        self.stops
    }

    #[inline]
    pub(super) fn between(&self, a: usize, b: usize) -> u32 {
        self.distances[a * self.stops + b]
    }

    pub(super) fn nearest(&self) -> &[Vec<Neighbour>] {
        &self.nearest
    }
}

impl Metric for &Matrix {
    #[inline]
    fn distance_below(&mut self, a: u32, b: u32, _limit: i64) -> i64 {
        self.between(a as usize, b as usize).into()
    }
}
