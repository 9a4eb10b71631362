//! Why a stored text cannot be used.

use masmorra_core::{ParseError, RecordError};

pub(super) enum Rejection {
    Invalid(ParseError),
    InvalidRecord(RecordError),
    Newer,
    /// It is a whole record, so it may use a choice that a newer release has added to a setup.
    Unknown,
}
