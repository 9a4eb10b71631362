//! Telling the formats apart, and from text that is in none of them.

use masmorra_core::text::{self, Line};

use super::spreadsheet::{SEPARATORS, with_spaces};
use super::{cell, course};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    Native,
    Irvine,
    Holder,
}

impl Format {
    /// The format that the line looks like, faults or none.
    pub(super) fn of_line(line: Line) -> Option<Self> {
        let spaced = with_spaces(line.text);
        let words = || spaced.split_whitespace();
        let Some(first) = words().next() else {
            return line.text.contains(SEPARATORS).then_some(Self::Native);
        };
        if is_number(first) {
            return Some(Self::Irvine);
        }
        // "Wumpus World" and "Gold rush" only begin with a keyword.
        if first.eq_ignore_ascii_case("size")
            || (course::is_holder_keyword(first) && words().nth(1).is_some_and(is_number))
        {
            return Some(Self::Holder);
        }
        if words().count() == 1 && first.split_inclusive(|_| true).all(cell::is_cell) {
            return Some(Self::Native);
        }
        let cells = words().filter(|word| cell::is_cell(word)).count();
        let is_row = 2 * cells > words().count() || first == "E" || words().any(|word| word == ".");
        is_row.then_some(Self::Native)
    }

    /// The format to read a world in, by its first line. `None` if that is made of words.
    pub(super) fn of_world(first_line: Line) -> Option<Self> {
        let begins_as_number = |letter: char| letter.is_ascii_digit();
        match Self::of_line(first_line) {
            None if has_word(first_line) => None,
            None if first_line.text.trim_start().starts_with(begins_as_number) => Some(Self::Irvine),
            format => format.or(Some(Self::Native)),
        }
    }

    /// Whether a text that fails to read is in this format all the same: at least half of its lines look so.
    pub(super) fn is_meant_by(self, text: &str) -> bool {
        let lines = || text::lines(text).filter(|line| !line.is_blank());
        let line_count = lines().count();
        let looks_so = |line: &Line| match self {
            Self::Native if line.text.chars().all(|letter| "AEPWGaepwg.-_ \t".contains(letter)) => true,
            Self::Holder => {
                with_spaces(line.text).split_whitespace().next().is_some_and(course::is_holder_keyword)
            }
            // Longer lines of numbers are some other program's grid.
            Self::Irvine if line_count > 1 && with_spaces(line.text).split_whitespace().count() > 2 => false,
            _ => Self::of_line(*line) == Some(self),
        };
        2 * lines().filter(looks_so).count() >= line_count
    }
}

/// Whether something in the line is too far from a cell to be a misspelt one.
pub(super) fn has_word(line: Line) -> bool {
    let is_foreign = |letter: &char| letter.is_alphabetic() && !"EPWGepwg".contains(*letter);
    with_spaces(line.text).split_whitespace().any(|word| word.chars().filter(is_foreign).count() >= 2)
}

fn is_number(word: &str) -> bool {
    word.parse::<i32>().is_ok()
}
