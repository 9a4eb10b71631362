//! Cutting a grid's text into rows of cells, without what a spreadsheet adds around them.

use masmorra_core::text::{self, Line, Word};

use super::cell::{EMPTY_MARKS, is_entrance};
use super::spreadsheet::SEPARATORS;
use super::{WorldError, WorldFault};
use crate::rules::MAX_SIDE;

/// What stands between a grid's cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spacing {
    /// White space or, in a line that has them, commas or semicolons.
    Separated,
    /// One tab, as in cells that are copied from a spreadsheet.
    Tabs,
    /// Nothing: each character is a cell.
    Unspaced,
}

/// A line's cells. One that a spreadsheet left empty has no text.
pub(super) struct Row<'a> {
    pub(super) line: Line<'a>,
    pub(super) cells: Vec<Word<'a>>,
}

impl Spacing {
    pub(super) fn of(text: &str) -> Self {
        if text.contains(SEPARATORS) {
            return Self::Separated;
        }
        let widths = || text::lines(text).map(|line| line.words().count()).filter(|&width| width > 0);
        let is_even = widths().min() == widths().max();
        let has_marks = EMPTY_MARKS.iter().any(|mark| text.contains(mark));
        // Tabs may also indent a grid or line it up, but then it marks its empty cells and has even rows.
        let has_empty_cell = |line: Line| line.text.starts_with('\t') || line.text.contains("\t\t");
        if !(has_marks && is_even) && text::lines(text).any(has_empty_cell) {
            Self::Tabs
        } else if widths().max() == Some(1) {
            Self::Unspaced
        } else {
            Self::Separated
        }
    }

    /// The line's cells, up to one more than a row may have.
    pub(super) fn cells(self, line: Line<'_>) -> Vec<Word<'_>> {
        let max = MAX_SIDE as usize + 1;
        match self {
            Self::Separated if line.text.contains(SEPARATORS) => {
                fields(line, &SEPARATORS).take(max).collect()
            }
            Self::Separated => line.words().take(max).collect(),
            Self::Tabs if line.text.contains('\t') => fields(line, &['\t']).take(max).collect(),
            Self::Tabs => line.words().take(max).collect(),
            Self::Unspaced => line.words().flat_map(characters).take(max).collect(),
        }
    }
}

impl Row<'_> {
    pub(super) fn is_blank(&self) -> bool {
        self.filled_width() == 0
    }

    pub(super) fn begins_with_entrance(&self) -> bool {
        is_entrance(self.cells[0].text)
    }

    /// The number of cells up to the last that has any text.
    fn filled_width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.text.is_empty()).map_or(0, |last| last + 1)
    }
}

/// The rows, without the blank rows and cells that are surely no part of the mine.
pub(super) fn read(text: &str, spacing: Spacing) -> Result<Vec<Row<'_>>, WorldError> {
    let mut rows = Vec::new();
    for line in text::lines(text) {
        let cells = spacing.cells(line);
        let Some(&first) = cells.first() else { continue };
        if let Some(&extra) = cells.get(MAX_SIDE as usize)
            && !extra.text.is_empty()
        {
            return Err(WorldFault::TOO_LARGE.at(extra));
        }
        if rows.len() == MAX_SIDE as usize {
            return Err(WorldFault::TOO_LARGE.at(first));
        }
        rows.push(Row { line, cells });
    }
    if marks_every_cell(&rows) {
        rows.retain(|row| !row.is_blank());
        for row in &mut rows {
            row.cells.truncate(row.filled_width());
        }
    }
    trim_beyond_entrance(&mut rows);
    Ok(rows)
}

/// Whether the grid marks its empty cells, all of them, so that whatever is blank lies outside it.
fn marks_every_cell(rows: &[Row]) -> bool {
    let filled = || rows.iter().filter(|row| !row.is_blank());
    let cells = || filled().flat_map(|row| &row.cells[..row.filled_width()]);
    filled().map(Row::filled_width).min() == filled().map(Row::filled_width).max()
        && cells().all(|cell| !cell.text.is_empty())
        && cells().any(|cell| EMPTY_MARKS.contains(&cell.text))
}

/// The entrance is in a corner, so blank rows beyond it are not the mine's.
fn trim_beyond_entrance(rows: &mut Vec<Row>) {
    let first = rows.iter().position(|row| !row.is_blank());
    let last = rows.iter().rposition(|row| !row.is_blank());
    let Some((first, last)) = first.zip(last).filter(|(first, last)| first < last) else { return };
    if rows[first].begins_with_entrance() {
        rows.drain(..first);
    } else if rows[last].begins_with_entrance() {
        rows.truncate(last + 1);
    }
}

/// A spreadsheet may quote a cell.
fn fields<'a>(line: Line<'a>, separators: &'static [char]) -> impl Iterator<Item = Word<'a>> {
    let mut next_column = 1;
    line.text.split(separators).map(move |field| {
        let column = next_column;
        next_column += field.chars().count() + 1;
        Word { text: field.trim().trim_matches('"').trim(), line: line.number, column }
    })
}

fn characters(word: Word<'_>) -> impl Iterator<Item = Word<'_>> {
    let letters = word.text.split_inclusive(|_| true);
    letters.zip(word.column..).map(move |(text, column)| Word { text, column, ..word })
}
