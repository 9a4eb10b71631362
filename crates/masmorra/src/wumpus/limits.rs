//! The options that limit somebody's agent.

use std::time::Duration;

use clap::builder::TypedValueParser;
use masmorra_process::Echo;
use masmorra_submission::ProgramOptions;

use super::rules::ResolvedRules;
use crate::interrupt;
use crate::limits::{ANY_SECONDS, seconds};

#[derive(clap::Args)]
pub(crate) struct ProgramLimits {
    /// How long a program may take over each answer
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = some_seconds())]
    timeout: Duration,
}

#[derive(clap::Args)]
pub(crate) struct TriesArg {
    /// Play each world N times in a row, to a program that keeps its memory; the mean counts
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=1000))]
    pub(super) tries: u32,
}

impl ProgramLimits {
    /// `echo` is given the program's own output.
    pub(super) fn options(&self, rules: ResolvedRules, echo: Option<Echo>) -> ProgramOptions {
        ProgramOptions {
            timeout: self.timeout,
            echo,
            is_live: false,
            keeps_own_scoring: rules.keeps_own_scorings,
            stop: interrupt::requested,
        }
    }
}

/// The parser of a time for a program.
pub(super) fn some_seconds() -> impl TypedValueParser<Value = Duration> {
    seconds(ANY_SECONDS)
        .try_map(|time| if time.is_zero() { Err("no program answers in no time") } else { Ok(time) })
}
