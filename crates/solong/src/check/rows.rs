//! Which lines of a file are the map's rows, and what shape they make.

use std::collections::BTreeMap;

use masmorra_core::Size;
use masmorra_core::text::{self, Line};

use super::{Code, MOST_CELLS, Place, Report};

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
        let (indent, trailing) = (line.text.len() - unindented.len(), unindented.len() - letters.len());
        Self { line: line.number, letters, indent, trailing }
    }

    /// The place in the file of so many cells from column `x` of the map.
    pub(super) fn place(self, x: usize, length: usize) -> Option<Place> {
        Some(Place { line: self.line, column: self.indent + x + 1, length })
    }
}

/// The lines that are not blank.
pub(super) fn rows(text: &str) -> impl Iterator<Item = Row<'_>> {
    text::lines(text).map(Row::new).filter(|row| !row.letters.is_empty())
}

/// The rectangle that the author most likely meant.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    /// The commonest width, so that one short first row is not blamed on all the others.
    pub(super) size: Size,
    /// The first line of that width.
    pub(super) model_line: usize,
    pub(super) cells: usize,
    widths: usize,
}

impl Shape {
    pub(super) fn is_rectangle(self) -> bool {
        self.widths == 1
    }
}

/// Measures the map, unless it is empty or too large.
pub(super) fn measure(text: &str, report: &mut Report) -> Option<Shape> {
    let mut by_width = BTreeMap::new();
    let (mut cells, mut height) = (0, 0);
    for row in rows(text) {
        let width = row.letters.chars().count();
        by_width.entry(width).or_insert((0, row.line)).0 += 1;
        cells += width;
        height += 1;
        if cells > MOST_CELLS {
            let cause = format!("the map has more than {MOST_CELLS} cells");
            report.add(Code::TooLarge, None, || (cause, "keep it within the area of 4096 x 4096"));
            return None;
        }
    }
    let commonest = by_width.iter().max_by_key(|&(_, &(count, first_line))| (count, usize::MAX - first_line));
    let Some((&width, &(_, model_line))) = commonest else {
        report.add(Code::Empty, None, || {
            ("the file has no rows", "the smallest map is 11111, 1PCE1, 11111 on three lines")
        });
        return None;
    };
    Some(Shape { size: Size::new(width as i32, height), model_line, cells, widths: by_width.len() })
}
