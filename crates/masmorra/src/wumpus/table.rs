//! What the tables of `eval` and `mark` share: their look, and their figures as text.

use comfy_table::{CellAlignment, Table, presets};
use masmorra_arena::{Outcomes, Report};
use masmorra_core::text::printable;
use masmorra_wumpus::MistakeKind;
use strum::VariantArray;

/// The headings of [`score_cells`].
pub(super) fn score_headings() -> Vec<&'static str> {
    [&["mean", "95% CI"][..], &Outcomes::NAMES, &["vs best", "95% CI"]].concat()
}

/// An agent's scores, its outcomes, and how far it is behind the best.
pub(super) fn score_cells(report: &Report, is_best: bool) -> Vec<String> {
    let mut cells = vec![report.scores.mean_text(), report.scores.margin_text()];
    cells.extend(report.outcomes.shares());
    if is_best {
        cells.extend(["best".to_owned(), String::new()]);
    } else {
        cells.extend([report.difference.mean_text(), report.difference.margin_text()]);
    }
    cells
}

/// The headings of [`mistake_cells`].
pub(super) fn mistake_headings() -> Vec<&'static str> {
    MistakeKind::VARIANTS.iter().map(|kind| kind.into()).collect()
}

pub(super) fn mistake_cells(report: &Report) -> Vec<String> {
    report.mistakes.counts().map(|(_, count)| count.to_string()).collect()
}

/// An agent's name, and whether it left worlds unplayed.
pub(super) fn label(report: &Report) -> String {
    short_label(&report.name) + if report.is_incomplete() { " (incomplete)" } else { "" }
}

/// A printable name that fits a column. It is the middle that goes, since commands tend to differ at their ends.
pub(super) fn short_label(name: &str) -> String {
    const HEAD: usize = 12;
    const ELLIPSIS: &str = "...";
    const TAIL: usize = 25;

    let name = printable(name);
    let length = name.chars().count();
    if length <= HEAD + ELLIPSIS.len() + TAIL {
        return name;
    }
    let head: String = name.chars().take(HEAD).collect();
    let tail: String = name.chars().skip(length - TAIL).collect();
    format!("{head}{ELLIPSIS}{tail}")
}

/// Lines the rows up under the header: the column of names to the left, and figures to the right.
pub(super) fn render(header: &[&str], rows: Vec<Vec<String>>, name_column: usize) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING);
    table.set_header(header);
    table.add_rows(rows);
    for column in table.column_iter_mut() {
        column.set_padding((if column.index == 0 { 0 } else { 2 }, 0));
        if column.index != name_column {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt()
}
