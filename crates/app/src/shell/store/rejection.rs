//! Why a stored text cannot be used.

use masmorra_core::ParseError;

pub(super) enum Rejection {
    Invalid(ParseError),
    Newer,
    /// It is a whole record, so it may use a choice that a newer release has added to a setup.
    Unknown,
}
