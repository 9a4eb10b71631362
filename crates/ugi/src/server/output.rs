//! The engine's output, which two threads write.

use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};

pub(super) struct SharedOutput<'a>(Mutex<&'a mut (dyn Write + Send)>);

impl<'a> SharedOutput<'a> {
    pub(super) fn new(output: &'a mut (dyn Write + Send)) -> Self {
        Self(Mutex::new(output))
    }

    /// Writes and flushes a whole line, which the other thread cannot break into.
    pub(super) fn write_line(&self, line: &str) -> io::Result<()> {
        let mut output = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        output.write_all(format!("{line}\n").as_bytes())?;
        output.flush()
    }
}
