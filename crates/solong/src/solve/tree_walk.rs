//! A route in time proportional to the map, to fall back on: around a breadth-first tree of the floor.

use masmorra_core::Dir;

use super::grid_graph::GridGraph;

/// Goes down each branch that has a piece and back, and down the door's branch last. In a maze without loops
/// no route is shorter.
pub(super) fn steps(grid: &GridGraph) -> Vec<Dir> {
    let start = grid.city_cells[0];
    let door = grid.city_cells[grid.cities() - 1];
    let entered_by = breadth_first_tree(grid);
    let step_into = |cell: u32| entered_by[cell as usize].expect("every city can be reached");

    // For each cell, the directions of its branches that have a city, a bit each.
    let mut branches = vec![0u8; entered_by.len()];
    for &city in &grid.city_cells {
        let mut cell = city;
        while cell != start {
            let dir = step_into(cell);
            cell = grid.neighbour(cell, dir.opposite());
            let was_in_tree = branches[cell as usize] != 0;
            branches[cell as usize] |= 1 << dir as u8;
            if was_in_tree {
                break;
            }
        }
    }
    // The way to the door is taken out of the tree, so that it is walked only once.
    let mut to_door = Vec::new();
    let mut cell = door;
    while cell != start {
        let dir = step_into(cell);
        cell = grid.neighbour(cell, dir.opposite());
        branches[cell as usize] &= !(1 << dir as u8);
        to_door.push(dir);
    }

    let mut steps = Vec::new();
    let mut depth = 0;
    loop {
        let unvisited = &mut branches[cell as usize];
        let dir = if *unvisited != 0 {
            let dir = Dir::ALL[unvisited.trailing_zeros() as usize];
            *unvisited &= *unvisited - 1;
            depth += 1;
            dir
        } else if depth > 0 {
            depth -= 1;
            step_into(cell).opposite()
        } else if let Some(dir) = to_door.pop() {
            dir
        } else {
            return steps;
        };
        steps.push(dir);
        cell = grid.neighbour(cell, dir);
    }
}

/// For each cell but the start, the last step of a shortest path to it.
fn breadth_first_tree(grid: &GridGraph) -> Vec<Option<Dir>> {
    let mut entered_by = vec![None; grid.level.size().area()];
    let mut open = std::collections::VecDeque::from([grid.city_cells[0]]);
    while let Some(cell) = open.pop_front() {
        for dir in Dir::ALL {
            let next = grid.neighbour(cell, dir);
            if !grid.is_wall(next) && entered_by[next as usize].is_none() {
                entered_by[next as usize] = Some(dir);
                if grid.can_cross(next) {
                    open.push_back(next);
                }
            }
        }
    }
    entered_by
}
