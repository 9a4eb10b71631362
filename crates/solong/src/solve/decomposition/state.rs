//! How a route's edges in one part of the map look from that part's boundary.

use arrayvec::ArrayVec;

/// A set of boundary cells, a bit for each in the boundary's order.
pub(super) type Slots = u32;

/// The widest boundary that a table can have. Two such boundaries together fit in [`Slots`].
pub(super) const MAX_SLOTS: usize = 15;
/// What a step there and back costs, which joins two components that have an anchor each.
pub(super) const JOINING_COST: u32 = 2;

/// The components that have two or more boundary cells.
type Components = ArrayVec<Slots, MAX_SLOTS>;

/// What must be equal in two states for one to stand in for the other.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Signature {
    /// The cells that the route has, or must come to.
    pub(super) touched: Slots,
    /// The cells at which an odd number of its edges end.
    pub(super) odd: Slots,
    /// The cells whose component has an anchor.
    pub(super) anchored: Slots,
}

#[derive(Clone, Default)]
pub(super) struct State {
    pub(super) signature: Signature,
    pub(super) components: Components,
}

impl State {
    /// This state, with each slot moved to its place in a longer boundary.
    pub(super) fn renumbered(&self, places: &[usize]) -> Self {
        let renumber = |slots: Slots| {
            places.iter().enumerate().fold(0, |moved, (slot, &place)| moved | (slots >> slot & 1) << place)
        };
        let Signature { touched, odd, anchored } = self.signature;
        Self {
            signature: Signature {
                touched: renumber(touched),
                odd: renumber(odd),
                anchored: renumber(anchored),
            },
            components: self.components.iter().map(|&component| renumber(component)).collect(),
        }
    }

    /// The state of two parts together, seen from the `kept` slots, and the cost of joining the components
    /// that no longer reach those. `None` if one of them has no anchor, and so is cut off for good.
    #[inline]
    pub(super) fn merged(&self, other: &Self, kept: Slots) -> Option<(Self, u32)> {
        let touched = self.signature.touched | other.signature.touched;
        let odd = self.signature.odd ^ other.signature.odd;
        let mut anchored = self.signature.anchored | other.signature.anchored;
        let mut all_components = self.components.clone();
        for &component in &other.components {
            join(&mut all_components, component);
        }

        let mut components = Components::new();
        let mut alone = touched;
        let mut closed = 0;
        for component in all_components {
            alone &= !component;
            if component & anchored != 0 {
                anchored |= component;
            }
            match (component & kept).count_ones() {
                0 if component & anchored == 0 => return None,
                0 => closed += 1,
                1 => {}
                _ => components.push(component & kept),
            }
        }
        if alone & !kept & !anchored != 0 {
            return None;
        }
        closed += (alone & !kept).count_ones();
        let signature = Signature { touched: touched & kept, odd, anchored: anchored & kept };
        Some((Self { signature, components }, closed * JOINING_COST))
    }

    /// Whether joining components for no more than `budget` would connect all that `other` connects. Then
    /// whatever completes `other` completes this state too, for no more. The signatures must be equal.
    #[inline]
    pub(super) fn can_imitate(&self, other: &Self, budget: u32) -> bool {
        let is_connected = |&wanted: &Slots| self.components.iter().any(|&own| wanted & !own == 0);
        if budget < JOINING_COST {
            return other.components.iter().all(is_connected);
        }
        let mut components = self.components.clone();
        let mut cost = 0;
        for &wanted in &other.components {
            let joins = join(&mut components, wanted);
            cost += joins * JOINING_COST;
            if cost > budget || (joins > 0 && wanted & self.signature.anchored == 0) {
                return false;
            }
        }
        true
    }
}

/// Puts these slots in one component. Returns by how many that lowers the number of components.
#[inline]
fn join(components: &mut Components, slots: Slots) -> u32 {
    let mut met = 0;
    let mut pieces = 0;
    let mut index = 0;
    while index < components.len() {
        if components[index] & slots == 0 {
            index += 1;
        } else {
            met |= components.swap_remove(index);
            pieces += 1;
        }
    }
    components.push(met | slots);
    pieces + (slots & !met).count_ones() - 1
}
