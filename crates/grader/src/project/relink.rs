//! The `relink` check: whether a second `make` makes anything.

use super::build::Build;
use super::{abridged, diagnosis, shown};
use crate::error::Result;
use crate::evidence::Evidence;
use crate::sheet::{Check, CheckResult};

/// Goes by the files that are written, since a Makefile may print anything. What the library makes again is not the
/// student's doing.
pub(super) fn check(build: &Build) -> Result<CheckResult> {
    let command = build.command();
    let before = build.products();
    let output = build.make()?;
    let remade: Vec<_> = build
        .products()
        .into_iter()
        .filter(|(path, written)| before.get(path) != Some(written))
        .map(|(path, _)| path)
        .collect();

    let twice = format!("{command} && {command}");
    if let Some(first) = build.program.iter().find(|program| remade.contains(program)).or(remade.first()) {
        let others = remade.iter().filter(|path| *path != first).map(|path| format!("and {}", shown(path)));
        // The times show it even if the Makefile hides its commands.
        let time = format!("ls -l --full-time {}", super::as_arguments([first]));
        let repeat = format!("{command}; {time}; {command}; {time}");
        let message = format!("a second `{command}` makes {} again", shown(first));
        return Ok(CheckResult::fail(Check::Relink, message)
            .with_evidence(Evidence::of_tool(repeat, abridged(others.collect()))));
    }
    if !output.has_succeeded() {
        let evidence = Evidence::of_tool(twice, diagnosis::telling_lines(&output.text));
        return Ok(CheckResult::unknown(Check::Relink, format!("a second `{command}` fails"))
            .with_evidence(evidence));
    }
    Ok(CheckResult::pass(Check::Relink, format!("a second `{command}` makes nothing")))
}
