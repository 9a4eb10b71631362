//! What is asked of a confinement, and why a system may not give it.

use std::io;
use std::path::PathBuf;

use masmorra_core::text::printable;

use crate::exit::io_cause;

/// What the user chooses about a confinement.
#[derive(Clone, Debug)]
pub struct ConfineOptions {
    /// The memory that a child may use, with all that it starts.
    pub max_mebibytes: u64,
    /// Files and folders that a child must not reach, even if they lie among the system's or a tool's. The home folder
    /// always counts as one.
    pub secrets: Vec<PathBuf>,
    /// Whether our own command line holds a secret.
    pub has_secret_arguments: bool,
}

/// A bound that a confined child has passed, for which it was killed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// The mebibytes of memory that it may use.
    Memory(u64),
    /// The mebibytes that it may add to its files, in all.
    FileBytes(u64),
    /// The files and folders that it may make.
    FileCount(u64),
    /// The processes and threads that it may have at once.
    Processes(u64),
}

/// Why programs cannot be confined here. Displays as a clause.
#[derive(Debug, thiserror::Error)]
pub enum ConfineError {
    /// The system lacks the means, as this clause says.
    #[error("{0}")]
    Unsupported(&'static str),
    /// Only file permissions could guard this secret, and they do not.
    #[error(
        "this system has no Landlock, and other users can reach {}; close it, or a folder above it, with `chmod 700`",
        printable(&.0.to_string_lossy())
    )]
    SecretExposed(PathBuf),
    /// The command line holds a secret, and nothing hides it.
    #[error("this system has no Landlock, so every program can read masmorra's arguments")]
    ArgumentsExposed,
    /// File permissions keep a confined child from this program or folder, which it needs.
    #[error(
        "this system has no Landlock, so a confined program runs as another user, who cannot reach {}",
        printable(&.0.to_string_lossy())
    )]
    OutOfReach(PathBuf),
    /// The system refused a step.
    #[error("{}", io_cause(.0))]
    System(#[from] io::Error),
}
