//! One cell of a grid, as it is written.

use crate::Contents;

/// The ways to write an empty cell.
pub(super) const EMPTY_MARKS: [&str; 3] = [".", "-", "_"];

/// Other programs mark the agent, who starts at the entrance.
pub(super) fn is_entrance(text: &str) -> bool {
    matches!(text, "E" | "e" | "A" | "a")
}

pub(super) fn is_cell(text: &str) -> bool {
    contents(text).is_some()
}

/// What the cell holds, if the text is a cell. A spreadsheet leaves an empty one with no text.
pub(super) fn contents(text: &str) -> Option<Contents> {
    let mut contents = Contents::empty();
    if is_entrance(text) || EMPTY_MARKS.contains(&text) {
        return Some(contents);
    }
    for letter in text.chars() {
        let kind = match letter.to_ascii_uppercase() {
            'P' => Contents::PIT,
            'W' => Contents::WUMPUS,
            'G' => Contents::GOLD,
            _ => return None,
        };
        if contents.contains(kind) {
            return None;
        }
        contents |= kind;
    }
    Some(contents)
}
