//! Python: a program, a function `act(view)`, or an agent for a course's shell.

use std::path::{Path, PathBuf};

use super::builder::{Builder, Files, compile_error, own, tool};
use crate::build_error::BuildError;
use crate::command::Invocation;

/// The status with which `masmorra_check.py` says that the code is plainly written for Python 2.
const PYTHON_2_STATUS: i32 = 3;
const PYTHON_FILES: Files = adapter_files!("python":
    "adapter.py", "masmorra_check.py", "masmorra_referee.py", "masmorra_plain.py", "masmorra_view.py",
    "masmorra_labels.py", "masmorra_package.py"
);
const PYTHON_SHELL_FILES: Files = adapter_files!("python":
    "masmorra_shells.py", "Agent.py", "PyAgent.py", "Action.py", "Orientation.py", "Percept.py"
);

pub(super) fn protocol(builder: &Builder) -> Result<Invocation, BuildError> {
    let python = python_3()?;
    builder.compile(&python, &["-I", "-X", "utf8", "-m", "py_compile", builder.main_file])?;
    let mut script = builder.base.of(python, &["-X", "utf8", builder.main_file]);
    script.variables.push(("PYTHONHASHSEED", "0".into()));
    Ok(script)
}

pub(super) fn plain(builder: &Builder) -> Result<Invocation, BuildError> {
    let python = python_3()?;
    match check(builder, &python, "-I")? {
        (0, _) => {}
        // It may only name what Python 2 has.
        (PYTHON_2_STATUS, log) if log.is_empty() => {}
        (_, log) => return Err(compile_error(&log)),
    }
    Ok(adapter(builder, python, &["-X", "utf8"], "plain"))
}

/// Code for the shells goes back to the days of Python 2.
pub(super) fn for_shell(builder: &Builder, shell: &str) -> Result<Invocation, BuildError> {
    builder.add_own(PYTHON_SHELL_FILES)?;
    let python = python_3()?;
    let (status, log) = check(builder, &python, "-I")?;
    if status == 0 {
        return Ok(adapter(builder, python, &["-X", "utf8"], shell));
    }
    let mut log_of_2 = None;
    if let Ok(python_2) = tool("python2") {
        match check(builder, &python_2, "-E")? {
            (0, _) => return Ok(adapter(builder, python_2, &[], shell)),
            (1, log) => log_of_2 = Some(log),
            // A version manager may have a `python2` that only says that there is none.
            _ => {}
        }
    }
    // Code that compiles in Python 3 may never reach the name that only Python 2 has.
    if !log.is_empty() {
        return Err(match (status, log_of_2) {
            (PYTHON_2_STATUS, Some(log_of_2)) => compile_error(&log_of_2),
            (PYTHON_2_STATUS, None) => BuildError::MissingTool("python2"),
            _ => compile_error(&log),
        });
    }
    Ok(adapter(builder, python, &["-X", "utf8"], shell))
}

/// `isolation` is the option by which no file of the student's takes the place of a module that the check needs.
fn check(builder: &Builder, python: &Path, isolation: &str) -> Result<(i32, String), BuildError> {
    builder.add_own(PYTHON_FILES)?;
    builder.run_tool(python, &[isolation, "-S", "-W", "ignore", &own("masmorra_check.py"), builder.main_file])
}

fn adapter(builder: &Builder, python: PathBuf, options: &[&str], interface: &str) -> Invocation {
    let script = own("adapter.py");
    let mut adapter = builder.base.of(python, &[options, &[&script, interface, builder.main_file]].concat());
    // The order of a set of strings would differ from run to run.
    adapter.variables.push(("PYTHONHASHSEED", "0".into()));
    adapter
}

fn python_3() -> Result<PathBuf, BuildError> {
    tool(if cfg!(windows) { "python" } else { "python3" })
}
