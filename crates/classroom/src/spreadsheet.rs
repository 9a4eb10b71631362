//! CSV in which users' text stays text.

use std::io::Write;

/// A CSV writer that quotes semicolons, at which spreadsheets split in many countries. It does so for its comment
/// character, and writes no comments.
pub fn writer<W: Write>(out: W) -> csv::Writer<W> {
    csv::WriterBuilder::new().comment(Some(b';')).from_writer(out)
}

/// Adds the apostrophe that keeps a spreadsheet from running printable text as a formula.
pub fn escape_formula(mut text: String) -> String {
    if text.trim_start().starts_with(['=', '+', '-', '@']) {
        text.insert(0, '\'');
    }
    text
}
