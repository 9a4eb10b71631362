//! A first tree: always merge the two adjacent parts whose table would grow least.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use arrayvec::ArrayVec;

use super::floor::Floor;
use super::tree::{Node, Tree, merged_boundary};
use crate::solve::bounds::Bounds;
use crate::solve::work::Work;

const CANDIDATE_WORK: Work = 150;
const MERGES_PER_POLL: usize = 1024;

/// `None` if the map is too wide, or the search is stopped.
pub(super) fn tree(floor: &Floor, bounds: &Bounds) -> Option<Tree> {
    let mut forest = Forest::new(floor);
    for _ in 1..floor.leaves.len() {
        forest.merge_best()?;
        if forest.nodes.len().is_multiple_of(MERGES_PER_POLL) && bounds.meter.should_stop() {
            return None;
        }
        bounds.meter.spend(std::mem::take(&mut forest.work));
    }
    Some(Tree { root: forest.nodes.len() - 1, nodes: forest.nodes })
}

struct Forest<'a> {
    floor: &'a Floor,
    nodes: Vec<Node>,
    is_merged: Vec<bool>,
    /// For each cell, the unmerged parts that have it: at most four edges, and both ends of the route.
    parts_at: Vec<ArrayVec<u32, 6>>,
    /// Pairs of parts that share a cell, each with its growth. Some have been merged with others since.
    candidates: BinaryHeap<Reverse<(i64, u32, u32)>>,
    work: Work,
}

impl<'a> Forest<'a> {
    fn new(floor: &'a Floor) -> Self {
        let mut parts_at = vec![ArrayVec::new(); floor.roles.len()];
        let mut nodes = Vec::with_capacity(2 * floor.leaves.len());
        for (part, leaf) in (0..).zip(&floor.leaves) {
            for &cell in leaf.cells() {
                parts_at[cell as usize].push(part);
            }
            nodes.push(Node::new(None, leaf.cells().iter().copied().collect(), floor));
        }
        let is_merged = vec![false; 2 * nodes.len()];
        let mut forest = Self { floor, nodes, is_merged, parts_at, candidates: BinaryHeap::new(), work: 0 };
        for part in 0..floor.leaves.len() as u32 {
            forest.add_candidates(part);
        }
        forest
    }

    /// `None` if every merge that is left would be too wide.
    fn merge_best(&mut self) -> Option<()> {
        let (a, b) = loop {
            let Reverse((_, a, b)) = self.candidates.pop()?;
            if !self.is_merged[a as usize] && !self.is_merged[b as usize] {
                break (a, b);
            }
        };
        let node = self.merged(a, b)?;
        let part = self.nodes.len() as u32;
        for child in [a, b] {
            self.is_merged[child as usize] = true;
            for &cell in &self.nodes[child as usize].boundary {
                self.parts_at[cell as usize].retain(|other| *other != child);
            }
        }
        for &cell in &node.boundary {
            self.parts_at[cell as usize].push(part);
        }
        self.nodes.push(node);
        self.add_candidates(part);
        Some(())
    }

    /// Pairs a part with each earlier one beside it.
    fn add_candidates(&mut self, part: u32) {
        let boundary = &self.nodes[part as usize].boundary;
        let beside = boundary.iter().flat_map(|&cell| &self.parts_at[cell as usize]);
        let mut others: Vec<u32> = beside.copied().filter(|&other| other < part).collect();
        others.sort_unstable();
        others.dedup();
        for other in others {
            self.work += CANDIDATE_WORK;
            if let Some(node) = self.merged(part, other) {
                let entries = |node: &Node| node.bits.exp2() as i64;
                let growth = entries(&node)
                    - entries(&self.nodes[part as usize])
                    - entries(&self.nodes[other as usize]);
                self.candidates.push(Reverse((growth, part, other)));
            }
        }
    }

    fn merged(&self, a: u32, b: u32) -> Option<Node> {
        let is_shared = |cell: u32| self.parts_at[cell as usize].iter().any(|&part| part != a && part != b);
        let children = [a as usize, b as usize];
        let boundary =
            merged_boundary(&self.nodes[children[0]].boundary, &self.nodes[children[1]].boundary, is_shared)?;
        Some(Node::new(Some(children), boundary, self.floor))
    }
}
