//! Cutting planes: inequalities that every tour satisfies.
//!
//! A tour has two edges at each city (its degree equation), and at most |T| - 1 inside any proper subset T
//! (its subtour inequality). Half the sum of the degree equations of a *handle* and the subtour inequalities
//! of some *teeth*, rounded down, is valid whatever the sets are. Subtour, blossom and comb inequalities all
//! have this form, so none needs a proof of its own shape.

use fixedbitset::FixedBitSet;

use super::support::Edge;

pub(super) const MAX_TEETH: usize = 63;
const IN_HANDLE: u64 = 1 << MAX_TEETH;

/// An upper limit on a weighted sum of edges.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Cut {
    /// The right-hand side. It comes first, so that most unequal cuts are told apart at once.
    pub(super) rhs: usize,
    /// For each city, a bit for each tooth that holds it, and one for the handle.
    memberships: Vec<u64>,
}

impl Cut {
    pub(super) fn new(handle: &FixedBitSet, teeth: &[&FixedBitSet]) -> Self {
        let mut memberships = vec![0; handle.len()];
        for city in handle.ones() {
            memberships[city] = IN_HANDLE;
        }
        for (bit, tooth) in teeth.iter().enumerate() {
            for city in tooth.ones() {
                memberships[city] |= 1 << bit;
            }
        }
        let teeth_rhs: usize = teeth.iter().map(|tooth| tooth.count_ones(..) - 1).sum();
        Self { rhs: handle.count_ones(..) + teeth_rhs / 2, memberships }
    }

    /// At most |set| - 1 edges inside the set.
    pub(super) fn subtour(set: &FixedBitSet) -> Self {
        let no_handle = FixedBitSet::with_capacity(set.len());
        Self::new(&no_handle, &[set, set])
    }

    #[inline]
    pub(super) fn coefficient(&self, edge: Edge) -> u32 {
        let [a, b] = edge.map(|city| self.memberships[city]);
        let ends_in_handle = u32::from(a & IN_HANDLE != 0) + u32::from(b & IN_HANDLE != 0);
        let teeth_with_both_ends = (a & b & !IN_HANDLE).count_ones();
        (ends_in_handle + teeth_with_both_ends) / 2
    }

    /// The coefficient in the cut's *sparse form*, which subtracts each city's degree equation
    /// [`degree_multiplier`](Self::degree_multiplier) times. The two forms are equivalent, but the sparse one
    /// has only the edges that leave the handle or a tooth.
    #[inline]
    pub(super) fn sparse_coefficient(&self, [a, b]: Edge) -> f32 {
        self.coefficient([a, b]) as f32 - self.degree_multiplier(a) - self.degree_multiplier(b)
    }

    /// The right-hand side that goes with [`sparse_coefficient`](Self::sparse_coefficient).
    pub(super) fn sparse_rhs(&self) -> f64 {
        let cities = 0..self.memberships.len();
        let multipliers: f64 = cities.map(|city| f64::from(self.degree_multiplier(city))).sum();
        self.rhs as f64 - 2.0 * multipliers
    }

    /// A half for each set that holds the city. Small multiples of a half are exact in floating point.
    pub(super) fn degree_multiplier(&self, city: usize) -> f32 {
        self.memberships[city].count_ones() as f32 / 2.0
    }

    /// The cities in the handle or a tooth. Only edges among them have a [`coefficient`](Self::coefficient).
    pub(super) fn cities(&self) -> Vec<usize> {
        (0..self.memberships.len()).filter(|&city| self.memberships[city] != 0).collect()
    }
}
