//! The support graph: the edges that have a positive value in the relaxation's solution.

/// Two cities, the lower first.
pub(super) type Edge = [usize; 2];

/// A value this close to a whole number counts as whole. It only steers the search for cuts and branches,
/// which are valid whatever it is.
pub(super) const INTEGRALITY_TOLERANCE: f64 = 1e-6;

#[derive(Clone, Copy)]
pub(super) struct SupportEdge {
    pub(super) ends: Edge,
    pub(super) value: f64,
}

impl SupportEdge {
    /// Whether the solution takes the whole edge.
    pub(super) fn is_one(&self) -> bool {
        self.value > 1.0 - INTEGRALITY_TOLERANCE
    }

    pub(super) fn rounds_to_one(&self) -> bool {
        self.value > 0.5
    }

    /// The distance to the nearer of 0 and 1.
    pub(super) fn fractionality(&self) -> f64 {
        self.value.min(1.0 - self.value)
    }
}
