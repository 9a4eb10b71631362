//! The date, which the program around the app tells.

use std::fmt;
use std::rc::Rc;
use std::str::FromStr;
use std::time::Duration;

use chrono::{DateTime, Datelike, FixedOffset, NaiveDate, Timelike};
use masmorra_core::Rng;

/// Sets the days' seeds apart from those that people type.
const DAILY_SERIES: u64 = 0x6461_696c_7921;

const DAY_SECONDS: u32 = 24 * 60 * 60;
/// Timers stand still while a device sleeps, and its clock may be set, so the date is looked at this often.
const MAX_SECONDS_UNCHECKED: u32 = 60;

/// Tells the date and the time where the player is. The default knows neither.
#[derive(Clone, Default)]
pub struct Calendar(Option<Rc<dyn Fn() -> DateTime<FixedOffset>>>);

/// A date, written as `2027-01-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Day(NaiveDate);

impl Calendar {
    /// `now` is asked each time, since the machine may have slept or travelled.
    pub fn new(now: impl Fn() -> DateTime<FixedOffset> + 'static) -> Self {
        Self(Some(Rc::new(now)))
    }

    /// The seconds since 1970.
    pub(super) fn unix_time(&self) -> Option<u64> {
        self.now()?.timestamp().try_into().ok()
    }

    pub(super) fn today(&self) -> Option<Day> {
        Some(Day(self.now()?.date_naive()))
    }

    /// Whether a day's games still count: it is today or yesterday, or later still by another time zone's date.
    pub(super) fn still_counts(&self, day: Day) -> bool {
        self.today().is_some_and(|today| day.number() + 1 >= today.number())
    }

    /// How long it is until the date may have changed.
    pub(super) fn time_to_next_check(&self) -> Option<Duration> {
        let to_midnight = DAY_SECONDS - self.now()?.num_seconds_from_midnight();
        Some(Duration::from_secs(to_midnight.min(MAX_SECONDS_UNCHECKED).into()))
    }

    fn now(&self) -> Option<DateTime<FixedOffset>> {
        self.0.as_ref().map(|now| now())
    }
}

impl Day {
    /// One more each day.
    pub(crate) fn number(self) -> u64 {
        self.0.num_days_from_ce().unsigned_abs().into()
    }

    /// From 0 on Monday to 6 on Sunday.
    pub(crate) fn weekday(self) -> u32 {
        self.0.weekday().num_days_from_monday()
    }

    /// Scattered, because the game after a seed's takes the next number, and must not be tomorrow's.
    pub(crate) fn seed(self) -> u64 {
        Rng::stream(DAILY_SERIES, self.number()).below(1_000_000_000)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Day {
    type Err = chrono::ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}
