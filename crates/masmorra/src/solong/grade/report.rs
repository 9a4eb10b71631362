//! The words that the text, the JSON and the page have in common.

use std::ffi::OsString;
use std::path::PathBuf;

use masmorra_grader::{CheckVerdict, Evidence, FaultKind, MapFault, MapScore, Repeat, Sheet};
use strum::IntoEnumIterator;

use crate::output::counted;

/// A sheet, and what is needed to tell how to repeat its runs.
pub(super) struct Report<'a> {
    pub(super) sheet: &'a Sheet,
    pub(super) command: &'a [OsString],
    /// Where the maps are kept, if they are.
    pub(super) maps_folder: Option<PathBuf>,
    /// Why the whole grade says little, if it does.
    pub(super) warning: Option<&'static str>,
}

impl Report<'_> {
    pub(super) fn repeat_command(&self, evidence: &Evidence) -> String {
        match &evidence.repeat {
            Repeat::Program(invocation) => invocation.to_shell(self.command, self.maps_folder.as_deref()),
            Repeat::Shell(line) => line.clone(),
        }
    }

    /// "10 checks: 9 pass, 1 fail", if there were any.
    pub(super) fn checks_summary(&self) -> Option<String> {
        let results = &self.sheet.results;
        let tally = |verdict| {
            let count = results.iter().filter(|result| result.verdict == verdict).count();
            (count > 0).then(|| format!("{count} {verdict}"))
        };
        let tallies: Vec<_> = CheckVerdict::iter().filter_map(tally).collect();
        (!results.is_empty()).then(|| format!("{}: {}", counted(results.len(), "check"), tallies.join(", ")))
    }
}

/// "57 maps graded: 55 right, 2 crash".
pub(super) fn maps_summary(score: &MapScore) -> String {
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

/// The maps on which one cause shows: the path of one, or the number of several.
pub(super) fn maps_heading(faults: &[&MapFault]) -> String {
    match faults {
        [fault] => fault.map.path.clone(),
        _ => counted(faults.len(), "map"),
    }
}

/// A line for each folder of several maps, such as "in invalid/empty: no-bytes.ber, one-newline.ber".
pub(super) fn maps_by_folder(faults: &[&MapFault]) -> Vec<String> {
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
