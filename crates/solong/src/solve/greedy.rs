//! A first order, from links taken best first.

/// Union-find.
pub(super) struct DisjointSets(Vec<u32>);

impl DisjointSets {
    pub(super) fn new(items: usize) -> Self {
        Self((0..items as u32).collect())
    }

    /// Joins the sets of `a` and `b`. False if they were one already.
    pub(super) fn join(&mut self, a: u32, b: u32) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        self.0[a as usize] = b;
        a != b
    }

    fn root(&mut self, mut item: u32) -> u32 {
        while self.0[item as usize] != item {
            self.0[item as usize] = self.0[self.0[item as usize] as usize];
            item = self.0[item as usize];
        }
        item
    }
}

/// Takes each link that leaves only simple chains, then strings the chains together from the start to the
/// door. `nearest` finds the stop nearest to a given one among those marked true.
pub(super) fn order(
    stops: usize,
    links: impl Iterator<Item = (u32, u32)>,
    mut nearest: impl FnMut(u32, &[bool]) -> u32,
) -> Vec<u32> {
    let door = stops as u32 - 1;
    let (mut joined, mut partners) = (DisjointSets::new(stops), vec![Vec::with_capacity(2); stops]);
    // As if linked to each other, the start and the door take one link each and stay on separate chains.
    for (a, b) in [(0, door)].into_iter().chain(links) {
        if partners[a as usize].len() < 2 && partners[b as usize].len() < 2 && joined.join(a, b) {
            partners[a as usize].push(b);
            partners[b as usize].push(a);
        }
    }
    let chain = |first: u32, mut behind: u32| -> Vec<u32> {
        let onward = |&stop: &u32| {
            let next = partners[stop as usize].iter().copied().find(|&next| next != behind);
            behind = stop;
            next
        };
        std::iter::successors(Some(first), onward).collect()
    };

    let (mut order, tail) = (chain(0, door), chain(door, 0));
    let mut is_free_end: Vec<bool> = partners.iter().map(|partners| partners.len() < 2).collect();
    order.iter().chain(&tail).for_each(|&stop| is_free_end[stop as usize] = false);
    while order.len() + tail.len() < stops {
        let first = nearest(order[order.len() - 1], &is_free_end);
        order.extend(chain(first, first));
        is_free_end[first as usize] = false;
        is_free_end[order[order.len() - 1] as usize] = false;
    }
    order.extend(tail.iter().rev());
    order
}
