//! Counts action sequences, to compare these rules with another program's.

use crate::{Position, Setup, Variant};

/// The number of action sequences of exactly this length. A finished game has no actions; the draws by
/// repetition and by 200 actions are ignored.
///
/// ```
/// # use masmorra_ghosts::{Setup, perft};
/// assert_eq!(perft(&Setup::default(), 2), 18 * 17);
/// ```
pub fn perft(setup: &Setup, depth: u32) -> u64 {
    if depth == 0 { 1 } else { count(&setup.position, setup.variant, depth) }
}

fn count(position: &Position, variant: Variant, depth: u32) -> u64 {
    if position.outcome(variant).is_some() {
        return 0;
    }
    if depth == 1 {
        return position.count_actions().into();
    }
    let mut leaves = 0;
    position.for_each_action(|action| {
        let mut next = *position;
        next.apply(action, drop);
        leaves += count(&next, variant, depth - 1);
    });
    leaves
}
