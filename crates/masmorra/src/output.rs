//! Printing that cannot panic, and progress bars.

use std::path::Path;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
pub(crate) use masmorra_core::text::counted;
use masmorra_core::text::{is_unprintable, printable};

use crate::failure::{Failure, Result};
use crate::style::{ERROR, WARNING};

/// How often a spinner moves.
pub(crate) const TICK_INTERVAL: Duration = Duration::from_millis(100);

/// Prints a line of results. Unlike `println!`, it returns a failure when the pipe is closed or the disk full.
macro_rules! result {
    ($($format:tt)*) => {{
        use std::io::Write as _;
        writeln!(std::io::stdout().lock(), $($format)*).map_err($crate::failure::Failure::output)
    }};
}

/// Prints a line on standard error, in colour if that is a terminal. If it fails there is nobody to tell.
macro_rules! remark {
    ($($format:tt)*) => {{
        use std::io::Write as _;
        writeln!(anstream::stderr().lock(), $($format)*).ok();
    }};
}

/// Prints a warning on standard error.
pub(crate) fn warn(message: &str) {
    remark!("{WARNING}warning:{WARNING:#} {message}");
}

/// Prints a failure on standard error, and returns its exit status.
pub(crate) fn report_failure(failure: Failure) -> u8 {
    if let Some(message) = failure.message() {
        remark!("{ERROR}error:{ERROR:#} {message}");
    }
    failure.exit_status()
}

/// A path that is safe to print.
pub(crate) fn printable_path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// JSON on one line. It spells out the unprintable characters that JSON itself would let pass.
pub(crate) fn json_line(value: &serde_json::Value) -> String {
    let mut line = String::new();
    for letter in value.to_string().chars() {
        if is_unprintable(letter) {
            line += &format!("\\u{:04x}", u32::from(letter));
        } else {
            line.push(letter);
        }
    }
    line
}

pub(crate) fn print_json(value: &serde_json::Value) -> Result {
    result!("{}", json_line(value))
}

/// Lines to follow a message, each on a line of its own.
pub(crate) fn indented(lines: &[String]) -> String {
    lines.iter().map(|line| format!("\n    {line}")).collect()
}

/// A bar that shows only on a terminal, and vanishes when it is dropped.
pub(crate) fn progress_bar(length: u64, activity: &'static str) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{prefix} {wide_bar} {pos}/{len} {msg}").expect("a valid template");
    ProgressBar::new(length)
        .with_style(style)
        .with_prefix(activity)
        .with_finish(indicatif::ProgressFinish::AndClear)
}

/// Like [`progress_bar`], for work of unknown length.
pub(crate) fn spinner(activity: &'static str) -> ProgressBar {
    ProgressBar::new_spinner().with_message(activity).with_finish(indicatif::ProgressFinish::AndClear)
}
