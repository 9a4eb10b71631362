//! What is kept of the daily games: the days with a win, and each game's best try on the latest day.

use std::collections::BTreeSet;

use masmorra_core::text;

use super::{SaveStore, Slot};
use crate::shell::{Day, Playable, Playthrough};

const DAYS_FILE: &str = "daily/days.txt";
const DAYS_HEADING: &str = "masmorra days 1";

/// The numbers of the days on which a daily game was won.
#[derive(Default)]
pub(in crate::shell) struct WonDays(BTreeSet<u64>);

impl WonDays {
    /// Whatever is not a date is passed over, so no damage costs more than its own line.
    fn read(file: &str) -> Self {
        let days = text::words(file).filter_map(|word| word.text.parse::<Day>().ok());
        Self(days.map(Day::number).collect())
    }

    /// The days running with a win. Today's may still come, so a streak up to yesterday is alive.
    pub(in crate::shell) fn streak(&self, today: Day) -> usize {
        let before = (0..today.number()).rev().take_while(|number| self.0.contains(number)).count();
        before + usize::from(self.0.contains(&today.number()))
    }

    pub(in crate::shell) fn longest_streak(&self) -> usize {
        let numbers = Vec::from_iter(self.0.iter().copied());
        numbers.chunk_by(|day, next| day + 1 == *next).map(<[u64]>::len).max().unwrap_or(0)
    }
}

impl SaveStore {
    /// As they were last [loaded](Self::load_won_days).
    pub(in crate::shell) fn won_days(&self) -> &WonDays {
        &self.won_days
    }

    /// Returns the file's text.
    pub(in crate::shell) fn load_won_days(&mut self) -> Option<String> {
        self.flush();
        let file = self.load_with(DAYS_FILE, |text| Ok(text.to_owned()));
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
        if self.won_days.0.insert(day.number()) {
            self.write(DAYS_FILE, &format!("{}\n{day}\n", file.trim_end()));
        }
    }
}

fn best_file<G: Playable>() -> String {
    format!("daily/{}.record", G::NAME)
}
