//! What a spreadsheet adds to a world that it saves.

/// What a spreadsheet puts between cells.
pub(super) const SEPARATORS: [char; 2] = [',', ';'];

/// The text with spaces for a spreadsheet's separators and quotes, so that every word keeps its column.
pub(super) fn with_spaces(text: &str) -> String {
    text.replace(|letter| SEPARATORS.contains(&letter) || letter == '"', " ")
}
