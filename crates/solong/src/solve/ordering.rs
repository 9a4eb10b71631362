//! Which methods order the stops, by how many there are and how large the map is.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::local_search::{LocalSearch, Metric, Neighbour};
use super::matrix::Matrix;
use super::network::Network;
use super::standings::Standings;
use super::subsets::Subsets;
use super::terrain::Terrain;
use super::{greedy, proof};

/// Up to so many stops, the dynamic program is quicker than a proof by cuts.
const MOST_STOPS_FOR_SUBSETS: usize = 14;
/// Beyond so many stops a proof is out of reach, and its dense matrices would be too large.
pub(super) const MOST_STOPS_FOR_MATRIX: usize = 1500;
/// A matrix that needs at most so many visits to cells is made at once, whatever the time limit.
const QUICK_MATRIX: usize = 5_000_000;

/// Leaves an order in the standings, however soon the search is stopped.
pub(super) fn order_on_foot(terrain: &mut Terrain, standings: &Standings, threads: usize) {
    let stops = terrain.stops.len();
    let quick = stops <= MOST_STOPS_FOR_MATRIX && stops * terrain.level.size().area() <= QUICK_MATRIX;
    if !quick {
        order_by_network(terrain, standings, threads, stops <= MOST_STOPS_FOR_MATRIX);
    }
    if stops <= MOST_STOPS_FOR_MATRIX
        && let Some(matrix) = Matrix::on_foot(terrain, || !quick && standings.is_done())
    {
        order_by_matrix(&matrix, standings, threads);
    }
}

/// Searches until the best order is proved, or the search is stopped.
pub(super) fn order_by_matrix(matrix: &Matrix, standings: &Standings, threads: usize) {
    if matrix.stops() <= MOST_STOPS_FOR_SUBSETS {
        let (order, length) = Subsets::new(matrix).shortest(matrix);
        standings.offer(&order, length);
        return standings.raise(length);
    }
    let mut search = LocalSearch::new(matrix, matrix.nearest(), 0);
    search.adopt(greedy_by_matrix(matrix, shortest_first(matrix.nearest())));
    search.improve(0, standings);
    with_helpers(
        threads,
        standings,
        || matrix,
        matrix.nearest(),
        || {
            search.improve_best(matrix.stops(), standings);
            proof::prove(matrix, search, standings);
        },
    );
}

/// A `brief` search is only there to have a route in hand while a matrix is made.
pub(super) fn order_by_network(terrain: &mut Terrain, standings: &Standings, threads: usize, brief: bool) {
    let (stops, walkable_exit) = (terrain.stops.len(), terrain.level.walkable_exit);
    let mut network = Network::new(terrain);
    // With few stops, finding the nearest of each is most of the work of the whole matrix.
    if !brief || stops > 100 {
        network.refine(terrain, || standings.is_stopped());
    }
    standings.raise(network.lower_bound);

    let mut chains = network.metric(walkable_exit);
    let order = greedy::order(stops, shortest_first(&network.links), |from, free| {
        chains.nearest(from, |stop| free[stop as usize])
    });
    let mut search = LocalSearch::new(chains, &network.links, 0);
    search.adopt(order);
    search.improve(if brief { stops } else { 0 }, standings);
    if !brief {
        with_helpers(
            threads,
            standings,
            || network.metric(walkable_exit),
            &network.links,
            || {
                while !standings.is_done() {
                    search.improve_best(stops, standings);
                }
            },
        );
    }
}

pub(super) fn greedy_by_matrix(matrix: &Matrix, links: impl Iterator<Item = (u32, u32)>) -> Vec<u32> {
    greedy::order(matrix.stops(), links, |from, free| {
        let ends = (0..matrix.stops()).filter(|&stop| free[stop]);
        ends.min_by_key(|&stop| matrix.between(from as usize, stop)).expect("a chain is left") as u32
    })
}

fn shortest_first(neighbours: &[Vec<Neighbour>]) -> impl Iterator<Item = (u32, u32)> + use<> {
    let from_each = (0..)
        .zip(neighbours)
        .flat_map(|(from, near)| near.iter().map(move |to| (to.distance, from, to.stop)));
    let mut links: Vec<(u32, u32, u32)> = from_each.collect();
    links.sort_unstable();
    links.into_iter().map(|(_, from, to)| (from, to))
}

/// Does `work` on this thread, while the others look for shorter orders.
fn with_helpers<M: Metric>(
    threads: usize,
    standings: &Standings,
    metric: impl Fn() -> M + Sync,
    neighbours: &[Vec<Neighbour>],
    work: impl FnOnce(),
) {
    let finished = AtomicBool::new(false);
    let help = |seed| {
        let mut search = LocalSearch::new(metric(), neighbours, seed);
        while !finished.load(Relaxed) && !standings.is_done() {
            search.improve_best(neighbours.len(), standings);
        }
    };
    std::thread::scope(|scope| {
        for seed in 1..threads as u64 {
            // A helper that cannot be started is only missed.
            std::thread::Builder::new().spawn_scoped(scope, move || help(seed)).ok();
        }
        work();
        finished.store(true, Relaxed);
    });
}
