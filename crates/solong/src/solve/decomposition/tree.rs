//! A branch decomposition: the order in which parts of the map are merged.

use arrayvec::ArrayVec;

use super::floor::{Cell, Floor, Role};
use super::state::MAX_SLOTS;
use crate::solve::work::Work;

/// A first tree may be wider than a table can be, since annealing narrows it.
const MAX_BOUNDARY_CELLS: usize = 23;

/// The work of trying one pair of entries.
pub(super) const PAIR_WORK: Work = 100;
/// The work of merging the smallest tables.
pub(super) const MERGE_WORK: Work = 1000;

/// By about what power of two a boundary cell multiplies a table's entries, as measured.
const ANCHOR_BITS: f32 = 1.5;
const OTHER_BITS: f32 = 1.95;

/// The cells of a part that other parts have too, in order.
pub(super) type Boundary = ArrayVec<Cell, MAX_BOUNDARY_CELLS>;

#[derive(Clone)]
pub(super) struct Node {
    /// A leaf has none. Its index is the same here and in [`Floor::leaves`].
    pub(super) children: Option<[usize; 2]>,
    pub(super) boundary: Boundary,
    /// The expected number of entries in its table, as a power of two.
    pub(super) bits: f32,
}

impl Node {
    pub(super) fn new(children: Option<[usize; 2]>, boundary: Boundary, floor: &Floor) -> Self {
        let cell_bits = |&cell: &Cell| match floor.roles[cell as usize] {
            Role::Anchor => ANCHOR_BITS,
            Role::Optional | Role::Required => OTHER_BITS,
        };
        // The last cell's parity follows from the others'.
        let bits = boundary.iter().map(cell_bits).sum::<f32>() - ANCHOR_BITS;
        Self { children, boundary, bits: bits.max(0.0) }
    }

    /// The expected work of making this node's table from two others.
    pub(super) fn merging_work(&self, left: &Self, right: &Self) -> f32 {
        let inner_cells = left.boundary.iter().filter(|cell| !self.boundary.contains(cell)).count();
        // Only entries that agree in the inner cells' parities are paired.
        let pair_bits = (left.bits + right.bits - inner_cells as f32).max(left.bits).max(right.bits);
        // The wider the table, the more entries each result is compared with.
        let comparison_factor = 1.0 + (self.boundary.len() as f32 - 8.0).exp2();
        MERGE_WORK as f32 + PAIR_WORK as f32 * pair_bits.exp2() * comparison_factor
    }
}

#[derive(Clone)]
pub(super) struct Tree {
    pub(super) nodes: Vec<Node>,
    pub(super) root: usize,
}

impl Tree {
    /// The expected work of filling all tables. It is infinite if one is too wide.
    pub(super) fn expected_work(&self) -> f32 {
        let mut work = 0.0;
        for node in &self.nodes {
            if node.boundary.len() > MAX_SLOTS {
                return f32::INFINITY;
            }
            if let Some([left, right]) = node.children {
                work += node.merging_work(&self.nodes[left], &self.nodes[right]);
            }
        }
        work
    }

    /// All nodes, each after its left subtree and then its right one.
    pub(super) fn children_first(&self) -> Vec<usize> {
        let mut order = Vec::with_capacity(self.nodes.len());
        let mut pending = vec![self.root];
        while let Some(index) = pending.pop() {
            order.push(index);
            pending.extend(self.nodes[index].children.into_iter().flatten());
        }
        order.reverse();
        order
    }
}

/// The cells of either boundary that are shared with the rest of the map. `None` if there are too many.
#[inline]
pub(super) fn merged_boundary(
    a: &Boundary,
    b: &Boundary,
    is_shared: impl Fn(Cell) -> bool,
) -> Option<Boundary> {
    let mut merged = Boundary::new();
    let mut in_a = 0;
    let mut in_b = 0;
    while in_a < a.len() || in_b < b.len() {
        let from_a = a.get(in_a).copied().unwrap_or(Cell::MAX);
        let from_b = b.get(in_b).copied().unwrap_or(Cell::MAX);
        let cell = from_a.min(from_b);
        in_a += usize::from(from_a == cell);
        in_b += usize::from(from_b == cell);
        if is_shared(cell) {
            merged.try_push(cell).ok()?;
        }
    }
    Some(merged)
}
