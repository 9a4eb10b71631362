//! From the edges that the tables chose to a tour.

use super::floor::{Cell, Floor};
use crate::solve::grid_graph::GridGraph;
use crate::solve::union_find::UnionFind;

/// The cities in the order in which a walk over all the edges first meets them, and the walk's length.
pub(super) fn tour(floor: &Floor, mut edges: Vec<[Cell; 2]>, grid: &GridGraph) -> (Vec<u32>, u64) {
    join_components(floor, &mut edges);
    let path = euler_path(&edges, grid.city_cells[grid.cities() - 1], floor.roles.len());
    (grid.cities_met(path), edges.len() as u64)
}

/// Adds the steps there and back that the tables only counted.
fn join_components(floor: &Floor, edges: &mut Vec<[Cell; 2]>) {
    let mut components = UnionFind::new(floor.roles.len());
    for &[a, b] in edges.iter() {
        components.union(a, b);
    }
    for [a, b] in floor.anchor_edges() {
        if components.union(a, b) {
            edges.extend([[a, b]; 2]);
        }
    }
}

/// Hierholzer's algorithm: the cells of a walk that takes each edge once, and ends at `last`.
fn euler_path(edges: &[[Cell; 2]], last: Cell, cells: usize) -> Vec<Cell> {
    let mut unused: Vec<Vec<Cell>> = vec![Vec::new(); cells];
    for &[a, b] in edges {
        unused[a as usize].push(b);
        unused[b as usize].push(a);
    }
    let mut path = Vec::with_capacity(edges.len() + 1);
    let mut trail = vec![last];
    while let Some(&cell) = trail.last() {
        if let Some(next) = unused[cell as usize].pop() {
            let way_back = unused[next as usize].iter().position(|&other| other == cell);
            unused[next as usize].swap_remove(way_back.expect("an edge is listed at both ends"));
            trail.push(next);
        } else {
            path.push(cell);
            trail.pop();
        }
    }
    path
}
