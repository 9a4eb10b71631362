//! Improves a tree by simulated annealing on its rotations, as is done for the contraction of tensor networks.

use masmorra_core::Rng;

use super::floor::Floor;
use super::tree::{Node, Tree, merged_boundary};
use crate::solve::bounds::Bounds;
use crate::solve::work::{SECOND, Work};

const ROTATION_WORK: Work = 150;
const FIRST_SWEEPS: usize = 8;
/// A rotation is judged by the logarithm of the factor by which it changes the work of its two merges.
const HOTTEST: f32 = 0.5;
const COLDEST: f32 = 0.03;
/// No more planning than this pays.
const MAX_WORK: Work = 2 * SECOND;

pub(super) struct TreeAnnealer {
    best: Tree,
    expected_work: f32,
    /// By what factor the estimates have proved too low on this map.
    underestimate: f32,
    current: Tree,
    rng: Rng,
    /// How often the next round goes through the tree. Each round is twice as long as the last.
    sweeps: usize,
    work: Work,
}

impl TreeAnnealer {
    pub(super) fn new(tree: Tree) -> Self {
        Self {
            expected_work: tree.expected_work(),
            underestimate: 1.0,
            current: tree.clone(),
            best: tree,
            rng: Rng::new(0),
            sweeps: FIRST_SWEEPS,
            work: 0,
        }
    }

    pub(super) fn best(&self) -> &Tree {
        &self.best
    }

    pub(super) fn expected_work(&self) -> Work {
        (self.expected_work * self.underestimate) as Work
    }

    /// Corrects the estimate for the best tree, whose tables were given up after this much.
    pub(super) fn expect_more_than(&mut self, work: Work) {
        self.underestimate *= 4.0 * work as f32 / self.expected_work() as f32;
    }

    /// Anneals for as many rounds as keep its work in all below `allowance`, and well below the tables' own.
    pub(super) fn improve(&mut self, floor: &Floor, allowance: Work, bounds: &Bounds) {
        let sweep_work = ROTATION_WORK * self.current.nodes.len() as Work / 2;
        while self.work + sweep_work * self.sweeps as Work
            <= allowance.min(self.expected_work() / 2).min(MAX_WORK)
        {
            for sweep in 0..self.sweeps {
                let temperature = HOTTEST * (COLDEST / HOTTEST).powf(sweep as f32 / (self.sweeps - 1) as f32);
                for index in floor.leaves.len()..self.current.nodes.len() {
                    self.try_rotation(index, temperature, floor);
                }
                self.work += sweep_work;
                bounds.meter.spend(sweep_work);
                if bounds.is_done() {
                    return;
                }
            }
            self.sweeps *= 2;
            let expected_work = self.current.expected_work();
            if expected_work < self.expected_work {
                self.expected_work = expected_work;
                self.best.clone_from(&self.current);
            }
        }
    }

    /// Perhaps turns `((stay, leave), uncle)` into `((stay, uncle), leave)`. Only the inner node's boundary
    /// changes.
    fn try_rotation(&mut self, index: usize, temperature: f32, floor: &Floor) {
        let nodes = &mut self.current.nodes;
        let random = self.rng.bits();
        let in_random_order =
            |[a, b]: [usize; 2], bit: u32| if random >> bit & 1 == 0 { [a, b] } else { [b, a] };
        let Some([mut inner, mut uncle]) = nodes[index].children.map(|children| in_random_order(children, 0))
        else {
            return;
        };
        if nodes[inner].children.is_none() {
            std::mem::swap(&mut inner, &mut uncle);
        }
        let Some([stay, leave]) = nodes[inner].children.map(|children| in_random_order(children, 1)) else {
            return;
        };

        let is_shared = |cell| nodes[index].boundary.contains(&cell) || nodes[leave].boundary.contains(&cell);
        let Some(boundary) = merged_boundary(&nodes[stay].boundary, &nodes[uncle].boundary, is_shared) else {
            return;
        };
        let rotated = Node::new(Some([stay, uncle]), boundary, floor);
        let work = |inner: &Node, first: usize, last: usize| {
            inner.merging_work(&nodes[stay], &nodes[first]) + nodes[index].merging_work(inner, &nodes[last])
        };
        let worsening = (work(&rotated, uncle, leave) / work(&nodes[inner], leave, uncle)).ln();
        let uniform = (random >> 40) as f32 / (1 << 24) as f32;
        if uniform < (-worsening / temperature).exp() {
            nodes[inner] = rotated;
            nodes[index].children = Some([inner, leave]);
        }
    }
}
