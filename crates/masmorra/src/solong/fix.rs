//! `masmorra solong check --fix`.

use std::path::Path;

use masmorra_solong::{Code, Mended, Options, Report, mend};
use serde_json::{Value, json};

use super::maps;
use crate::output::counted;

/// The file as `--fix` would leave it, if that differs.
pub(super) fn mended(path: &Path, bytes: &[u8], report: &Report, options: &Options) -> Option<Mended> {
    let is_form = |code| matches!(code, Code::BlankLine | Code::Whitespace | Code::LetterCase);
    let is_untidy = report.problems().iter().any(|problem| is_form(problem.code));
    // `check --fix *` must not put capitals into a student's source files.
    (is_untidy && maps::has_map_name(path) && path.is_file()).then(|| mend(bytes, options))?
}

pub(super) fn to_text(counts: &[(Code, usize)]) -> String {
    let clauses = counts.iter().map(|&(code, count)| match code {
        Code::BlankLine => format!("removed {}", counted(count, "blank line")),
        Code::Whitespace => format!("trimmed {}", counted(count, "row")),
        _ => format!("capitalised {}", counted(count, "letter")),
    });
    clauses.collect::<Vec<_>>().join(", ")
}

pub(super) fn to_json(counts: &[(Code, usize)]) -> Value {
    counts.iter().map(|(code, count)| json!({ "code": code.name(), "count": count })).collect()
}
