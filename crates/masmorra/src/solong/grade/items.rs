//! A grade's findings, arranged as the school's evaluation sheet is.

use masmorra_grader::{
    Check, CheckResult, CheckVerdict, Evidence, FaultKind, MapFault, MapScore, Quirk, Screenshot, Sheet,
};
use strum::IntoEnumIterator;

use crate::output::counted;

/// The documents that the checks and their order follow.
pub(super) const EDITION: &str = "version 3 of the subject, and the evaluation sheet of July 2025";

/// The sheet's questions in its order, and then the flags that end an evaluation.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::EnumIter)]
pub(super) enum Item {
    #[strum(to_string = "Executable name")]
    Executable,
    Parsing,
    Display,
    #[strum(to_string = "User events")]
    Events,
    Movements,
    #[strum(to_string = "Walls and sprites")]
    Sprites,
    Counter,
    #[strum(to_string = "MiniLibX images, and forbidden functions")]
    Functions,
    Norm,
    Crashes,
    Leaks,
}

/// One entry under an item.
pub(super) struct Finding<'a> {
    /// `None` for a note, which counts for nothing.
    pub(super) verdict: Option<CheckVerdict>,
    /// The check, or the kind of fault.
    pub(super) subject: String,
    pub(super) message: String,
    pub(super) evidence: Vec<Evidence>,
    /// Whether the page should show the evidence's map.
    pub(super) is_about_map: bool,
    pub(super) screenshot: Option<&'a Screenshot>,
}

impl Item {
    pub(super) fn of(check: Check) -> Self {
        match check {
            Check::Build | Check::Relink => Self::Executable,
            Check::Window | Check::Minimise => Self::Display,
            Check::Close | Check::Escape => Self::Events,
            Check::Picture => Self::Movements,
            Check::Walls | Check::Win => Self::Sprites,
            Check::Moves => Self::Counter,
            Check::Functions => Self::Functions,
            Check::Norm => Self::Norm,
            Check::Arguments | Check::Environment | Check::Textures => Self::Crashes,
            Check::Leaks | Check::Memory => Self::Leaks,
        }
    }
}

/// Each item that has findings, with the worst of them first.
pub(super) fn arrange(sheet: &Sheet) -> Vec<(Item, Vec<Finding<'_>>)> {
    let mut items = Vec::new();
    for item in Item::iter() {
        let results = sheet.results.iter().filter(|result| Item::of(result.check) == item);
        let mut findings: Vec<_> = results.map(Finding::of_check).collect();
        if item == Item::Parsing {
            findings.extend(sheet.maps.iter().flat_map(map_findings));
            findings.extend(sheet.quirks.iter().map(Finding::of_quirk));
        }
        findings.sort_by_key(|finding| finding.verdict.unwrap_or(CheckVerdict::Warn));
        if !findings.is_empty() {
            items.push((item, findings));
        }
    }
    items
}

impl<'a> Finding<'a> {
    /// The word for its verdict.
    pub(super) fn badge(&self) -> String {
        self.verdict.map_or("note".to_owned(), |verdict| verdict.to_string())
    }

    fn of_check(result: &'a CheckResult) -> Self {
        Self {
            verdict: Some(result.verdict),
            subject: result.check.to_string(),
            message: result.message.clone(),
            evidence: result.evidence.clone(),
            is_about_map: false,
            screenshot: result.screenshot.as_ref(),
        }
    }

    fn of_quirk(quirk: &Quirk) -> Self {
        let verdict = quirk.is_crash.then_some(CheckVerdict::Fail);
        Self::of_maps(verdict, quirk.kind.to_string(), quirk.message.clone(), vec![quirk.evidence.clone()])
    }

    /// `faults` have one cause.
    fn of_faults(faults: &[&MapFault]) -> Self {
        let first = faults[0];
        let maps = if faults.len() == 1 { first.map.path.clone() } else { counted(faults.len(), "map") };
        let mut evidence = first.evidence();
        evidence.details.extend(maps_by_folder(faults));
        Self::of_maps(
            Some(CheckVerdict::Fail),
            first.kind.to_string(),
            format!("{maps}: {}", first.message),
            vec![evidence],
        )
    }

    fn of_maps(
        verdict: Option<CheckVerdict>,
        subject: String,
        message: String,
        evidence: Vec<Evidence>,
    ) -> Self {
        Self { verdict, subject, message, evidence, is_about_map: true, screenshot: None }
    }
}

/// The score, and then a finding for each cause, with the crashes first.
fn map_findings<'a>(score: &MapScore) -> Vec<Finding<'a>> {
    let verdict = if score.faults.is_empty() { CheckVerdict::Pass } else { CheckVerdict::Fail };
    let mut findings =
        vec![Finding::of_maps(Some(verdict), "maps".to_owned(), maps_summary(score), Vec::new())];
    let mut causes = score.faults_by_cause();
    causes.sort_by_key(|faults| faults[0].kind != FaultKind::Crash);
    findings.extend(causes.iter().map(|faults| Finding::of_faults(faults)));
    findings
}

/// "57 maps graded: 55 right, 2 crash".
fn maps_summary(score: &MapScore) -> String {
    let mut line = format!("{} graded: {} right", counted(score.total(), "map"), score.passed);
    for kind in FaultKind::iter() {
        let count = score.faults.iter().filter(|fault| fault.kind == kind).count();
        if count > 0 {
            line += &format!(", {count} {kind}");
        }
    }
    if score.unknown > 0 {
        line += &format!(", {} unknown", score.unknown);
    }
    line
}

/// A line for each folder of several maps, such as "in invalid/empty: no-bytes.ber, one-newline.ber".
fn maps_by_folder(faults: &[&MapFault]) -> Vec<String> {
    if faults.len() == 1 {
        return Vec::new();
    }
    let line = |same_rule: &[&MapFault]| {
        let (folder, _) = same_rule[0].map.path.rsplit_once('/').unwrap_or_default();
        let names: Vec<_> = same_rule.iter().map(|fault| fault.map.name()).collect();
        format!("in {folder}: {}", names.join(", "))
    };
    faults.chunk_by(|one, next| one.map.fault == next.map.fault).map(line).collect()
}
