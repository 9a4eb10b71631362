//! What a student's program did wrong with one map.

use masmorra_core::text::{printable, quoted};
use masmorra_referee::process::{Exit, Trial};
use masmorra_solong::Sample;
use serde::Serialize;

/// Displays as the word that scripts see.
#[derive(Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum FaultKind {
    WronglyAccepted,
    WronglyRefused,
    Crash,
    NoErrorLine,
}

pub(super) struct MapFault<'a> {
    pub(super) sample: &'a Sample,
    pub(super) kind: FaultKind,
    message: String,
    /// The first lines that the program printed.
    output: Vec<String>,
}

#[derive(Serialize)]
pub(super) struct MapFaultJson<'a> {
    map: &'a str,
    code: Option<&'static str>,
    fault: String,
    message: &'a str,
    output: Vec<String>,
}

impl<'a> MapFault<'a> {
    /// `None` if the program did right: it kept running on a valid map, or printed `Error` and exited on another.
    pub(super) fn find(sample: &'a Sample, trial: Trial) -> Option<Self> {
        let is_valid = sample.fault.is_none();
        let (kind, message) = match &trial.exit {
            None if is_valid => return None,
            None if trial.printed_error() => {
                (FaultKind::WronglyAccepted, "it printed `Error`, but kept running".to_owned())
            }
            None => (FaultKind::WronglyAccepted, "it kept running on an invalid map".to_owned()),
            Some(Exit::Signal(signal)) => (FaultKind::Crash, format!("it was ended by {signal}")),
            Some(Exit::Status(status)) if is_valid => {
                (FaultKind::WronglyRefused, format!("it exited with status {status} on a valid map"))
            }
            Some(Exit::Status(_)) if trial.printed_error() => return None,
            Some(Exit::Status(status)) => (
                FaultKind::NoErrorLine,
                format!("it exited with status {status}, but no line was just `Error`"),
            ),
        };
        Some(Self { sample, kind, message, output: trial.lines })
    }

    pub(super) fn to_text(&self) -> String {
        let mut text = format!("{}: {}: {}", self.kind, self.sample.path, self.message);
        for line in &self.output {
            text += &format!("\n    it said {}", quoted(line));
        }
        text
    }

    pub(super) fn to_json(&self) -> MapFaultJson<'_> {
        MapFaultJson {
            map: &self.sample.path,
            code: self.sample.fault.map(|code| code.name()),
            fault: self.kind.to_string(),
            message: &self.message,
            output: self.output.iter().map(|line| printable(line)).collect(),
        }
    }
}
