//! Which lines of a file are the map's rows.

use masmorra_core::text::{self, Line};

use super::problem::Place;

const PADDING: [char; 2] = [' ', '\t'];

/// A line without the spaces and tabs around it.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub(super) line: usize,
    pub(super) letters: &'a str,
    pub(super) indent: usize,
    pub(super) trailing: usize,
}

impl<'a> Row<'a> {
    pub(super) fn new(line: Line<'a>) -> Self {
        let unindented = line.text.trim_start_matches(PADDING);
        let letters = unindented.trim_end_matches(PADDING);
        let indent = line.text.len() - unindented.len();
        let trailing = unindented.len() - letters.len();
        Self { line: line.number, letters, indent, trailing }
    }

    pub(super) fn is_blank(self) -> bool {
        self.letters.is_empty()
    }

    /// The place in the file of so many cells from column `x` of the map.
    pub(super) fn place(self, x: usize, length: usize) -> Place {
        Place { line: self.line, column: self.indent + x + 1, length }
    }
}

/// The lines that are not blank.
pub(super) fn rows(text: &str) -> impl Iterator<Item = Row<'_>> {
    text::lines(text).map(Row::new).filter(|row| !row.is_blank())
}
