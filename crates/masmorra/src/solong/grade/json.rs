//! The report as JSON.

use chrono::SecondsFormat;
use masmorra_grader::{CheckResult, Evidence, MapFault, MapScore, Quirk};
use serde_json::{Value, json};

use super::items::{EDITION, Item};
use super::report::Report;

pub(super) fn to_value(report: &Report) -> Value {
    let sheet = report.sheet;
    let untried = MapScore::default();
    let score = sheet.maps.as_ref().unwrap_or(&untried);
    let mut results = Vec::from_iter(&sheet.results);
    results.sort_by_key(|result| (Item::of(result.check), result.verdict));
    json!({
        "project": report.project,
        "bonus": report.is_bonus,
        "date": report.date.to_rfc3339_opts(SecondsFormat::Secs, false),
        "verdict": sheet.verdict().to_string(),
        "summary": report.tally(),
        "follows": EDITION,
        "left_out": Value::from_iter(sheet.left_out.iter().map(|each| json!({"names": each.names, "reason": each.reason}))),
        "maps": score.total(),
        "passed": score.passed,
        "unknown": score.unknown,
        "faults": Value::from_iter(score.faults.iter().map(|fault| map_fault(report, fault))),
        "note": report.warning(),
        "quirks": Value::from_iter(sheet.quirks.iter().map(|each| quirk(report, each))),
        "checks": Value::from_iter(results.iter().map(|result| check(report, result))),
    })
}

fn map_fault(report: &Report, fault: &MapFault) -> Value {
    let evidence = fault.evidence();
    json!({
        "map": fault.map.path,
        "code": fault.map.fault.map(|code| code.to_string()),
        "fault": fault.kind.to_string(),
        "message": fault.message,
        "output": report.quoted_lines(&evidence.output),
        "repeat": report.repeat_command(&evidence),
    })
}

fn quirk(report: &Report, quirk: &Quirk) -> Value {
    json!({
        "quirk": quirk.kind.to_string(),
        "message": quirk.message,
        "crash": quirk.is_crash,
        "repeat": report.repeat_command(&quirk.evidence),
    })
}

fn check(report: &Report, result: &CheckResult) -> Value {
    json!({
        "check": result.check.to_string(),
        "item": Item::of(result.check).to_string(),
        "verdict": result.verdict.to_string(),
        "message": result.message,
        "evidence": Value::from_iter(result.evidence.iter().map(|each| evidence(report, each))),
    })
}

fn evidence(report: &Report, evidence: &Evidence) -> Value {
    json!({
        "details": report.quoted_lines(&evidence.details),
        "output": report.quoted_lines(&evidence.output),
        "first": evidence.setup,
        "repeat": report.repeat_command(evidence),
        "then": evidence.action,
    })
}
