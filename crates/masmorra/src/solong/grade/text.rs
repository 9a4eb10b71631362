//! The report in a terminal.

use std::io::Write;

use masmorra_core::text::{printable, quoted};
use masmorra_grader::{CheckResult, CheckVerdict, Evidence, MapScore};

use super::report::{Report, maps_by_folder, maps_heading, maps_summary};
use crate::failure::{Failure, Result};
use crate::style::{BOLD, ERROR, GREEN, WARNING};

/// Prints the report, in style if standard output is a terminal.
pub(super) fn print(report: &Report) -> Result {
    let sheet = report.sheet;
    let mut quirks = Vec::new();
    for quirk in &sheet.quirks {
        quirks.push(format!("{WARNING}note:{WARNING:#} {}", quirk.message));
        quirks.extend(evidence_lines(report, &quirk.evidence));
    }
    let maps = sheet.maps.iter().flat_map(|score| map_lines(report, score)).collect();
    let mut checks: Vec<_> = sheet.results.iter().flat_map(|result| result_lines(report, result)).collect();
    checks.extend(report.checks_summary().map(|summary| format!("{BOLD}{summary}{BOLD:#}")));

    let parts = [quirks, maps, checks].into_iter().filter(|lines| !lines.is_empty());
    let paragraphs: Vec<_> = parts.map(|lines| lines.join("\n")).collect();
    writeln!(anstream::stdout().lock(), "{}", paragraphs.join("\n\n")).map_err(Failure::output)
}

fn map_lines(report: &Report, score: &MapScore) -> Vec<String> {
    let mut lines = Vec::new();
    for faults in score.faults_by_cause() {
        let first = faults[0];
        lines.push(format!("{ERROR}{}:{ERROR:#} {}: {}", first.kind, maps_heading(&faults), first.message));
        lines.extend(evidence_lines(
            report,
            &Evidence { details: maps_by_folder(&faults), ..first.evidence() },
        ));
    }
    lines.push(format!("{BOLD}{}{BOLD:#}", maps_summary(score)));
    lines
}

fn result_lines(report: &Report, result: &CheckResult) -> Vec<String> {
    let style = match result.verdict {
        CheckVerdict::Pass => GREEN,
        CheckVerdict::Fail => ERROR,
        CheckVerdict::Warn | CheckVerdict::Unknown => WARNING,
    };
    let mut lines =
        vec![format!("{style}{:7}{style:#}  {:11}  {}", result.verdict, result.check, result.message)];
    lines.extend(result.evidence.iter().flat_map(|evidence| evidence_lines(report, evidence)));
    lines
}

fn evidence_lines(report: &Report, evidence: &Evidence) -> Vec<String> {
    let mut lines: Vec<_> = evidence.details.iter().map(|detail| printable(detail)).collect();
    lines.extend(evidence.output.iter().map(|line| format!("it said {}", quoted(line))));
    lines.extend(evidence.setup.iter().map(|setup| format!("first: {}", printable(setup))));
    lines.push(format!("repeat: {}", report.repeat_command(evidence)));
    lines.extend(evidence.action.iter().map(|action| format!("then: {action}")));
    lines.iter().map(|line| format!("    {line}")).collect()
}
