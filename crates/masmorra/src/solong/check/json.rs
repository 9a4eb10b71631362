//! A checked file as a line of JSON.

use std::borrow::Cow;
use std::path::Path;

use masmorra_solong::{Code, Problem, Report, Severity};
use serde::Serialize;
use serde_json::json;

use crate::output::json_line;

#[derive(Serialize)]
struct FileJson<'a> {
    file: Cow<'a, str>,
    valid: bool,
    problems: Vec<ProblemJson<'a>>,
    omitted: usize,
    fixed: Vec<FixJson>,
}

#[derive(Serialize)]
struct ProblemJson<'a> {
    code: &'static str,
    severity: &'static str,
    message: String,
    line: Option<usize>,
    column: Option<usize>,
    cure: &'a str,
}

#[derive(Serialize)]
struct FixJson {
    code: &'static str,
    count: usize,
}

impl<'a> From<&'a Problem> for ProblemJson<'a> {
    fn from(problem: &'a Problem) -> Self {
        Self {
            code: problem.code.into(),
            severity: if problem.severity == Severity::Error { "error" } else { "warning" },
            message: problem.message(),
            line: problem.place.map(|place| place.line),
            column: problem.place.map(|place| place.column),
            cure: &problem.cure,
        }
    }
}

pub(super) fn render(path: &Path, report: &Report, fixed: &[(Code, usize)]) -> String {
    let file = FileJson {
        file: path.to_string_lossy(),
        valid: report.is_valid(),
        problems: report.problems().iter().map(ProblemJson::from).collect(),
        omitted: report.omitted().map(|(_, count)| count).sum(),
        fixed: fixed.iter().map(|&(code, count)| FixJson { code: code.into(), count }).collect(),
    };
    json_line(&json!(file))
}
