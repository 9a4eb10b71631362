//! The `build` check: the program's name, the Makefile's rules, and the compiler and its flags.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::build::{Build, FLAGS, PROGRAM_NAME};
use super::compiler_calls::CompilerCall;
use super::sources::Sources;
use super::{abridged, as_arguments, diagnosis, shown};
use crate::error::Result;
use crate::evidence::Evidence;
use crate::sheet::{Check, CheckResult};

const RULES: [&str; 4] = ["all", "clean", "fclean", "re"];

/// Something that the build does wrong, as a clause, and how to see it.
type Finding = (String, Evidence);

/// Leaves the copy cleaned.
pub(super) fn check(sources: &Sources, build: &Build) -> Result<CheckResult> {
    if !sources.has_makefile() {
        return Ok(CheckResult::fail(Check::Build, "there is no Makefile"));
    }
    if let Some(failure) = &build.failure {
        return Ok(diagnosis::result(sources, build, failure));
    }
    let faults = [
        wrong_name(build),
        missing_rules(build),
        missing_flags(build),
        broken_all(build)?,
        idle_fclean(build)?,
    ];
    let faults: Vec<_> = faults.into_iter().flatten().collect();
    if !faults.is_empty() {
        return Ok(with_findings(CheckResult::fail(Check::Build, joined(&faults)), faults));
    }
    let makes =
        format!("`{}` makes {}", build.command(), build.program.as_deref().map(shown).unwrap_or_default());
    if own_calls(build).next().is_none() {
        let message =
            format!("{makes}, but not by cc, gcc or clang from the PATH, so its flags were not seen");
        return Ok(CheckResult::unknown(Check::Build, message));
    }
    let doubts: Vec<_> =
        [gcc_warning(build), other_compiler(build), unbuilt_library(build)].into_iter().flatten().collect();
    if !doubts.is_empty() {
        return Ok(with_findings(CheckResult::warn(Check::Build, joined(&doubts)), doubts));
    }
    Ok(CheckResult::pass(Check::Build, format!("{makes}, with the subject's rules and flags")))
}

fn joined(findings: &[Finding]) -> String {
    findings.iter().map(|(clause, _)| clause.as_str()).collect::<Vec<_>>().join("; ")
}

fn with_findings(result: CheckResult, findings: Vec<Finding>) -> CheckResult {
    findings.into_iter().fold(result, |result, (_, evidence)| result.with_evidence(evidence))
}

fn own_calls<'b>(build: &'b Build) -> impl Iterator<Item = &'b CompilerCall> {
    build.calls.iter().filter(|call| !call.own_sources.is_empty())
}

/// Prints the commands of a whole build, also those that the Makefile hides.
fn all_commands(build: &Build) -> String {
    format!("{} --always-make --dry-run", build.command())
}

/// The subject gives the bonus part's program no name.
fn wrong_name(build: &Build) -> Option<Finding> {
    let command = build.command();
    let clause = match &build.program {
        None => format!("`{command}` makes no program"),
        Some(program) if build.is_bonus || program == Path::new(PROGRAM_NAME) => return None,
        Some(program) => format!("`{command}` makes {}, and not {PROGRAM_NAME}", shown(program)),
    };
    Some((clause, Evidence::of_tool(format!("make fclean; {command}; ls"), Vec::new())))
}

fn missing_rules(build: &Build) -> Option<Finding> {
    let mut missing: Vec<_> = RULES.into_iter().filter(|rule| !build.makefile.has_rule(rule)).collect();
    if build.is_bonus && !build.makefile.has_rule("bonus") {
        missing.push("bonus");
    }
    let first = missing.first().copied().unwrap_or(PROGRAM_NAME);
    if !build.makefile.has_name_rule() {
        missing.push("$(NAME)");
    }
    let clause = format!("the Makefile has no rule `{}`", missing.join("` or `"));
    (!missing.is_empty()).then(|| (clause, Evidence::of_tool(format!("make --dry-run {first}"), Vec::new())))
}

/// A plain `make` takes the first rule, which need not be `all`.
fn broken_all(build: &Build) -> Result<Option<Finding>> {
    let output = build.make_goal(&["--dry-run", "all"])?;
    let complaint =
        output.text.lines().find(|line| line.contains("No rule to make") && line.contains("by 'all'"));
    Ok(complaint
        .map(|line| ("`make all` fails".to_owned(), Evidence::of_tool("make all", vec![line.to_owned()]))))
}

/// One that fails may have been kept from its work by the confinement, or by the library that we gave.
fn idle_fclean(build: &Build) -> Result<Option<Finding>> {
    let Some(program) = &build.program else { return Ok(None) };
    if !build.makefile.has_rule("fclean") || !build.make_goal(&["fclean"])?.has_succeeded() {
        return Ok(None);
    }
    let repeat = format!("{}; make fclean; ls {}", build.command(), as_arguments([program]));
    let clause = format!("`make fclean` leaves {}", shown(program));
    Ok(build.products().contains_key(program).then(|| (clause, Evidence::of_tool(repeat, Vec::new()))))
}

fn missing_flags(build: &Build) -> Option<Finding> {
    let mut lacking = BTreeMap::new();
    for call in own_calls(build) {
        let is_given = |flag: &str| call.has(flag) || (flag == "-Wextra" && call.has("-W"));
        let is_undone = |flag: &str| call.has("-w") || (flag == "-Werror" && call.has("-Wno-error"));
        let flags: Vec<_> = FLAGS.into_iter().filter(|flag| !is_given(flag) || is_undone(flag)).collect();
        if !flags.is_empty() {
            lacking.extend(call.own_sources.iter().map(|source| (source, flags.clone())));
        }
    }
    let flags: Vec<_> =
        FLAGS.into_iter().filter(|flag| lacking.values().any(|flags| flags.contains(flag))).collect();
    let files = match lacking.len() {
        0 => return None,
        1 => "1 file is".to_owned(),
        count => format!("{count} files are"),
    };
    let details =
        lacking.iter().map(|(source, flags)| format!("{} lacks {}", shown(source), flags.join(" ")));
    let evidence = Evidence::of_tool(all_commands(build), abridged(details.collect()));
    Some((format!("{files} compiled without {}", flags.join(" ")), evidence))
}

fn gcc_warning(build: &Build) -> Option<Finding> {
    let output = build.gcc_warning.as_ref()?;
    let command = build.command();
    let clause =
        format!("`{command}` fails on a warning of this machine's `cc`, though not where that is clang");
    Some((
        clause,
        Evidence::of_tool(format!("make fclean; {command}"), diagnosis::telling_lines(&output.text)),
    ))
}

fn other_compiler(build: &Build) -> Option<Finding> {
    let others: BTreeSet<_> =
        own_calls(build).map(|call| call.compiler.as_str()).filter(|name| *name != "cc").collect();
    let first_file = own_calls(build).find(|call| call.compiler != "cc")?.own_sources.first()?;
    let names = Vec::from_iter(others).join("` and `");
    let clause = format!("it compiles with `{names}`, where the subject says `cc`");
    let details = vec![format!("the first such file is {}", shown(first_file))];
    Some((masmorra_core::text::printable(&clause), Evidence::of_tool(all_commands(build), details)))
}

fn unbuilt_library(build: &Build) -> Option<Finding> {
    let library = build.unbuilt_library.as_ref()?;
    let command = build.command();
    let clause = format!(
        "`{command}` fails until the {} in {} is built or installed by hand",
        library.kind,
        shown(&library.path)
    );
    Some((clause, Evidence::of_tool(command, Vec::new())))
}
