//! The options that limit somebody's agent.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::TypedValueParser;
use masmorra_process::{ConfineOptions, Echo};
use masmorra_submission::ProgramOptions;

use super::rules::ResolvedRules;
use crate::failure::Failure;
use crate::interrupt;
use crate::limits::{ANY_SECONDS, seconds};

const MEMORY_MEBIBYTES: RangeInclusive<f64> = 32.0..=1024.0 * 1024.0;

#[derive(clap::Args)]
pub(crate) struct ProgramLimits {
    /// How long a program may take over each answer
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = some_seconds())]
    timeout: Duration,
    /// The memory that a submission may use, in MiB or with a unit, such as 512M or 2G
    #[arg(long, value_name = "SIZE", default_value = "1G", value_parser = parse_mebibytes)]
    memory: u64,
    /// Run submissions with all your rights, and no bound on memory; for work that you trust
    #[arg(long, conflicts_with = "memory")]
    unconfined: bool,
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
            confinement: self.confinement(Vec::new(), false),
            stop: interrupt::requested,
        }
    }

    /// How submissions are confined, unless the user has said that they are not.
    pub(super) fn confinement(
        &self,
        secrets: Vec<PathBuf>,
        has_secret_arguments: bool,
    ) -> Option<ConfineOptions> {
        (!self.unconfined).then_some(ConfineOptions {
            max_mebibytes: self.memory,
            secrets,
            has_secret_arguments,
        })
    }
}

/// The refusal to run a submission that cannot be confined for this `cause`.
pub(super) fn unconfinable(cause: impl Display) -> Failure {
    Failure::Usage(format!(
        "cannot confine a submission: {cause}. Work that you trust, such as your own, can run with --unconfined"
    ))
}

fn parse_mebibytes(text: &str) -> Result<u64, String> {
    let text = text.to_ascii_lowercase();
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let scale = match unit {
        "" | "m" | "mb" | "mib" => 1.0,
        "g" | "gb" | "gib" => 1024.0,
        _ => f64::NAN,
    };
    match number.trim().parse::<f64>().map(|number| number * scale) {
        Ok(mebibytes) if MEMORY_MEBIBYTES.contains(&mebibytes) => Ok(mebibytes as u64),
        _ => Err("give a size from 32M to 1024G, such as 512M or 2G".to_owned()),
    }
}

/// The parser of a time for a program.
pub(super) fn some_seconds() -> impl TypedValueParser<Value = Duration> {
    seconds(ANY_SECONDS)
        .try_map(|time| if time.is_zero() { Err("no program answers in no time") } else { Ok(time) })
}
