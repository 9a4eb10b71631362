//! The `project` group: a copy of the project is built, and judged by the subject's rules.

mod allowed;
mod build;
mod compiler_calls;
mod copy;
mod diagnosis;
mod functions;
#[cfg(feature = "fuzzing")]
pub(crate) mod fuzzing;
mod library;
mod library_places;
mod makefile;
pub(crate) mod norm;
mod relink;
mod rules;
mod shims;
mod sources;
mod workspace;

use std::path::Path;

use self::build::Build;
pub(crate) use self::sources::Sources;
pub(crate) use self::workspace::Workspace;
use crate::error::Result;
use crate::invocation::quote;
use crate::program::Program;
use crate::request::Groups;
use crate::sheet::{Check, CheckResult, Sheet};

/// The most lines that one finding lists.
const MAX_DETAILS: usize = 12;
const NO_PROGRAM: &str = "the build made no program";

/// Builds the project, and hands its program to `run`. The sheet gets the group's results if `groups` asks for them,
/// and else only the reason why there is no program.
pub(crate) fn grade(
    workspace: &Workspace,
    sources: &Sources,
    groups: Groups,
    is_bonus: bool,
    sheet: &mut Sheet,
    run: impl FnOnce(&Program, &mut Sheet) -> Result<()>,
) -> Result<()> {
    let build = Build::run(workspace, sources, is_bonus)?;
    sheet.build_command = Some(build.command().to_owned());
    sheet.copy_folder = Some(workspace.copy().to_owned());
    let Some(program) = &build.program else {
        sheet.results.push(rules::check(sources, &build)?);
        if groups.project {
            let unbuilt = |check| CheckResult::unknown(check, NO_PROGRAM);
            sheet.results.extend([Check::Relink, Check::Functions].map(unbuilt));
        }
        for group in groups.that_run() {
            sheet.leave_out(group, NO_PROGRAM.to_owned());
        }
        return Ok(());
    };

    if groups.project {
        sheet.results.push(relink::check(&build)?);
        sheet.results.push(functions::check(workspace, &build, program)?);
    }
    sheet.command = vec![Path::new(".").join(program).into()];
    run(&Program::built(workspace.copy(), program, workspace.rights().clone(), is_bonus), sheet)?;
    if groups.project {
        // It comes last, since it tries `make fclean`.
        sheet.results.insert(0, rules::check(sources, &build)?);
    }
    Ok(())
}

/// The first of these lines, and how many more there are.
fn abridged(mut lines: Vec<String>) -> Vec<String> {
    if lines.len() > MAX_DETAILS + 1 {
        let rest = lines.split_off(MAX_DETAILS).len();
        lines.push(format!("and {rest} more"));
    }
    lines
}

/// A shell's words for the first of these files.
fn as_arguments(files: impl IntoIterator<Item = impl AsRef<Path>>) -> String {
    // A name that begins with a dash would be taken for an option.
    let word = |file: &Path| {
        let start = if file.to_string_lossy().starts_with('-') { "." } else { "" };
        quote(Path::new(start).join(file).as_os_str())
    };
    let words: Vec<_> = files.into_iter().take(MAX_DETAILS).map(|file| word(file.as_ref())).collect();
    words.join(" ")
}

/// A path that is safe to print.
fn shown(path: &Path) -> String {
    masmorra_core::text::printable(&path.to_string_lossy())
}
