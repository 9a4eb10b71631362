//! Command lines, as the system's own shell runs them.

use std::process::Command;

use super::{Exit, StartError};

#[cfg(not(windows))]
pub(crate) fn command(line: &str) -> Command {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", line]);
    shell
}

#[cfg(windows)]
pub(crate) fn command(line: &str) -> Command {
    use std::os::windows::process::CommandExt;

    let mut shell = Command::new("cmd");
    // cmd doesn't understand the quoting that `arg` would add.
    shell.raw_arg(format!("/S /C \"{line}\""));
    shell
}

/// What the status means if it is the shell's own, which starts even when its command cannot. A program may use
/// the same statuses, so ask only if it has never answered.
pub(crate) fn start_error(line: &str, exit: &Exit) -> Option<StartError> {
    match exit {
        Exit::Status(126) => Some(StartError::NotExecutable),
        // The second is cmd's, and that of the `python` which Windows has in place of Python.
        Exit::Status(127 | 9009) => Some(StartError::NotFound),
        // `cmd /C` turns its own into the status of any failure.
        Exit::Status(1) if cfg!(windows) && !cmd_finds(line) => Some(StartError::NotFound),
        _ => None,
    }
}

/// Whether the line begins with something that cmd can run. cmd looks in the present folder too.
fn cmd_finds(line: &str) -> bool {
    const BUILT_IN: [&str; 10] = ["call", "cd", "echo", "exit", "for", "if", "pushd", "set", "start", "type"];
    let line = line.trim_start_matches([' ', '@', '(']);
    let mut words = match line.strip_prefix('"') {
        Some(rest) => rest.split(&['"'][..]),
        // A slash begins an option, so `./agent` runs `.`.
        None => line.split(&[' ', '/', '&', '|', '<', '>'][..]),
    };
    let name = words.next().unwrap_or_default();
    BUILT_IN.iter().any(|known| known.eq_ignore_ascii_case(name))
        || name.contains('%')
        || which::which(name).is_ok()
        || which::which_in(name, Some("."), ".").is_ok()
}
