//! The size of a map whose rows may differ in width.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use masmorra_core::Size;

use super::problem::Code;
use super::report::Report;
use super::rows::MapRow;

/// The most cells that a map may hold, in any shape.
pub const MAX_CELLS: usize = 4096 * 4096;

/// The rectangle that the author most likely meant.
#[derive(Clone, Copy)]
pub(super) struct Dimensions {
    /// Has the commonest width, so that one short first row is not blamed on all the others.
    pub(super) size: Size,
    /// The first line of that width.
    pub(super) reference_line: usize,
    pub(super) cells: usize,
    pub(super) is_rectangle: bool,
}

/// The rows of one width.
struct WidthGroup {
    rows: usize,
    first_line: usize,
}

/// Measures the map, or reports that it is empty or too large.
pub(super) fn measure<'a>(rows: impl Iterator<Item = MapRow<'a>>, report: &mut Report) -> Option<Dimensions> {
    let mut by_width = BTreeMap::new();
    let mut cells = 0;
    let mut height = 0;
    for row in rows {
        let width = row.letters.chars().count();
        let group = by_width.entry(width).or_insert(WidthGroup { rows: 0, first_line: row.line });
        group.rows += 1;
        cells += width;
        height += 1;
        if cells > MAX_CELLS {
            let cause = format!("the map has more than {MAX_CELLS} cells");
            report.add_error(Code::TooLarge, None, || (cause, "keep it within the area of 4096 x 4096"));
            return None;
        }
    }
    let commonest = by_width.iter().max_by_key(|(_, group)| (group.rows, Reverse(group.first_line)));
    let Some((&width, group)) = commonest else {
        let cure = "the smallest map is 11111, 1PCE1, 11111 on three lines";
        report.add_error(Code::Empty, None, || ("the file has no rows", cure));
        return None;
    };
    Some(Dimensions {
        size: Size::new(width as i32, height),
        reference_line: group.first_line,
        cells,
        is_rectangle: by_width.len() == 1,
    })
}
