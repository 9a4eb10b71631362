//! Random games, as fast as the rules allow.

use masmorra_core::Rng;

use crate::game::STALL_LIMIT;
use crate::{Action, Draw, Outcome, Setup};

/// Plays random actions to the end, and returns the result and their number. Repetition is ignored.
///
/// ```
/// # use masmorra_ghosts::{Setup, playout};
/// let (_, actions) = playout(&Setup::default(), &mut masmorra_core::Rng::new(1));
/// assert!(actions > 18);
/// ```
pub fn playout(&Setup { variant, mut position }: &Setup, rng: &mut Rng) -> (Outcome, u64) {
    let (mut outcome, mut played, mut quiet) = (position.outcome(variant), 0, 0);
    let mut actions = [Action::Pass; 64];
    while outcome.is_none() && quiet < STALL_LIMIT {
        let (before, mut count) = (position, 0);
        position.for_each_action(|action| {
            actions[count % actions.len()] = action;
            count += 1;
        });
        position.apply(actions[rng.index(count)], drop);
        played += 1;
        quiet += usize::from(before.hand.is_empty());
        if position.escaped != before.escaped {
            (outcome, quiet) = (position.outcome(variant), 0);
        }
    }
    (outcome.unwrap_or(Outcome::Drawn(Draw::Stalled)), played)
}
