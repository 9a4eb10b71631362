//! Which format a line is in, and what a file may hold besides the world: a title above it, and comments.

use std::borrow::Cow;

use masmorra_core::text::{self, Line};

use super::{course, native};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Native,
    Irvine,
    Holder,
}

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

/// Whether the line is made of words, and so is not a world's line with a slip in it.
pub(super) fn is_prose(line: Line) -> bool {
    has_word(line) && format(line).is_none()
}

/// Whether the line is a row of cells, faults or none.
pub(super) fn is_row(line: Line) -> bool {
    format(line) == Some(Format::Native)
}

/// "Wumpus 2" is a title above a grid, but a faulty line among Holder's.
fn is_title(line: Line, next: Line) -> bool {
    has_word(line) && format(next).is_some() && format(line) != format(next)
}

/// Whether something in the line is too far from a cell to be a misspelt one.
fn has_word(line: Line) -> bool {
    let is_foreign = |letter: &char| letter.is_alphabetic() && !"EPWGepwg".contains(*letter);
    line.words().any(|word| word.text.chars().filter(is_foreign).count() >= 2)
}

/// The format that the line looks like, faults or none.
fn format(line: Line) -> Option<Format> {
    let words = || line.words().map(|word| word.text);
    let is_number = |word: &str| word.parse::<i32>().is_ok();
    let first = words().next()?;
    if is_number(first) {
        return Some(Format::Irvine);
    }
    // "Wumpus World" and "Gold rush" only begin with a keyword.
    if first.eq_ignore_ascii_case("size")
        || (course::is_holder_keyword(first) && words().nth(1).is_some_and(is_number))
    {
        return Some(Format::Holder);
    }
    let cells = words().filter(|word| native::is_cell(word)).count();
    let is_row = 2 * cells > words().count() || first == "E" || words().any(|word| word == ".");
    is_row.then_some(Format::Native)
}

fn without_comment(line: Line) -> Line {
    let text = line.text.split_once('#').map_or(line.text, |(before, _)| before);
    Line { text, ..line }
}
