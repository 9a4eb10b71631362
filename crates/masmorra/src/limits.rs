//! Options for how long a command may work, and on how many threads.

use std::num::NonZero;
use std::ops::RangeInclusive;
use std::time::Duration;

use clap::builder::TypedValueParser;

const MAX_THREADS: i64 = 256;
/// The range of an option in seconds, unless it has a narrower one.
pub(crate) const ANY_SECONDS: RangeInclusive<f64> = 0.0..=1e7;

#[derive(clap::Args)]
pub(crate) struct ThreadsArg {
    /// How many threads to use, up to 256 [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MAX_THREADS))]
    threads: Option<u16>,
}

impl ThreadsArg {
    pub(crate) fn get(&self) -> usize {
        match self.threads {
            Some(threads) => threads.into(),
            None => std::thread::available_parallelism().map_or(1, NonZero::get),
        }
    }
}

/// The parser of a number of seconds, which may have a fraction.
pub(crate) fn seconds(range: RangeInclusive<f64>) -> impl TypedValueParser<Value = Duration> {
    move |text: &str| match text.parse() {
        Ok(seconds) if range.contains(&seconds) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(format!("give a number of seconds from {} to {}, such as 2.5", range.start(), range.end())),
    }
}
