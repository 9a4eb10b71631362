//! `masmorra solong check --fix`.

use std::path::Path;

use masmorra_solong::{Code, Dialect, Mended, Report, mend};

use super::maps;
use crate::output::counted;

/// The file as `--fix` would leave it, if that differs.
pub(super) fn fixed_file(path: &Path, bytes: &[u8], report: &Report, dialect: &Dialect) -> Option<Mended> {
    let has_formatting_errors = report
        .problems()
        .iter()
        .any(|problem| matches!(problem.code, Code::BlankLine | Code::Whitespace | Code::LetterCase));
    // `check --fix *` must not put capitals into a student's source files.
    if !has_formatting_errors || !maps::has_map_name(path) || !path.is_file() {
        return None;
    }
    mend(bytes, dialect)
}

/// What was fixed, as a list of clauses.
pub(super) fn describe(counts: &[(Code, usize)]) -> String {
    let clauses = counts.iter().map(|&(code, count)| match code {
        Code::BlankLine => format!("removed {}", counted(count, "blank line")),
        Code::Whitespace => format!("trimmed {}", counted(count, "row")),
        _ => format!("capitalised {}", counted(count, "letter")),
    });
    clauses.collect::<Vec<_>>().join(", ")
}
