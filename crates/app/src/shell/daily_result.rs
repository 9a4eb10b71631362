//! How a try at a daily game went.

use super::{Day, Texts};

/// How a finished try at a daily game went.
pub(crate) struct DailyResult {
    pub(crate) is_won: bool,
    /// Whether it took no undo, second try or hint.
    pub(crate) is_unaided: bool,
    /// Higher is better.
    pub(crate) score: i64,
    /// The score in a few words that give nothing away.
    pub(crate) words: Box<dyn Fn(&Texts) -> String>,
}

/// A try at a daily game, as the app sees it.
pub(crate) struct DailyTry {
    pub(super) game_name: &'static str,
    pub(super) day: Day,
    pub(super) result: Option<DailyResult>,
    /// False once it has ended, and in a replay.
    pub(super) is_in_play: bool,
    pub(super) has_ended_late: bool,
}

impl DailyResult {
    pub(super) fn is_better_than(&self, other: &Self) -> bool {
        (self.is_won, self.is_unaided, self.score) > (other.is_won, other.is_unaided, other.score)
    }

    /// As in "won, 45 moves".
    pub(super) fn in_words(&self, texts: &Texts) -> String {
        let id = match (self.is_won, self.is_unaided) {
            (true, true) => "daily-won",
            (true, false) => "daily-won-aided",
            (false, _) => "daily-lost",
        };
        say!(texts, id, score = (self.words)(texts))
    }

    /// A green, yellow or red square, as other daily games' results have.
    pub(super) fn square(&self) -> char {
        match (self.is_won, self.is_unaided) {
            (true, true) => '🟩',
            (true, false) => '🟨',
            (false, _) => '🟥',
        }
    }
}
