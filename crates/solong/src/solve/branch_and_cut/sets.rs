//! Small operations on bit sets.

use fixedbitset::FixedBitSet;

/// A subset of `0..universe`.
pub(super) fn set_of(universe: usize, members: impl IntoIterator<Item = usize>) -> FixedBitSet {
    let mut set = FixedBitSet::with_capacity(universe);
    for member in members {
        set.insert(member);
    }
    set
}

/// A set of cities or its complement, whichever is smaller. Their inequalities are equivalent, but this
/// one's is sparser. Of two halves it is the one without the start, so that both give the same cut.
pub(super) fn smaller_side(mut set: FixedBitSet) -> FixedBitSet {
    let inside = set.count_ones(..);
    let outside = set.len() - inside;
    if inside > outside || (inside == outside && set[0]) {
        set.toggle_range(..);
    }
    set
}
