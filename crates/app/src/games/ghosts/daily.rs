//! The daily puzzle.

use masmorra_ghosts::{Ghosts, Variant};

use super::Players;
use crate::shell::{DailyResult, Day, Playthrough};

pub(super) fn puzzle(_day: Day) -> Playthrough<Ghosts> {
    Players::default().new_game(Variant::Standard)
}

pub(super) fn result(_game: &Playthrough<Ghosts>) -> Option<DailyResult> {
    None
}
