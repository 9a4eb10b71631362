//! What is kept of one run of a student's `so_long`.

use masmorra_process::Exit;

/// The line with which the assignment has a program refuse a map.
const ERROR_LINE: &str = "Error";
const LINES_KEPT_PER_STREAM: usize = 3;

/// How a run ended, and the start of what it printed.
#[derive(Clone, Debug)]
pub(crate) struct Trial {
    /// `None` if it was still running.
    pub(crate) exit: Option<Exit>,
    /// Whether its confinement ended it, for taking too much memory or the like.
    pub(crate) has_passed_bound: bool,
    /// Whether it was seen to draw in a window.
    pub(crate) has_drawn: bool,
    /// The first lines of each stream, and its first `Error`, without colours. They may not be printable.
    pub(crate) lines: Vec<String>,
}

impl Trial {
    /// Whether any line, on either stream, was just `Error`.
    pub(crate) fn printed_error(&self) -> bool {
        self.lines.iter().any(|line| line == ERROR_LINE)
    }

    /// Whether it printed anything besides `Error`.
    pub(crate) fn printed_message(&self) -> bool {
        self.lines.iter().any(|line| line != ERROR_LINE)
    }

    /// Whether Xlib ended the program because it asked for a font that this machine does not have.
    pub(crate) fn lacks_font(&self) -> bool {
        self.lines.iter().any(|line| line.contains("(X_OpenFont)"))
    }

    /// Whether a signal that it brought on itself ended the program.
    pub(crate) fn crashed(&self) -> bool {
        !self.has_passed_bound && self.exit.as_ref().is_some_and(Exit::is_crash)
    }
}

/// Picks from one stream the lines that a [`Trial`] keeps.
pub(crate) fn line_picker() -> impl FnMut(&str) -> bool + Clone + Send {
    let mut kept = 0;
    let mut has_error_line = false;
    move |line| {
        let is_first_error = line == ERROR_LINE && !has_error_line;
        let is_kept = is_first_error || (kept < LINES_KEPT_PER_STREAM && !line.is_empty());
        has_error_line |= is_first_error;
        kept += usize::from(is_kept);
        is_kept
    }
}
