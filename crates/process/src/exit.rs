//! How a program ended, or why it never started.

use std::process::ExitStatus;
use std::{fmt, io};

/// The system's reason for an error, as a clause and without its number.
pub fn io_cause(error: &std::io::Error) -> String {
    let message = error.to_string();
    let reason = message.split(" (os error").next().unwrap_or_default().trim_end_matches('.');
    let mut characters = reason.chars();
    match characters.next() {
        Some(first) => first.to_lowercase().chain(characters).collect(),
        None => String::new(),
    }
}

/// How a program ended by itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Exit {
    /// It exited with this status.
    Status(i32),
    /// The signal of this name ended it.
    Signal(String),
}

/// Displays as what the program did: "exited with status 1".
impl fmt::Display for Exit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Status(status) => write!(f, "exited with status {status}"),
            Self::Signal(signal) => write!(f, "was ended by {signal}"),
        }
    }
}

/// Why a shell command never ran.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    /// The shell itself could not be started.
    #[error("{}", io_cause(.0))]
    Spawn(io::Error),
    /// The file is there, but is no program or lacks the permission.
    #[error("the shell may not execute it")]
    NotExecutable,
    /// There is no such command.
    #[error("the shell did not find it")]
    NotFound,
}

impl Exit {
    /// Whether a signal ended the program.
    pub fn is_crash(&self) -> bool {
        matches!(self, Self::Signal(_))
    }

    /// What the status means if it is a shell's own, which starts even when its command cannot. A program may use
    /// the same statuses, so ask only if it has never answered.
    pub fn start_error(&self) -> Option<StartError> {
        match self {
            Self::Status(126) => Some(StartError::NotExecutable),
            // The second is cmd's, and that of the `python` which Windows has in place of Python.
            Self::Status(127 | 9009) => Some(StartError::NotFound),
            _ => None,
        }
    }

    /// Whether it is anything but the status of success.
    pub(crate) fn is_failure(&self) -> bool {
        *self != Self::Status(0)
    }
}

impl From<ExitStatus> for Exit {
    fn from(status: ExitStatus) -> Self {
        #[cfg(unix)]
        if let Some(signal) = fatal_signal(status) {
            return match signal_hook::low_level::signal_name(signal) {
                Some(name) => Self::Signal(name.to_owned()),
                None => Self::Signal(format!("signal {signal}")),
            };
        }
        Self::Status(status.code().unwrap_or(-1))
    }
}

#[cfg(unix)]
fn fatal_signal(status: ExitStatus) -> Option<i32> {
    use std::os::unix::process::ExitStatusExt;

    use signal_hook::consts::{SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV};

    if let Some(signal) = status.signal() {
        return Some(signal);
    }
    // A shell script around the program passes its crash on as 128 plus the signal.
    let signal = status.code()? - 128;
    [SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV].contains(&signal).then_some(signal)
}
