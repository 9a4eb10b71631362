//! The operator's log.

use std::fmt::Display;
use std::io::{self, Write};

/// Tells the operator. A log that cannot be written, as on a full disk, must not stop the server.
pub(crate) fn log(message: impl Display) {
    writeln!(io::stderr(), "{message}").ok();
}
