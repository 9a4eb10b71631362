//! Disjoint sets, with path halving.

pub(super) struct UnionFind {
    parents: Vec<u32>,
}

impl UnionFind {
    pub(super) fn new(items: usize) -> Self {
        Self { parents: (0..items as u32).collect() }
    }

    /// Merges the sets of `a` and `b`. False if they were one already.
    pub(super) fn union(&mut self, a: u32, b: u32) -> bool {
        let root_a = self.find(a);
        let root_b = self.find(b);
        self.parents[root_a as usize] = root_b;
        root_a != root_b
    }

    pub(super) fn find(&mut self, mut item: u32) -> u32 {
        while self.parents[item as usize] != item {
            let parent = self.parents[item as usize];
            let grandparent = self.parents[parent as usize];
            self.parents[item as usize] = grandparent;
            item = grandparent;
        }
        item
    }
}
