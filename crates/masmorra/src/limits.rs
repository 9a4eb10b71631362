//! Options for how long a command may work, and on how many threads.

use std::num::NonZero;
use std::ops::RangeInclusive;
use std::time::Duration;

const MOST_THREADS: i64 = 256;
const LONGEST_SECONDS: f64 = 1e7;

#[derive(clap::Args)]
pub(crate) struct ThreadsArg {
    /// How many threads to use, up to 256 [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MOST_THREADS))]
    threads: Option<u16>,
}

impl ThreadsArg {
    pub(crate) fn get(&self) -> usize {
        self.threads.map_or_else(|| std::thread::available_parallelism().map_or(1, NonZero::get), usize::from)
    }
}

/// Parses a number of seconds, which may have a fraction.
pub(crate) fn seconds(text: &str) -> Result<Duration, String> {
    seconds_within(text, 0.0..=LONGEST_SECONDS)
}

pub(crate) fn seconds_within(text: &str, range: RangeInclusive<f64>) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| range.contains(seconds)).map(Duration::from_secs_f64);
    seconds.ok_or_else(|| {
        format!("give a number of seconds from {} to {}, such as 2.5", range.start(), range.end())
    })
}
