//! What is kept of one run of a student's `so_long`.

use super::exit::Exit;
use crate::lines::{LineBuffer, MAX_LINE_LENGTH};

/// The line with which the assignment has a program refuse a map.
const ERROR_LINE: &str = "Error";
const LINES_KEPT_PER_STREAM: usize = 3;

/// How a run ended, and the start of what it printed.
#[derive(Clone, Debug)]
pub struct Trial {
    /// `None` if it was still running.
    pub exit: Option<Exit>,
    /// The first lines of each stream, and its first `Error`, without colours. They may not be printable.
    pub lines: Vec<String>,
}

impl Trial {
    /// Whether any line, on either stream, was just `Error`.
    pub fn printed_error(&self) -> bool {
        self.lines.iter().any(|line| line == ERROR_LINE)
    }

    /// Whether a signal ended the program.
    pub fn crashed(&self) -> bool {
        self.exit.as_ref().is_some_and(Exit::is_crash)
    }
}

/// Picks from one stream the lines that a [`Trial`] keeps.
pub(super) struct LinePicker {
    buffer: LineBuffer,
    kept: usize,
    has_error_line: bool,
}

impl LinePicker {
    pub(super) fn new() -> Self {
        Self { buffer: LineBuffer::new(MAX_LINE_LENGTH), kept: 0, has_error_line: false }
    }

    /// The lines to keep among those that `bytes` complete.
    pub(super) fn push(&mut self, bytes: &[u8]) -> Vec<String> {
        self.buffer.push(bytes);
        let mut picked = Vec::new();
        while let Some(line) = self.buffer.next_line() {
            picked.extend(self.pick(&line.text));
        }
        picked
    }

    /// A last line with no ending, if it is one to keep.
    pub(super) fn finish(mut self) -> Option<String> {
        let rest = self.buffer.next_line_or_rest()?;
        self.pick(&rest.text)
    }

    fn pick(&mut self, line: &str) -> Option<String> {
        let has_room = self.kept < LINES_KEPT_PER_STREAM;
        let may_be_first_error = !self.has_error_line && line.contains(ERROR_LINE);
        if !has_room && !may_be_first_error {
            return None;
        }
        let uncoloured = anstream::adapter::strip_str(line).to_string();
        let text = uncoloured.trim();
        if text == ERROR_LINE {
            self.has_error_line = true;
        } else if text.is_empty() || !has_room {
            return None;
        }
        self.kept += 1;
        Some(text.to_owned())
    }
}
