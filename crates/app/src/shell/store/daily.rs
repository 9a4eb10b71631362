//! What is kept of the daily games: the days with a win, and each game's best try on the latest days.

use super::won_days::WonDays;
use super::{SaveStore, Slot};
use crate::shell::{Day, Playable, Playthrough};

const FOLDER: &str = "daily";
const DAYS_FILE: &str = "daily/days.txt";
const DAYS_HEADING: &str = "masmorra days 1";
/// The most days whose best try each game keeps.
const MAX_BEST_DAYS: usize = 7;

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
        self.flush();
        // Version 0.1.1 kept only the latest day's, with no date in its name.
        [best_file::<G>(&day.to_string()), format!("{FOLDER}/{}.record", G::NAME)].iter().find_map(|name| {
            let (session, _) = self.load_record(name)?;
            Some(Playthrough::loaded(session, Slot::default())).filter(|game| game.day() == Some(day))
        })
    }

    /// Counts a finished try at a daily game, which `record` holds. One from days ago is only practice.
    pub(in crate::shell) fn offer_daily<G: Playable>(&mut self, game: &Playthrough<G>, record: &str) {
        let (Some(day), Some(result)) = (game.day(), G::daily_result(game)) else { return };
        if !self.calendar.still_counts(day) {
            return;
        }
        let best = self.daily_best::<G>(day).and_then(|best| G::daily_result(&best));
        if best.is_none_or(|best| result.is_better_than(&best)) {
            self.write_daily_best::<G>(day, record);
        }
        if result.is_won {
            self.add_won_day(day);
        }
    }

    /// Forgets the earliest of the other days' bests.
    fn write_daily_best<G: Playable>(&mut self, day: Day, record: &str) {
        self.write(&best_file::<G>(&day.to_string()), record);
        let mut dates = self.list(FOLDER, &format!("-{}.record", G::NAME));
        dates.retain(|date| date.parse::<Day>().is_ok_and(|other| other != day));
        for date in dates.iter().rev().skip(MAX_BEST_DAYS - 1) {
            self.remove(&best_file::<G>(date));
        }
    }

    /// The file only ever gains a line, so whatever else it holds is kept.
    fn add_won_day(&mut self, day: Day) {
        let file = self.load_won_days().unwrap_or_else(|| DAYS_HEADING.to_owned());
        if self.won_days.insert(day) {
            self.write(DAYS_FILE, &format!("{}\n{day}\n", file.trim_end()));
        }
    }
}

fn best_file<G: Playable>(date: &str) -> String {
    format!("{FOLDER}/{date}-{}.record", G::NAME)
}
