//! The daily mine.

use masmorra_wumpus::{Outcome, Wumpus};

use super::Mines;
use super::preset::PRESET;
use crate::shell::{DailyResult, Day, Playthrough};

pub(super) fn mine(day: Day) -> Playthrough<Wumpus> {
    Mines::of_preset(PRESET.default, day.seed()).for_person()
}

pub(super) fn result(game: &Playthrough<Wumpus>) -> Option<DailyResult> {
    let score = game.view().score;
    Some(DailyResult {
        is_won: game.outcome()? == Outcome::Won,
        is_unaided: game.undos() == 0,
        score: score.into(),
        words: Box::new(move |texts| say!(texts, "wumpus-daily-score", score = score)),
    })
}
