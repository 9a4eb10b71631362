//! What a file may hold besides the world: a title above it, and comments.

use std::borrow::Cow;

use masmorra_core::text::{self, Line};

use super::format::{Format, has_word};

/// The text with its title and its `#` comments left out. Everything else keeps its line and column.
pub(super) fn without_title_and_comments(text: &str) -> Cow<'_, str> {
    let lines = text::lines(text).map(without_comment);
    let mut filled = lines.clone().filter(|line| !line.is_blank());
    let title = match (filled.next(), filled.next()) {
        (Some(first), Some(second)) if is_title(first, second) => Some(first.number),
        _ => None,
    };
    if title.is_none() && !text.contains('#') {
        return Cow::Borrowed(text);
    }
    let kept: Vec<&str> = lines.map(|line| if title == Some(line.number) { "" } else { line.text }).collect();
    Cow::Owned(kept.join("\n"))
}

/// "Wumpus 2" is a title above a grid, but a faulty line among Holder's.
fn is_title(line: Line, next: Line) -> bool {
    let format = Format::of_line(next);
    // Excel reads a file's separator from such a line.
    let is_text = has_word(line) || line.text.starts_with("sep=");
    is_text && format.is_some() && Format::of_line(line) != format
}

fn without_comment(line: Line) -> Line {
    let text = line.text.split_once('#').map_or(line.text, |(before, _)| before);
    // A spreadsheet quotes a comment that has a comma.
    Line { text: if text == "\"" { "" } else { text }, ..line }
}
