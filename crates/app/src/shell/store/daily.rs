//! What is kept of the daily games: the days with a win, and each game's best try on the latest day.

use super::won_days::WonDays;
use super::{SaveStore, Slot};
use crate::shell::{Day, Playable, Playthrough};

const DAYS_FILE: &str = "daily/days.txt";
const DAYS_HEADING: &str = "masmorra days 1";

impl SaveStore {
    /// As they were last [loaded](Self::load_won_days).
    pub(in crate::shell) fn won_days(&self) -> &WonDays {
        &self.won_days
    }

    /// Returns the file's text.
    pub(in crate::shell) fn load_won_days(&mut self) -> Option<String> {
        self.flush();
        let file = self.load_or_reject(DAYS_FILE, |text| Ok(text.to_owned()));
        self.won_days = WonDays::read(file.as_deref().unwrap_or_default());
        file
    }

    pub(in crate::shell) fn daily_best<G: Playable>(&mut self, day: Day) -> Option<Playthrough<G>> {
        self.latest_daily().filter(|game| game.day() == Some(day))
    }

    /// Counts a finished try at a daily game, which `record` holds. One from days ago is only practice.
    pub(in crate::shell) fn offer_daily<G: Playable>(&mut self, game: &Playthrough<G>, record: &str) {
        let (Some(day), Some(result)) = (game.day(), G::daily_result(game)) else { return };
        if !self.calendar.today().is_some_and(|today| day.is_recent(today)) {
            return;
        }
        let is_best = match self.latest_daily::<G>() {
            Some(best) if best.day() == Some(day) => {
                G::daily_result(&best).is_none_or(|best| result.is_better_than(&best))
            }
            // Yesterday's game, finished late, must not push out today's.
            Some(best) => best.day() != self.calendar.today(),
            None => true,
        };
        if is_best {
            self.write(&best_file::<G>(), record);
        }
        if result.is_won {
            self.add_won_day(day);
        }
    }

    fn latest_daily<G: Playable>(&mut self) -> Option<Playthrough<G>> {
        self.flush();
        let (session, _) = self.load_record(&best_file::<G>())?;
        Some(Playthrough::loaded(session, Slot::default()))
    }

    /// The file only ever gains a line, so whatever else it holds is kept.
    fn add_won_day(&mut self, day: Day) {
        let file = self.load_won_days().unwrap_or_else(|| DAYS_HEADING.to_owned());
        if self.won_days.insert(day) {
            self.write(DAYS_FILE, &format!("{}\n{day}\n", file.trim_end()));
        }
    }
}

fn best_file<G: Playable>() -> String {
    format!("daily/{}.record", G::NAME)
}
