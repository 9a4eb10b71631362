//! Routes among Octoroks. Waits are free, so a search follows all ticks of the period at once.
//!
//! The fewest moves between two cities, leaving at the best tick for that trip alone, is a lower bound on
//! the trip. The TSP is solved with those distances, and [`bfs`] then walks its tour in time. If that takes
//! more moves than the bound and the pieces are few, [`astar`] closes the gap.

mod astar;
mod bfs;

use masmorra_core::Dir;

use self::astar::AStarResult;
use self::bfs::TimedBfs;
use super::bounds::Bounds;
use super::grid_graph::{GridGraph, UNREACHED};
use super::matrix::DistanceMatrix;
use super::solution::{self, Obstacle, Solution};
use super::tsp::{self, MOST_CITIES_FOR_MATRIX};
use crate::timetable::Timetable;

/// How often a tour that runs into a dead end is rearranged.
const MOST_REPAIRS: usize = 50;

pub(super) fn solve(grid: &mut GridGraph, bounds: &Bounds, threads: usize) -> Solution {
    let Some(mut timetable) = Timetable::new(grid.level, &|| bounds.should_stop()) else {
        return Solution::Unknown { lower_bound: bounds.lower() };
    };
    // Only cells and ticks on a way from the start to the door matter. Without the rest, dead ends are rare.
    timetable.restrict(&timetable.reachable());
    timetable.restrict(&timetable.can_reach(timetable.door));
    if let Some(obstacle) = unreachable_city(grid, &timetable) {
        return Solution::Unwinnable(obstacle);
    }
    let steps = match find_steps(grid, &timetable, bounds, threads) {
        Ok(steps) => steps,
        Err(obstacle) => return Solution::Unwinnable(obstacle),
    };
    match steps.and_then(|steps| timetable.insert_waits(&steps)) {
        Some(actions) => solution::verify(grid.level, actions, bounds.lower()),
        None => Solution::Unknown { lower_bound: bounds.lower() },
    }
}

/// The first city that is on no way from the start to the door.
fn unreachable_city(grid: &GridGraph, timetable: &Timetable) -> Option<Obstacle> {
    let city = grid.city_cells.iter().position(|&cell| timetable.safe(cell as usize) == 0)?;
    Some(if city == 0 { Obstacle::Door } else { Obstacle::Piece(grid.pos(city)) })
}

/// The steps of the shortest route found, `None` if none was found, or the proof that there is none.
fn find_steps(
    grid: &mut GridGraph,
    timetable: &Timetable,
    bounds: &Bounds,
    threads: usize,
) -> Result<Option<Vec<Dir>>, Obstacle> {
    let untimed_tour = untimed_tour(grid, bounds, threads);
    let mut bfs = TimedBfs::new(timetable);
    let matrix =
        if grid.cities() <= MOST_CITIES_FOR_MATRIX { bfs.distance_matrix(grid, bounds) } else { None };
    let Some(matrix) = matrix else {
        return Ok(walk_with_repairs(&mut bfs, grid, untimed_tour, bounds));
    };
    if has_unconnected_pair(&matrix) {
        return Err(Obstacle::Order);
    }
    tsp::solve_exactly(&matrix, bounds, threads);
    let steps = walk_with_repairs(&mut bfs, grid, bounds.incumbent(), bounds)
        .or_else(|| walk_with_repairs(&mut bfs, grid, untimed_tour, bounds));

    let moves = steps.as_ref().map(|steps| steps.len() as u32);
    let is_optimal = moves.is_some_and(|moves| u64::from(moves) <= bounds.lower());
    if is_optimal || !astar::fits_in_memory(grid) {
        return Ok(steps);
    }
    match astar::search(grid, timetable, &matrix, moves, bounds) {
        AStarResult::Optimal(shorter) => Ok(Some(shorter)),
        AStarResult::NoneShorter if steps.is_none() => Err(Obstacle::Order),
        AStarResult::NoneShorter | AStarResult::Stopped => Ok(steps),
    }
}

/// A tour that ignores the Octoroks, to fall back on. Its lower bound holds among them too, but its length
/// does not, so it is found with bounds of its own.
fn untimed_tour(grid: &mut GridGraph, bounds: &Bounds, threads: usize) -> Vec<u32> {
    let monitor = || bounds.should_stop();
    let untimed = Bounds::new(&monitor, bounds.lower());
    if grid.cities() <= MOST_CITIES_FOR_MATRIX {
        tsp::find_fallback_tour(grid, &untimed);
    } else {
        tsp::solve_sparse(grid, &untimed, threads);
    }
    bounds.raise_lower(untimed.lower());
    untimed.incumbent()
}

/// Whether there are two cities of which neither leads to the other, so that no route has both.
fn has_unconnected_pair(matrix: &DistanceMatrix) -> bool {
    (0..matrix.cities()).any(|a| (0..a).any(|b| matrix.between(a, b) == UNREACHED))
}

/// Walks the tour. Where a piece turns out to lie behind a one-way passage, collects it earlier.
fn walk_with_repairs(
    bfs: &mut TimedBfs,
    grid: &GridGraph,
    mut tour: Vec<u32>,
    bounds: &Bounds,
) -> Option<Vec<Dir>> {
    for _ in 0..MOST_REPAIRS {
        let stuck_at = match bfs.walk(grid, &tour) {
            Ok(steps) => return Some(steps),
            Err(position) => position,
        };
        // Neither the first piece nor the door can come any earlier.
        let can_move = stuck_at > 1 && stuck_at < tour.len() - 1;
        if !can_move || bounds.should_stop() {
            return None;
        }
        let piece = tour.remove(stuck_at);
        tour.insert(stuck_at / 2, piece);
    }
    None
}
