//! Late move reductions and pruning, by how unlikely an action is to be the best.
//!
//! The numbers were tuned together by self-play (SPSA), and mean little apart.

/// `64 ln n`, rounded, for every depth and number of actions.
const LOGARITHMS: [u16; 64] = [
    0, 0, 44, 70, 89, 103, 115, 125, 133, 141, 147, 153, 159, 164, 169, 173, 177, 181, 185, 188, 192, 195,
    198, 201, 203, 206, 209, 211, 213, 216, 218, 220, 222, 224, 226, 228, 229, 231, 233, 234, 236, 238, 239,
    241, 242, 244, 245, 246, 248, 249, 250, 252, 253, 254, 255, 256, 258, 259, 260, 261, 262, 263, 264, 265,
];

/// How unlikely an action is to be the best. It is about 64 for each factor of e in the odds against it.
#[derive(Clone, Copy)]
pub(super) struct Surprisal(i32);

impl Surprisal {
    /// For an action that has `rank` others before it, and whose priority is `shortfall` below the highest.
    #[inline]
    pub(super) fn new(shortfall: i32, rank: usize, kind: NodeKind) -> Self {
        let offset = match kind {
            NodeKind::Root => -46,
            NodeKind::Pv => -16,
            NodeKind::NonPv => 8,
        };
        Self((18 * shortfall + 9 * logarithm(rank)) / 16 + offset)
    }

    /// Whether a non-PV node leaves out this action, and so all later ones.
    #[inline]
    pub(super) fn is_pruned(self, depth: i32) -> bool {
        self.0 > 100 + 54 * depth
    }

    /// How much less deep the action is searched at first.
    #[inline]
    pub(super) fn reduction(self, depth: i32) -> i32 {
        let reduction = self.0 * (20 + logarithm(depth as usize) / 4) / 4096;
        reduction.clamp(0, depth - 1)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum NodeKind {
    Root,
    /// On the principal variation, and so searched with an open window.
    Pv,
    NonPv,
}

#[inline]
fn logarithm(number: usize) -> i32 {
    LOGARITHMS[number.min(LOGARITHMS.len() - 1)].into()
}
