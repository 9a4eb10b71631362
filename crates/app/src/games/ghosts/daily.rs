//! The daily puzzle.

use masmorra_ghosts::Ghosts;

use super::puzzles;
use crate::shell::{DailyResult, Day, Playthrough};

/// The puzzles go round in whole weeks. More of them would change which date has which.
const CYCLE: u64 = 53 * 7;

pub(super) fn puzzle(day: Day) -> Playthrough<Ghosts> {
    // Day 1 was a Monday, as the first puzzle's day is.
    puzzles::daily(((day.number() + CYCLE - 1) % CYCLE) as usize)
}

/// A puzzle is never lost, since a wrong action is taken back.
pub(super) fn result(game: &Playthrough<Ghosts>) -> Option<DailyResult> {
    if !puzzles::is_solved(game) {
        return None;
    }
    let effort = *game.extras();
    Some(DailyResult {
        is_won: true,
        is_unaided: effort.total() == 0,
        score: -effort.total(),
        words: Box::new(move |texts| effort.in_brief(texts)),
    })
}
