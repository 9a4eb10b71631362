//! Why a record's text cannot be loaded.

use crate::UnknownAction;
use crate::text::{Line, ParseError, Word, quoted};

/// A fault in a record, with its place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {cause}")]
pub struct RecordError {
    /// The line, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
    /// What is wrong.
    pub cause: RecordFault,
}

/// What is wrong with a record. `Display` says it in English.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum RecordFault {
    #[error("this is not a record: it should begin `masmorra record 1`")]
    NotARecord,
    #[error("{what} {found} needs a newer masmorra; this one reads {known}")]
    NewerVersion { what: &'static str, found: u32, known: u32 },
    #[error("{} is no {what}; this masmorra reads {known}", quoted(.found))]
    UnknownVersion { what: &'static str, found: String, known: u32 },
    #[error("this is a record of {}, not of {expected}", quoted(.found))]
    OtherGame { found: String, expected: &'static str },
    #[error("expected a line that begins with `{keyword}`")]
    MissingLine { keyword: &'static str },
    #[error("a record holds at most {max} notes")]
    TooManyNotes { max: usize },
    #[error("the record is cut short: it has no `{keyword}` line")]
    CutShort { keyword: &'static str },
    /// The game refuses the setup, in these words.
    #[error("{0}")]
    InvalidSetup(String),
    #[error("{error}")]
    UnknownAction { word: String, error: UnknownAction },
    #[error("{} is not allowed: {refusal}", quoted(.word))]
    RefusedAction { word: String, refusal: String },
    #[error("nothing may follow the `end` line")]
    TextAfterEnd,
}

impl RecordFault {
    pub(crate) fn at(self, word: Word) -> RecordError {
        RecordError { line: word.line, column: word.column, cause: self }
    }

    pub(crate) fn in_line(self, line: Line) -> RecordError {
        let column = line.words().next().map_or(1, |word| word.column);
        RecordError { line: line.number, column, cause: self }
    }

    pub(crate) fn at_start_of(self, line: usize) -> RecordError {
        RecordError { line, column: 1, cause: self }
    }
}

impl From<RecordError> for ParseError {
    fn from(error: RecordError) -> Self {
        Self::new(error.line, error.column, error.cause)
    }
}
