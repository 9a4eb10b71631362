//! Where the search goes less deep or deeper: by how unlikely an action is to be the best, and by how far a
//! position's static evaluation is from the window.
//!
//! The numbers were tuned together by self-play (SPSA), and mean little apart.

use super::node::NodeKind;
use super::score::is_forced;

/// A score at which a forced end is often near.
const DECISIVE: i32 = 1000;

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
    /// For an action that has `rank` others before it, and whose priority is `shortfall` below the highest, where the
    /// static evaluation is `lead` above beta.
    #[inline]
    pub(super) fn new(shortfall: i32, rank: usize, kind: NodeKind, lead: i32) -> Self {
        let offset = match kind {
            NodeKind::Root => -64,
            NodeKind::Pv => -21,
            NodeKind::NonPv => 12,
        };
        let deficit = (-lead).clamp(0, 300);
        Self((70 * shortfall + 44 * logarithm(rank) + 18 * deficit) / 64 + offset)
    }

    /// Whether a non-PV node leaves out this action, and so all later ones.
    #[inline]
    pub(super) fn is_pruned(self, depth: i32) -> bool {
        self.0 > 87 + 38 * depth
    }

    /// How much less deep the action is searched at first.
    #[inline]
    pub(super) fn reduction(self, depth: i32) -> i32 {
        let reduction = self.0 * (24 + 8 * logarithm(depth as usize) / 64) / 4096;
        reduction.clamp(0, depth - 1)
    }
}

/// Whether the likeliest action is so far ahead of the second that it need not use up any depth.
#[inline]
pub(super) fn is_obvious(second_shortfall: i32, depth: i32) -> bool {
    second_shortfall > 146 + 22 * depth
}

/// How far a static evaluation is above beta. No evaluation comes near a forced end, so one counts as a large score.
#[inline]
pub(super) fn lead(static_eval: i32, beta: i32) -> i32 {
    match beta {
        _ if !is_forced(beta) => static_eval - beta,
        0.. => (static_eval - DECISIVE).min(-1),
        _ => (static_eval + DECISIVE).max(0),
    }
}

/// How deep a search confirms that the score is on the same side of beta as a static evaluation `lead` above it.
#[inline]
pub(super) fn depth_to_confirm(lead: i32, depth: i32) -> i32 {
    // Up to `doubtful` the search is whole, and from `certain` there is none.
    let (doubtful, certain) = if lead >= 0 { (71, 30 + 57 * depth) } else { (32, 132 + 150 * depth) };
    if lead.abs() >= certain {
        return 0;
    }
    depth - (depth * (lead.abs() - doubtful) / certain).clamp(0, depth - 1)
}

#[inline]
fn logarithm(number: usize) -> i32 {
    LOGARITHMS[number.min(LOGARITHMS.len() - 1)].into()
}
