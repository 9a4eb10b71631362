//! The daily mine.

use masmorra_wumpus::Difficulty::{self, Easy, Hard, Normal};
use masmorra_wumpus::{Outcome, Wumpus};

use super::Mines;
use super::preset::{Challenge, Preset};
use crate::shell::{DailyResult, Day, Playthrough};

/// Each day's side and difficulty, from Monday to Sunday.
const WEEK: [(i32, Difficulty); 7] =
    [(6, Easy), (5, Normal), (6, Normal), (7, Normal), (6, Hard), (7, Hard), (8, Hard)];

pub(super) fn mine(day: Day) -> Playthrough<Wumpus> {
    let (side, difficulty) = WEEK[day.weekday() as usize];
    Mines::of_preset(Preset { side, challenge: Challenge::Graded(difficulty) }, day.seed()).for_person()
}

pub(super) fn result(game: &Playthrough<Wumpus>) -> Option<DailyResult> {
    let score = game.view().score;
    Some(DailyResult {
        is_won: game.outcome()? == Outcome::Won,
        is_unaided: game.aid().is_none() && !game.extras().is_advised,
        score,
        words: Box::new(move |texts| say!(texts, "wumpus-daily-score", score = score)),
    })
}
