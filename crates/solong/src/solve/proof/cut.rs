//! Inequalities that every tour satisfies.
//!
//! A tour has two edges at each stop, and at most |T| - 1 inside any proper set T. Half the sum of the
//! first fact over a *handle* and the second over some *teeth*, rounded down, is valid whatever the sets
//! are. Subtour, blossom and comb inequalities all have this form, so none needs a proof of its own shape.

use fixedbitset::FixedBitSet;

pub(super) const MOST_TEETH: usize = 63;
const IN_HANDLE: u64 = 1 << MOST_TEETH;

/// An edge of the linear program's solution.
#[derive(Clone, Copy)]
pub(super) struct Flow {
    pub(super) ends: [usize; 2],
    pub(super) value: f64,
}

/// A bound on a weighted sum of edges.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Cut {
    /// For each stop, a bit for each tooth that holds it, and one for the handle.
    memberships: Vec<u64>,
    pub(super) most: usize,
}

impl Cut {
    pub(super) fn new(handle: &FixedBitSet, teeth: &[&FixedBitSet]) -> Self {
        let mut memberships = vec![0; handle.len()];
        handle.ones().for_each(|stop| memberships[stop] = IN_HANDLE);
        for (bit, tooth) in teeth.iter().enumerate() {
            tooth.ones().for_each(|stop| memberships[stop] |= 1 << bit);
        }
        let inside_teeth: usize = teeth.iter().map(|tooth| tooth.count_ones(..) - 1).sum();
        Self { memberships, most: handle.count_ones(..) + inside_teeth / 2 }
    }

    /// At most |set| - 1 edges inside the set.
    pub(super) fn subtour(set: &FixedBitSet) -> Self {
        Self::new(&FixedBitSet::with_capacity(set.len()), &[set, set])
    }

    #[inline]
    pub(super) fn coefficient(&self, [a, b]: [usize; 2]) -> u32 {
        let (a, b) = (self.memberships[a], self.memberships[b]);
        ((a >> MOST_TEETH) as u32 + (b >> MOST_TEETH) as u32 + (a & b & !IN_HANDLE).count_ones()) / 2
    }

    /// The coefficient after taking away [`share`](Self::share) times each stop's degree equation. The cut
    /// is the same, but only edges across its sets' borders are left in it, which keeps the simplex sparse.
    #[inline]
    pub(super) fn border_coefficient(&self, [a, b]: [usize; 2]) -> f32 {
        self.coefficient([a, b]) as f32 - self.share(a) - self.share(b)
    }

    /// The right-hand side that goes with [`border_coefficient`](Self::border_coefficient).
    pub(super) fn border_side(&self) -> f64 {
        self.most as f64
            - 2.0 * (0..self.memberships.len()).map(|stop| f64::from(self.share(stop))).sum::<f64>()
    }

    pub(super) fn share(&self, stop: usize) -> f32 {
        self.memberships[stop].count_ones() as f32 / 2.0
    }

    /// The stops whose edges among each other may have a coefficient.
    pub(super) fn stops(&self) -> Vec<usize> {
        (0..self.memberships.len()).filter(|&stop| self.memberships[stop] != 0).collect()
    }
}

/// The set or its complement, whichever is smaller. Their inequalities say the same, but this one is sparser.
pub(super) fn smaller_side(mut set: FixedBitSet) -> FixedBitSet {
    if 2 * set.count_ones(..) + usize::from(set[0]) > set.len() {
        set.toggle_range(..);
    }
    set
}
