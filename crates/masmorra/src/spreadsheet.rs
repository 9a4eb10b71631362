//! CSV in which users' text stays text.

use std::io::Write;

/// In many countries spreadsheets split at semicolons. The writer quotes any field that holds its comment
/// character, and writes no comments.
pub(crate) fn writer<W: Write>(out: W) -> csv::Writer<W> {
    csv::WriterBuilder::new().comment(Some(b';')).from_writer(out)
}

/// Adds the apostrophe that keeps a spreadsheet from running printable text as a formula.
pub(crate) fn escape_formula(mut text: String) -> String {
    if text.trim_start().starts_with(['=', '+', '-', '@']) {
        text.insert(0, '\'');
    }
    text
}
