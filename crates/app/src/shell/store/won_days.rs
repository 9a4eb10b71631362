//! The days on which a daily game was won, and the streaks that they make.

use std::collections::BTreeSet;

use masmorra_core::text;

use crate::shell::Day;

/// The numbers of the days on which a daily game was won.
#[derive(Default)]
pub(in crate::shell) struct WonDays(BTreeSet<u64>);

impl WonDays {
    /// Whatever is not a date is passed over, so no damage costs more than its own line.
    pub(super) fn read(file: &str) -> Self {
        let days = text::words(file).filter_map(|word| word.text.parse::<Day>().ok());
        Self(days.map(Day::number).collect())
    }

    /// Says whether the day is new.
    pub(super) fn insert(&mut self, day: Day) -> bool {
        self.0.insert(day.number())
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
