//! The daily level.

use masmorra_solong::{Outcome, SoLong, endless};

use super::label::MapLabel;
use super::source::LevelSource;
use crate::shell::{DailyResult, Day, Playthrough};

/// Monday's level is as large as endless play's at this depth. Each later day's is one deeper.
const MONDAY_DEPTH: u64 = 3;

pub(super) fn level(day: Day) -> Playthrough<SoLong> {
    let label = MapLabel { name: format!("daily-{day}"), ..MapLabel::default() };
    Playthrough::own(LevelSource::Map(label), endless(day.seed(), MONDAY_DEPTH + u64::from(day.weekday())))
}

pub(super) fn result(game: &Playthrough<SoLong>) -> Option<DailyResult> {
    let moves = game.view().moves;
    Some(DailyResult {
        is_won: game.outcome()? == Outcome::Won,
        is_unaided: game.aid().is_none(),
        score: -(moves as i64),
        words: Box::new(move |texts| say!(texts, "solong-summary", moves = moves)),
    })
}
