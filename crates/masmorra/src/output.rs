//! Printing that cannot panic, and progress bars.

use std::path::Path;

use indicatif::{ProgressBar, ProgressStyle};
use masmorra_core::text::printable;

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

/// A path that is safe to print.
pub(crate) fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// A count with its noun, which takes an `s` in the plural.
pub(crate) fn counted<N: std::fmt::Display>(count: N, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// A bar that shows only on a terminal, and vanishes when it is dropped.
pub(crate) fn progress_bar(length: u64, doing: &'static str) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{prefix} {wide_bar} {pos}/{len} {msg}").expect("a valid template");
    ProgressBar::new(length)
        .with_style(style)
        .with_prefix(doing)
        .with_finish(indicatif::ProgressFinish::AndClear)
}

/// The same for work of unknown length.
pub(crate) fn spinner(doing: &'static str) -> ProgressBar {
    ProgressBar::new_spinner().with_message(doing).with_finish(indicatif::ProgressFinish::AndClear)
}
