//! The games that everyone gets on one day: beginning them, and telling how they went.

use masmorra_scene::{Ink, Scene, Text};

use super::daily_result::DailyTry;
use super::{Context, DailyResult, Day, Playable, Playthrough, Share};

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
    cx.store.load_won_days();
    let streak = streak(day, cx);
    if streak > 1 {
        lines.push((Some('🔥'), say!(cx.texts, "daily-streak-long", count = streak)));
    }
    Some(Share::daily(lines))
}

/// The streak as it stands today, or on `day` where another time zone has made that later.
fn streak(day: Day, cx: &Context) -> usize {
    cx.store.won_days().streak(cx.calendar.today().map_or(day, |today| today.max(day)))
}

impl DailyTry {
    /// Names the game as a daily one, and adds the streak once it is won, or says that it no longer counts.
    pub(super) fn label(&self, scene: &mut Scene, cx: &Context) {
        scene.title = say!(cx.texts, &format!("{}-daily", self.game_name));
        let streak = streak(self.day, cx);
        let is_won = self.result.as_ref().is_some_and(|result| result.is_won);
        let still_counts = cx.calendar.still_counts(self.day);
        if self.has_ended_late || (self.is_in_play && !still_counts) {
            // The status has no room left on a narrow screen.
            scene.title = say!(cx.texts, "daily-too-late");
        } else if still_counts && is_won && streak > 0 {
            scene.status.insert(0, Text::new(Ink::Good, say!(cx.texts, "daily-streak", count = streak)));
        }
    }
}
