//! What can go wrong with stored files, and how the player is told.

use std::io;

use masmorra_core::text::printable;
use masmorra_core::{ParseError, RecordError};

use super::settings::OddLine;
use crate::shell::{Texts, record_faults};

/// A warning must fit the message's two rows.
const MAX_WARNING_CHARS: usize = 130;

/// Something that may cost the player their work.
pub(in crate::shell) enum StorageError {
    NotSaved(io::Error),
    Damaged { place: String, damage: Damage, moved_to: Option<String> },
}

pub(in crate::shell) enum Damage {
    Unreadable(io::Error),
    Invalid(ParseError),
    InvalidRecord(RecordError),
}

/// Something that is passed over, and left as it is.
pub(super) enum StorageWarning {
    /// The file of this name is from a newer release.
    Newer(String),
    /// The record of this name is whole, but holds something that this release does not know.
    Unknown(String),
    OddSetting(OddLine),
    /// The game in play is too large to be saved.
    LargeGame,
}

impl StorageError {
    pub(in crate::shell) fn sentences(&self, texts: &Texts) -> Vec<String> {
        match self {
            Self::NotSaved(error) => vec![
                say!(texts, "storage-not-saved", cause = io_cause(error, texts)),
                say!(texts, "storage-play-on"),
            ],
            Self::Damaged { place, damage, moved_to } => {
                let problem = match damage {
                    Damage::Unreadable(error) => {
                        say!(texts, "storage-unreadable", cause = io_cause(error, texts))
                    }
                    Damage::Invalid(error) => {
                        say!(texts, "storage-damaged", line = error.line, cause = error.cause.as_str())
                    }
                    Damage::InvalidRecord(error) => {
                        let cause = record_faults::cause(&error.cause, texts);
                        say!(texts, "storage-damaged-record", line = error.line, cause = cause)
                    }
                };
                let remedy = match moved_to {
                    Some(name) => say!(texts, "storage-set-aside", name = name.as_str()),
                    None => say!(texts, "storage-left-alone"),
                };
                vec![place.clone(), problem, remedy]
            }
        }
    }
}

impl StorageWarning {
    pub(super) fn sentence(&self, texts: &Texts) -> String {
        let sentence = match self {
            Self::Newer(name) => say!(texts, "storage-newer", name = name.as_str()),
            Self::Unknown(name) => say!(texts, "storage-unknown", name = name.as_str()),
            Self::LargeGame => say!(texts, "storage-large-game"),
            Self::OddSetting(OddLine::UnknownKey { line, key }) => {
                say!(texts, "setting-unknown", line = *line, key = key.as_str())
            }
            Self::OddSetting(OddLine::InvalidValue { line, cause }) => {
                say!(texts, "setting-invalid", line = *line, cause = cause.as_str())
            }
        };
        printable(&sentence).chars().take(MAX_WARNING_CHARS).collect()
    }
}

/// The usual causes in the player's language, and any other in the system's words.
pub(crate) fn io_cause(error: &io::Error, texts: &Texts) -> String {
    use io::ErrorKind::*;
    match error.kind() {
        StorageFull | QuotaExceeded => say!(texts, "cause-full"),
        PermissionDenied | ReadOnlyFilesystem => say!(texts, "cause-denied"),
        FileTooLarge => say!(texts, "cause-too-large"),
        _ => error.to_string().split(" (os error").next().unwrap_or_default().to_owned(),
    }
}
