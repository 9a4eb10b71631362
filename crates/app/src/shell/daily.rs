//! The games that everyone gets on one day: beginning them, and telling how they went.

use masmorra_scene::{Ink, Scene, Text};

use super::{Context, Day, Playable, Playthrough, Share, Texts};

/// The end of a link to the daily games.
pub(super) const FRAGMENT: &str = "#daily";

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
    fn square(&self) -> char {
        match (self.is_won, self.is_unaided) {
            (true, true) => '🟩',
            (true, false) => '🟨',
            (false, _) => '🟥',
        }
    }
}

/// The player's best try at a day's game, of those that are finished.
pub(super) fn best_result<G: Playable>(day: Day, cx: &mut Context) -> Option<DailyResult> {
    G::daily_result(&cx.store.daily_best::<G>(day)?)
}

/// The try that is under way, or else a new one. That follows from the last, so that a secret which has been
/// seen counts against it.
pub(super) fn game<G: Playable>(day: Day, cx: &mut Context) -> Playthrough<G> {
    let mut saved = cx.store.saved_games::<G>().into_iter().map(|saved| saved.game);
    let latest = saved.find(|game| game.day() == Some(day));
    match latest.or_else(|| cx.store.daily_best(day)) {
        Some(game) if G::daily_result(&game).is_none() => game,
        Some(finished) => finished.detached().retry().with_preferences(cx.store.settings()),
        None => G::daily(day).on(day).with_preferences(cx.store.settings()),
    }
}

/// The day's results as a message, if there are any.
pub(super) fn share(day: Day, cx: &mut Context) -> Option<Share> {
    let mut results = Vec::new();
    for game in cx.games {
        if let Some(result) = (game.daily.best_result)(day, cx) {
            results.push((
                result.square(),
                format!("{}: {}", say!(cx.texts, game.name), result.in_words(&cx.texts)),
            ));
        }
    }
    if results.is_empty() {
        return None;
    }
    let mut lines = vec![(None, format!("masmorra {day}"))];
    lines.extend(results.into_iter().map(|(square, words)| (Some(square), words)));
    let streak = cx.store.won_days().streak(day);
    if streak > 1 {
        lines.push((Some('🔥'), say!(cx.texts, "daily-streak-long", count = streak)));
    }
    Some(Share::daily(lines))
}

impl DailyTry {
    /// Names the game as a daily one, and adds the streak once it is won.
    pub(super) fn label(&self, scene: &mut Scene, cx: &Context) {
        scene.title = say!(cx.texts, &format!("{}-daily", self.game_name));
        let streak = cx.store.won_days().streak(self.day);
        if self.result.as_ref().is_some_and(|result| result.is_won) && streak > 0 {
            scene.status.insert(0, Text::new(Ink::Good, say!(cx.texts, "daily-streak", count = streak)));
        }
    }
}
