//! The daily mine.

use masmorra_wumpus::Difficulty::{Easy, Hard, Normal};
use masmorra_wumpus::{Outcome, Wumpus};

use super::Mines;
use super::preset::Preset;
use crate::shell::{DailyResult, Day, Playthrough};

/// From Monday to Sunday.
const WEEK: [Preset; 7] = [
    Preset { side: 6, difficulty: Easy },
    Preset { side: 5, difficulty: Normal },
    Preset { side: 6, difficulty: Normal },
    Preset { side: 7, difficulty: Normal },
    Preset { side: 6, difficulty: Hard },
    Preset { side: 7, difficulty: Hard },
    Preset { side: 8, difficulty: Hard },
];

pub(super) fn mine(day: Day) -> Playthrough<Wumpus> {
    Mines::of_recipe(WEEK[day.weekday() as usize].recipe(), day.seed()).for_person()
}

pub(super) fn result(game: &Playthrough<Wumpus>) -> Option<DailyResult> {
    let score = game.view().score;
    Some(DailyResult {
        is_won: game.outcome()? == Outcome::Won,
        is_unaided: game.undos() == 0 && !game.extras().is_advised,
        score,
        words: Box::new(move |texts| say!(texts, "wumpus-daily-score", score = score)),
    })
}
