//! The ways in which a command fails, and the exit status of each.

use std::io;
use std::path::Path;

use masmorra_core::ParseError;
use masmorra_core::text::printable;
pub(crate) use masmorra_process::io_cause;

pub(crate) type Result<T = ()> = std::result::Result<T, Failure>;

#[derive(Debug)]
pub(crate) enum Failure {
    /// The input was judged and failed.
    Rejected(String),
    /// The input failed, and the results have already said why.
    Reported,
    /// The call itself was wrong, or cannot be carried out here.
    Usage(String),
    /// Whatever was reading the results has stopped.
    PipeClosed,
}

impl Failure {
    pub(crate) fn usage(cause: impl ToString) -> Self {
        Self::Usage(cause.to_string())
    }

    /// A fault in a file, in the form that editors can jump to.
    pub(crate) fn in_file(path: &Path, error: &ParseError) -> Self {
        let path = printable(&path.to_string_lossy());
        Self::Rejected(format!("{path}:{}:{}: {}", error.line, error.column, error.cause))
    }

    /// A fault in the value of an option.
    pub(crate) fn in_option(option: &str, error: &ParseError) -> Self {
        let line = if error.line > 1 { format!("line {}, ", error.line) } else { String::new() };
        Self::Rejected(format!("{option}, {line}column {}: {}", error.column, error.cause))
    }

    pub(crate) fn unreadable(path: &Path, error: &io::Error) -> Self {
        Self::Rejected(format!("cannot read {}: {}", printable(&path.to_string_lossy()), io_cause(error)))
    }

    pub(crate) fn input(error: io::Error) -> Self {
        Self::Rejected(format!("cannot read standard input: {}", io_cause(&error)))
    }

    pub(crate) fn thread(error: io::Error) -> Self {
        Self::Usage(format!("cannot start a thread: {}", io_cause(&error)))
    }

    pub(crate) fn output(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::PipeClosed,
            _ => Self::Usage(format!("cannot write the results: {}", io_cause(&error))),
        }
    }

    /// What is to be said of it, unless that has been said or nobody is listening.
    pub(crate) fn message(&self) -> Option<&str> {
        match self {
            Self::Rejected(message) | Self::Usage(message) => Some(message),
            Self::Reported | Self::PipeClosed => None,
        }
    }

    pub(crate) fn exit_status(&self) -> u8 {
        match self {
            Self::Rejected(_) | Self::Reported => 1,
            Self::Usage(_) => 2,
            // What a shell reports for a program that a closed pipe has stopped.
            Self::PipeClosed => 141,
        }
    }
}
