//! Random games, as fast as the rules allow.

use masmorra_core::Rng;

use crate::outcome::MAX_ACTIONS_WITHOUT_ESCAPE;
use crate::{Action, Draw, Outcome, Setup};

/// Plays random actions to the end, and returns the result and their number. Repetition is ignored.
///
/// ```
/// # use masmorra_ghosts::{Setup, playout};
/// let (_, actions) = playout(&Setup::default(), &mut masmorra_core::Rng::new(1));
/// assert!(actions > 18);
/// ```
pub fn playout(&Setup { variant, mut position }: &Setup, rng: &mut Rng) -> (Outcome, u64) {
    let mut outcome = position.outcome(variant);
    let mut played = 0;
    let mut since_escape = 0;
    // There are never as many as 64, but the remainder by a power of two is cheaper than a bounds check.
    let mut actions = [Action::Pass; 64];
    while outcome.is_none() && since_escape < MAX_ACTIONS_WITHOUT_ESCAPE {
        let mut count = 0;
        position.for_each_action(|action| {
            actions[count % actions.len()] = action;
            count += 1;
        });
        let before = position;
        position.apply(actions[rng.index(count)], drop);
        played += 1;
        if position.escaped != before.escaped {
            outcome = position.outcome(variant);
            since_escape = 0;
        } else if before.hand.is_empty() {
            since_escape += 1;
        }
    }
    (outcome.unwrap_or(Outcome::Drawn(Draw::Stalled)), played)
}
