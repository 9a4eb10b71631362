//! Why a program could not be graded at all.

use std::io;

use masmorra_process::io_cause;
use x11rb::errors::{ConnectError, ConnectionError, ReplyError};

pub(crate) type Result<T, E = GradeError> = std::result::Result<T, E>;

/// Why there is no sheet.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs)]
pub enum GradeError {
    #[error("cannot start {program}: {cause}")]
    CannotStart { program: String, cause: String },
    #[error(
        "the `play` and `leaks` checks need Linux; run them in a Linux virtual machine, a container or WSL, \
         or use `--checks maps`"
    )]
    NotLinux,
    #[error("{}", .0.advice())]
    NotInstalled(Tool),
    #[error("the X server failed: {0}")]
    Display(String),
    #[error("cannot play on your display: {0}")]
    OwnDisplay(String),
    #[error("cannot use a temporary folder for the maps: {}", io_cause(.0))]
    Scratch(io::Error),
    #[error("cannot watch the program: {}", io_cause(.0))]
    Watch(io::Error),
    /// The supervisor asked for it.
    #[error("stopped")]
    Stopped,
}

/// A program that some checks need.
#[derive(Clone, Copy, Debug, strum::AsRefStr)]
#[allow(missing_docs)]
pub enum Tool {
    Xvfb,
    #[strum(serialize = "valgrind")]
    Valgrind,
}

impl Tool {
    pub(crate) fn require(self) -> Result<()> {
        if !cfg!(target_os = "linux") {
            return Err(GradeError::NotLinux);
        }
        which::which(self.as_ref()).map_err(|_| GradeError::NotInstalled(self))?;
        Ok(())
    }

    fn advice(self) -> &'static str {
        match self {
            Self::Xvfb => {
                "the `play` and `leaks` checks need Xvfb, an X server with no screen; install it \
                 (`sudo apt install xvfb` on Debian or Ubuntu), or use `--checks maps`"
            }
            Self::Valgrind => {
                "the `leaks` check needs valgrind; install it (`sudo apt install valgrind` on Debian or \
                 Ubuntu), or use `--checks maps,play`"
            }
        }
    }
}

impl From<ConnectError> for GradeError {
    fn from(error: ConnectError) -> Self {
        Self::Display(error.to_string())
    }
}

impl From<ConnectionError> for GradeError {
    fn from(error: ConnectionError) -> Self {
        Self::Display(error.to_string())
    }
}

impl From<ReplyError> for GradeError {
    fn from(error: ReplyError) -> Self {
        Self::Display(error.to_string())
    }
}
