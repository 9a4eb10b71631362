//! Games begun at random, so that engines which always answer alike still meet new positions.

use masmorra_core::{Game, Rng, Session};
use masmorra_ghosts::{Ghosts, Setup, Variant};

/// A game that is still open after so many random actions.
pub(super) fn random(variant: Variant, length: u32, rng: &mut Rng) -> Session<Ghosts> {
    loop {
        let mut session = Session::<Ghosts>::new(Setup { variant, ..Setup::default() });
        for _ in 0..length {
            if let Some(action) = rng.pick(&session.game().legal_actions()) {
                session.play(action, drop).ok();
            }
        }
        if !session.game().status().is_over() {
            return session;
        }
    }
}
