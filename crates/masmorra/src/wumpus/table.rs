//! What the tables of `eval` and `mark` share: their look, and their figures as text.

use comfy_table::{CellAlignment, Table, presets};
use masmorra_arena::stats::{AgentTally, RunningStats};

/// The ways in which a game can end for an agent, in the order of [`outcome_counts`].
pub(super) const OUTCOMES: [&str; 5] = ["won", "left", "dead", "timeout", "failed"];

pub(super) fn outcome_counts(tally: &AgentTally) -> [u64; 5] {
    [tally.won, tally.left, tally.dead, tally.timeout, tally.failed]
}

/// Only none and all of the games show as 0% and 100%.
pub(super) fn outcome_shares(tally: &AgentTally) -> [String; 5] {
    outcome_counts(tally).map(|count| {
        let percent = 100.0 * count as f64 / tally.games() as f64;
        let is_rounded = count > 0 && count < tally.games();
        format!("{:.1}%", if is_rounded { percent.clamp(0.1, 99.9) } else { percent })
    })
}

pub(super) fn mean_text(stats: RunningStats) -> String {
    format!("{:.2}", stats.mean())
}

/// Empty for a single world.
pub(super) fn margin_text(stats: RunningStats) -> String {
    match stats.margin() {
        Some(margin) => format!("±{margin:.2}"),
        None => String::new(),
    }
}

/// A name that fits a column. It is the middle that goes, since commands tend to differ at their ends.
pub(super) fn short_label(name: &str) -> String {
    const HEAD: usize = 12;
    const ELLIPSIS: &str = "...";
    const TAIL: usize = 25;

    let length = name.chars().count();
    if length <= HEAD + ELLIPSIS.len() + TAIL {
        return name.to_owned();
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
