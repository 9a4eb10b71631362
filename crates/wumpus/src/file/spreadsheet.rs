//! What a spreadsheet adds to a world that it saves.

use masmorra_core::text::Line;

/// What a spreadsheet puts between cells.
pub(super) const SEPARATORS: [char; 2] = [',', ';'];

/// The text with spaces for a spreadsheet's separators and quotes, so that every word keeps its column.
pub(super) fn with_spaces(text: &str) -> String {
    text.replace(|letter| SEPARATORS.contains(&letter) || letter == '"', " ")
}

/// Whether the line holds only separators, quotes and white space.
pub(super) fn is_empty_row(line: Line) -> bool {
    line.text.chars().all(|letter| letter.is_whitespace() || SEPARATORS.contains(&letter) || letter == '"')
}
