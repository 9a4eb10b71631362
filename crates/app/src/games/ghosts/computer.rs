//! Which of the computer's levels the player has beaten.

use masmorra_ghosts::{Ghosts, Level};
use masmorra_scene::Medal;

use crate::shell::{BestCategory, Ranking, SaveStore};

/// The win against this level that took the fewest hints.
pub(super) fn category(level: Level) -> BestCategory<Ghosts> {
    BestCategory {
        name: format!("ghosts-computer-{level}"),
        ranking: Ranking::Fewest,
        score: |game| game.extras().total(),
    }
}

/// Gold for a win with no hint and no undo, and silver for any other.
pub(super) fn medal(level: Level, store: &mut SaveStore) -> Option<Medal> {
    let best = store.best(&category(level))?;
    Some(if best.score == 0 && best.is_unaided() { Medal::Gold } else { Medal::Silver })
}
