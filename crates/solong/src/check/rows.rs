//! Which lines of a file are the map's rows.

use masmorra_core::text::{self, Line};

use super::alphabet::Alphabet;
use super::problem::Place;

/// A line without the spaces and tabs around it.
#[derive(Clone, Copy)]
pub(super) struct MapRow<'a> {
    pub(super) line: usize,
    pub(super) letters: &'a str,
    pub(super) indent: usize,
    pub(super) trailing: usize,
}

impl<'a> MapRow<'a> {
    pub(super) fn new(line: Line<'a>, alphabet: &Alphabet) -> Self {
        let is_padding = |letter| alphabet.is_padding(letter);
        let unindented = line.text.trim_start_matches(is_padding);
        let letters = unindented.trim_end_matches(is_padding);
        let indent = line.text.len() - unindented.len();
        let trailing = unindented.len() - letters.len();
        Self { line: line.number, letters, indent, trailing }
    }

    pub(super) fn is_blank(self) -> bool {
        self.letters.is_empty()
    }

    /// The place in the file of `length` cells from column `x` of the map.
    pub(super) fn place(self, x: usize, length: usize) -> Place {
        Place { line: self.line, column: self.indent + x + 1, length }
    }
}

/// The lines that are not blank.
pub(super) fn rows<'a>(text: &'a str, alphabet: &Alphabet) -> impl Iterator<Item = MapRow<'a>> + Clone {
    text::lines(text).map(|line| MapRow::new(line, alphabet)).filter(|row| !row.is_blank())
}
