//! Why a program could not be graded at all.

use std::io;

use masmorra_process::{ConfineError, io_cause};
use x11rb::errors::{ConnectError, ConnectionError, ReplyError};

pub(crate) type Result<T, E = GradeError> = std::result::Result<T, E>;

/// Why there is no sheet.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs)]
pub enum GradeError {
    #[error("cannot start {program}: {cause}")]
    CannotStart { program: String, cause: String },
    #[error("cannot check `{group}`: {cause}")]
    CannotCheck { group: &'static str, cause: Box<GradeError> },
    #[error("a built program has no sources to judge; give the project's folder")]
    NoSources,
    #[error("there is no Makefile in {0}; give the project's folder, or a built program")]
    NoProject(String),
    #[error("{0} holds the sources of neither MiniLibX nor MLX42")]
    NoLibrary(String),
    #[error("cannot copy {path}: {cause}")]
    CannotCopy { path: String, cause: String },
    #[error(
        "cannot confine the project: {0}. Work that you trust, such as your own, can run with --unconfined"
    )]
    Confine(#[from] ConfineError),
    #[error("this needs Linux; run masmorra in a Linux virtual machine, a container or WSL")]
    NotLinux,
    #[error("{}", .0.advice())]
    NotInstalled(Tool),
    #[error("the X server failed: {0}")]
    Display(String),
    #[error("cannot play on your display: {0}")]
    OwnDisplay(String),
    #[error("cannot use a temporary folder: {}", io_cause(.0))]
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
    #[strum(serialize = "make")]
    Make,
    #[strum(serialize = "cc")]
    Compiler,
    #[strum(serialize = "norminette")]
    Norminette,
}

impl Tool {
    pub(crate) fn require(self) -> Result<()> {
        if matches!(self, Self::Xvfb | Self::Valgrind) && !cfg!(target_os = "linux") {
            return Err(GradeError::NotLinux);
        }
        which::which(self.as_ref()).map_err(|_| GradeError::NotInstalled(self))?;
        Ok(())
    }

    fn advice(self) -> &'static str {
        match self {
            Self::Xvfb => {
                "the game's runs need Xvfb, an X server with no screen; install it (`sudo apt install xvfb` on \
                 Debian or Ubuntu; without sudo, `apt-get download xvfb && dpkg -x xvfb_*.deb ~/xvfb && export \
                 PATH=~/xvfb/usr/bin:$PATH`), or add `--display own` to play on your own screen"
            }
            Self::Valgrind => {
                "the search for leaks needs valgrind; install it (`sudo apt install valgrind` on Debian or Ubuntu)"
            }
            Self::Make | Self::Compiler => {
                "building a project needs `make` and `cc`; install them (`sudo apt install build-essential` on \
                 Debian or Ubuntu), or give a built program"
            }
            Self::Norminette => "norminette is not installed; `pipx install norminette` gets it",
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
