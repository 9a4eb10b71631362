//! The report in a terminal.

use std::io::Write;

use anstyle::Style;
use masmorra_core::text::{printable, quoted};
use masmorra_grader::{CheckVerdict, Evidence};

use super::items::{self, EDITION, Finding};
use super::report::Report;
use crate::failure::{Failure, Result};
use crate::style::{BOLD, DIM, ERROR, GREEN, WARNING};

/// Prints the report, in style if standard output is a terminal.
pub(super) fn print(report: &Report) -> Result {
    let sheet = report.sheet;
    let verdict = sheet.verdict();
    let style = style_of(Some(verdict));
    let verdict_line = format!("{style}Verdict: {verdict}{style:#} ({})", report.tally());
    let mut lines =
        vec![format!("{BOLD}{}{BOLD:#}, {}", report.title(), report.printed_date()), verdict_line];
    for left_out in &sheet.left_out {
        lines.push(format!("Left out: {}: {}", left_out.names.join(", "), left_out.reason));
    }
    let items = items::arrange(sheet);
    let subjects = items.iter().flat_map(|(_, findings)| findings).map(|finding| finding.subject.len());
    let width = subjects.max().unwrap_or_default();
    for (item, findings) in &items {
        lines.push(format!("\n{BOLD}{item}{BOLD:#}"));
        lines.extend(findings.iter().flat_map(|finding| finding_lines(report, finding, width)));
    }
    // A long report scrolls its beginning away.
    lines.push(format!("\n{DIM}By {EDITION}. Run the commands in {}.{DIM:#}", report.place()));
    lines.push(lines[1].clone());
    writeln!(anstream::stdout().lock(), "{}", lines.join("\n")).map_err(Failure::output)
}

fn style_of(verdict: Option<CheckVerdict>) -> Style {
    match verdict {
        Some(CheckVerdict::Pass) => GREEN,
        Some(CheckVerdict::Fail) => ERROR,
        Some(CheckVerdict::Warn | CheckVerdict::Unknown) | None => WARNING,
    }
}

fn finding_lines(report: &Report, finding: &Finding, subject_width: usize) -> Vec<String> {
    let style = style_of(finding.verdict);
    let mut lines = vec![format!(
        "{style}{:7}{style:#}  {:subject_width$}  {}",
        finding.badge(),
        finding.subject,
        finding.message
    )];
    lines.extend(finding.evidence.iter().flat_map(|evidence| evidence_lines(report, evidence)));
    lines
}

fn evidence_lines(report: &Report, evidence: &Evidence) -> Vec<String> {
    let mut lines = report.quoted_lines(&evidence.details);
    lines
        .extend(report.quoted_lines(&evidence.output).iter().map(|line| format!("it said {}", quoted(line))));
    lines.extend(evidence.setup.iter().map(|setup| format!("first: {}", printable(setup))));
    lines.push(format!("repeat: {}", report.repeat_command(evidence)));
    lines.extend(evidence.action.iter().map(|action| format!("then: {action}")));
    lines.iter().map(|line| format!("    {line}")).collect()
}
