//! The `norm` check: norminette's verdict on the student's own files.

use std::path::Path;
use std::process::Command;

use masmorra_core::text::counted;
use masmorra_process::Rights;

use super::sources::Sources;
use super::workspace::Output;
use super::{abridged, as_arguments, diagnosis, shown};
use crate::error::{Result, Tool};
use crate::evidence::Evidence;
use crate::sheet::{Check, CheckResult};

/// An error in parsing goes on to list every token of its line.
const MAX_WORDS: usize = 20;

/// norminette's verdict on one file.
pub(super) struct FileReport<'t> {
    name: &'t str,
    errors: Vec<&'t str>,
}

/// Reads the user's own folder, which no build changes meanwhile. norminette runs none of the project's code.
pub(crate) fn check(sources: &Sources, should_stop: impl Fn() -> bool) -> Result<CheckResult> {
    let files: Vec<_> = sources.own_code().collect();
    if files.is_empty() {
        return Ok(CheckResult::unknown(Check::Norm, "the project has no C files of its own"));
    }
    let mut command = Command::new(Tool::Norminette.as_ref());
    command.args(files.iter().map(|file| Path::new(".").join(file))).current_dir(&sources.folder);
    let output = Output::of(command, &Rights::User, should_stop)?;

    let reports = read(&output.text);
    let mut faulty = Vec::new();
    for (index, report) in reports.iter().enumerate().filter(|(_, report)| !report.errors.is_empty()) {
        // Some versions print no folders, but all keep the order.
        let file = if reports.len() == files.len() { files[index] } else { Path::new(report.name) };
        faulty.push((file, &report.errors));
    }
    if !faulty.is_empty() {
        let errors: usize = faulty.iter().map(|(_, errors)| errors.len()).sum();
        let message =
            format!("norminette finds {} in {}", counted(errors, "error"), counted(faulty.len(), "file"));
        let details = faulty.iter().map(|(file, errors)| summary(file, errors)).collect();
        let repeat = format!("norminette {}", as_arguments(faulty.iter().map(|(file, _)| file)));
        return Ok(CheckResult::fail(Check::Norm, message)
            .with_evidence(Evidence::of_tool(repeat, abridged(details))));
    }
    if reports.len() < files.len() {
        let evidence = Evidence::of_tool("norminette", diagnosis::telling_lines(&output.text));
        return Ok(CheckResult::unknown(Check::Norm, "norminette stopped before it had judged every file")
            .with_evidence(evidence));
    }
    Ok(CheckResult::pass(Check::Norm, format!("norminette passes its {}", counted(files.len(), "file"))))
}

pub(super) fn read(text: &str) -> Vec<FileReport<'_>> {
    let mut reports: Vec<FileReport> = Vec::new();
    for line in text.lines().map(str::trim) {
        if let Some(name) = line.strip_suffix(": OK!").or(line.strip_suffix(": Error!")) {
            reports.push(FileReport { name, errors: Vec::new() });
        } else if let Some(error) = line.strip_prefix("Error: ")
            && let Some(report) = reports.last_mut()
        {
            report.errors.push(error);
        }
    }
    reports
}

/// The file, its first error, and how many more it has.
fn summary(file: &Path, errors: &[&str]) -> String {
    let first: Vec<_> =
        errors.iter().take(1).flat_map(|error| error.split_whitespace().take(MAX_WORDS)).collect();
    let more = if errors.len() > 1 { format!(", and {} more", errors.len() - 1) } else { String::new() };
    format!("{}: {}{more}", shown(file), first.join(" "))
}
