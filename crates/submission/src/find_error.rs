//! Why no agent was found.

use std::io;
use std::path::{Path, PathBuf};

use masmorra_core::text::printable;
use masmorra_process::io_cause;

use crate::limits::{Limits, MAX_ARCHIVE_DEPTH, MAX_FOLDER_DEPTH};

/// Why a path gives no submission. Displays as what follows the path in a sentence.
#[derive(Debug, thiserror::Error)]
pub enum FindError {
    /// Nothing is an agent. These are the names of the files that there are.
    #[error("holds no agent{}", only(.0))]
    NoAgent(Vec<PathBuf>),
    /// The agent may be in this archive or notebook.
    #[error("has {}, which {cause}", shown(.0), cause = .1)]
    Unopened(PathBuf, UnpackError),
    /// The search was given up.
    #[error("holds more than {} files and folders", Limits::STUDENT.max_entries)]
    TooManyEntries,
    /// The system refused.
    #[error("cannot be read: {}", io_cause(.0))]
    Unreadable(#[from] io::Error),
}

/// Why an archive or a notebook was not opened. Displays as what follows its name in a sentence.
#[derive(Debug, thiserror::Error)]
pub enum UnpackError {
    /// It is of a kind that only another program opens.
    #[error("must be unpacked first, since only plain zip, tar and tar.gz are read")]
    Unsupported,
    /// It is not what its name says, for this reason.
    #[error("is damaged: {}", printable(.0))]
    Damaged(String),
    /// It is encrypted.
    #[error("needs a password")]
    Locked,
    /// It holds more than this number of MiB.
    #[error("holds more than {0} MiB")]
    TooLarge(u64),
    /// It holds more than this number of entries.
    #[error("holds more than {0} files and folders")]
    TooManyEntries(usize),
    /// Its folders lie too deep.
    #[error("has folders more than {MAX_FOLDER_DEPTH} deep")]
    TooDeep,
    /// It lies too deep in other archives.
    #[error("lies within {MAX_ARCHIVE_DEPTH} other archives")]
    TooNested,
    /// The stop condition came true.
    #[error("was not unpacked, since the command was stopped")]
    Stopped,
    /// The system refused.
    #[error("cannot be unpacked: {}", io_cause(.0))]
    System(#[from] io::Error),
}

impl FindError {
    /// Whether the same work could be read on another computer, or once the teacher has unpacked it.
    pub fn is_markers_lack(&self) -> bool {
        matches!(
            self,
            Self::Unreadable(_) | Self::Unopened(_, UnpackError::Unsupported | UnpackError::System(_))
        )
    }
}

fn only(files: &[PathBuf]) -> String {
    if files.is_empty() { String::new() } else { format!(", only {}", listed(files)) }
}

/// The first few of these paths, printable and with commas between them.
pub fn listed(files: &[PathBuf]) -> String {
    const MAX_LISTED: usize = 5;

    let names: Vec<String> = files.iter().take(MAX_LISTED).map(|file| shown(file)).collect();
    names.join(", ") + if files.len() > MAX_LISTED { ", ..." } else { "" }
}

pub(crate) fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
