//! Grids that could be read in two ways, which are refused.

use masmorra_core::text::{Line, Word};

use super::cell::{EMPTY_MARKS, is_cell};
use super::heading::Heading;
use super::rows::{Row, Spacing};
use super::{WorldError, WorldFault};

/// The side of the textbook's mine.
const USUAL_SIDE: usize = 4;
/// What people write in a cell instead of its letter, in English and Portuguese.
const CELL_NAMES: [&str; 12] =
    ["pit", "wumpus", "gold", "empty", "none", "agent", "start", "0", "poço", "buraco", "ouro", "vazio"];

/// Checks rows of equal length, of which there is at least one.
pub(super) fn check(rows: &[Row], spacing: Spacing, heading: &Heading) -> Result<(), WorldError> {
    if let Some(title) = heading.title
        && !rows[0].begins_with_entrance()
    {
        check_title(title, rows, spacing)?;
    }
    if spacing == Spacing::Unspaced {
        check_marks(rows)?;
    }
    check_edges(rows, heading.has_text)
}

/// Refuses a title that may be a first row with a wrong cell, and a first row that may be the title's underline.
fn check_title(title: Line, rows: &[Row], spacing: Spacing) -> Result<(), WorldError> {
    let first = &rows[0];
    let width = first.cells.len();
    if spacing == Spacing::Unspaced {
        let is_rule = ["-", "_"].iter().any(|&mark| first.cells.iter().all(|cell| cell.text == mark));
        if is_rule && title.text.trim().chars().count() == width && rows.len() != width {
            return Err(WorldFault::Underline.in_line(first.line));
        }
        if title.words().count() > 1 {
            return Ok(());
        }
    }
    let cells = spacing.cells(title);
    let written: Vec<&Word> = cells.iter().filter(|cell| !cell.text.is_empty()).collect();
    if written.iter().all(|cell| cell.text.contains(' ')) {
        return Ok(());
    }
    let cell_like = written.iter().filter(|cell| is_like_a_cell(cell.text)).count();

    let is_as_wide = cells.len() == width;
    let has_mostly_cells = cells.len().abs_diff(width) <= 1 && 2 * cell_like > written.len();
    let has_half_cells = is_as_wide && cell_like > 1 && 2 * cell_like == written.len();
    let completes_a_square = is_as_wide && rows.len() + 1 == width;
    let is_indented_word = cells[0].text.is_empty();
    if (has_mostly_cells || has_half_cells || completes_a_square || is_indented_word)
        && let Some(&wrong) = cells.iter().find(|cell| !is_cell(cell.text))
    {
        return Err(WorldFault::NotACellOrTitle(wrong.text.to_owned()).at(wrong));
    }
    Ok(())
}

fn is_like_a_cell(text: &str) -> bool {
    is_cell(text) || CELL_NAMES.contains(&text.to_lowercase().as_str())
}

/// In `-.-.P.-` the dots may be cells, or stand between the cells.
fn check_marks(rows: &[Row]) -> Result<(), WorldError> {
    let mut marks = rows.iter().flat_map(|row| &row.cells).filter(|cell| EMPTY_MARKS.contains(&cell.text));
    let Some(first) = marks.next() else { return Ok(()) };
    match marks.find(|mark| mark.text != first.text) {
        Some(&other) => Err(WorldFault::MixedMarks.at(other)),
        None => Ok(()),
    }
}

/// A blank row or column at the edge may be empty cells, or only what a spreadsheet adds around a table.
fn check_edges(rows: &[Row], is_under_text: bool) -> Result<(), WorldError> {
    let first = &rows[0];
    let last = &rows[rows.len() - 1];
    let width = first.cells.len();
    if width == USUAL_SIDE && rows.len() == USUAL_SIDE {
        return Ok(());
    }
    if is_under_text && first.is_blank() {
        return Err(WorldFault::BlankRow.in_line(first.line));
    }
    if last.is_blank() {
        return Err(WorldFault::BlankRow.in_line(last.line));
    }
    if rows.iter().all(|row| row.cells[width - 1].text.is_empty()) {
        let end = first.cells[width - 1];
        return Err(WorldFault::BlankColumn.at(Word { column: end.column - 1, ..end }));
    }
    Ok(())
}
