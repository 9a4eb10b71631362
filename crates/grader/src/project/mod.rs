//! The `project` group: a copy of the project is built, and judged by the subject's rules.

mod allowed;
mod build;
mod compiler_calls;
mod copy;
mod diagnosis;
mod functions;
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
use crate::sheet::{Check, CheckResult, Sheet};

/// The most lines that one finding lists.
const MAX_DETAILS: usize = 12;

/// Builds the project, and gives its program if it made one. The sheet gets the group's results if `is_judged`, and
/// else only the reason why there is no program.
pub(crate) fn build(
    workspace: &Workspace,
    sources: &Sources,
    is_bonus: bool,
    is_judged: bool,
    sheet: &mut Sheet,
) -> Result<Option<Program>> {
    let build = Build::run(workspace, sources, is_bonus)?;
    if is_judged || build.program.is_none() {
        sheet.results.push(rules::check(sources, &build));
    }
    if is_judged {
        let unbuilt = |check| CheckResult::unknown(check, "the build did not make a program");
        match &build.program {
            Some(program) => {
                sheet.results.push(relink::check(&build)?);
                sheet.results.push(functions::check(workspace, &build, program)?);
            }
            None => sheet.results.extend([Check::Relink, Check::Functions].map(unbuilt)),
        }
    }
    sheet.build_command = Some(build.command().to_owned());
    sheet.copy_folder = Some(workspace.copy().to_owned());
    let Some(program) = &build.program else { return Ok(None) };
    sheet.command = vec![Path::new(".").join(program).into()];
    Ok(Some(Program::built(workspace.copy(), program, workspace.rights().clone(), is_bonus)))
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
    let words: Vec<_> =
        files.into_iter().take(MAX_DETAILS).map(|file| quote(file.as_ref().as_os_str())).collect();
    words.join(" ")
}

/// A path that is safe to print.
fn shown(path: &Path) -> String {
    masmorra_core::text::printable(&path.to_string_lossy())
}
