//! The map as a graph, cut into the smallest parts.

use arrayvec::ArrayVec;

use crate::solve::grid_graph::GridGraph;
use crate::solve::union_find::UnionFind;

/// A cell's number, in reading order.
pub(super) type Cell = u32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// A route need not come here.
    Optional,
    Required,
    /// A city in the largest group of adjacent cities. However a route's components share out that group, some
    /// two of them are side by side, and a step there and back joins them. So the tables leave those steps
    /// out and only count the components, which is what makes a piece on every cell easy.
    Anchor,
}

/// A part of the map with a few ways to be used, which are numbered.
pub(super) enum Leaf {
    /// Two adjacent cells. The way's number is how often the route steps between them.
    Edge([Cell; 2]),
    /// The route begins or ends in this cell: the start, or a door that can be crossed.
    End(Cell),
    /// The route's last step comes from one of these cells.
    ClosedDoor { door: Cell, from: ArrayVec<Cell, 4> },
}

impl Leaf {
    /// In order.
    pub(super) fn cells(&self) -> &[Cell] {
        match self {
            Self::Edge(cells) => cells,
            Self::End(cell) => std::slice::from_ref(cell),
            Self::ClosedDoor { from, .. } => from,
        }
    }

    /// Adds the edges that the leaf's way number `way` takes.
    pub(super) fn push_edges(&self, way: usize, edges: &mut Vec<[Cell; 2]>) {
        match self {
            Self::Edge(cells) => edges.extend(std::iter::repeat_n(cells, way)),
            Self::End(_) => {}
            Self::ClosedDoor { door, from } => edges.push([from[way], *door]),
        }
    }
}

/// The cells that the hero can get to.
pub(super) struct Floor {
    /// For every cell of the map.
    pub(super) roles: Vec<Role>,
    pub(super) leaves: Vec<Leaf>,
}

impl Floor {
    pub(super) fn new(grid: &GridGraph) -> Self {
        let start = grid.city_cells[0];
        let door = grid.city_cells[grid.cities() - 1];
        let mut is_reached = vec![false; grid.level.size().area()];
        let mut leaves = vec![Leaf::End(start)];
        let mut open = vec![start];
        is_reached[start as usize] = true;
        while let Some(cell) = open.pop() {
            for next in grid.adjacent(cell).filter(|&next| grid.can_cross(next)) {
                if cell < next {
                    leaves.push(Leaf::Edge([cell, next]));
                }
                if !std::mem::replace(&mut is_reached[next as usize], true) {
                    open.push(next);
                }
            }
        }
        if grid.can_cross(door) {
            leaves.push(Leaf::End(door));
        } else {
            let mut from: ArrayVec<_, 4> =
                grid.adjacent(door).filter(|&cell| is_reached[cell as usize]).collect();
            from.sort_unstable();
            leaves.push(Leaf::ClosedDoor { door, from });
        }
        Self { roles: roles(grid), leaves }
    }

    /// The edges between two anchors.
    pub(super) fn anchor_edges(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.leaves.iter().filter_map(|leaf| match *leaf {
            Leaf::Edge(cells) if self.are_anchors(cells) => Some(cells),
            _ => None,
        })
    }

    pub(super) fn are_anchors(&self, cells: [Cell; 2]) -> bool {
        cells.iter().all(|&cell| self.roles[cell as usize] == Role::Anchor)
    }
}

fn roles(grid: &GridGraph) -> Vec<Role> {
    let mut roles = vec![Role::Optional; grid.level.size().area()];
    let cities: Vec<Cell> = grid.city_cells.iter().copied().filter(|&cell| grid.can_cross(cell)).collect();
    for &cell in &cities {
        roles[cell as usize] = Role::Required;
    }

    let mut groups = UnionFind::new(roles.len());
    for &cell in &cities {
        for next in grid.adjacent(cell).filter(|&next| roles[next as usize] == Role::Required) {
            groups.union(cell, next);
        }
    }
    let mut sizes = vec![0; roles.len()];
    for &cell in &cities {
        sizes[groups.find(cell) as usize] += 1;
    }
    let largest = (0..sizes.len()).max_by_key(|&group| sizes[group]);
    for &cell in &cities {
        if Some(groups.find(cell) as usize) == largest {
            roles[cell as usize] = Role::Anchor;
        }
    }
    roles
}
