//! Command lines, as the system's own shell runs them.

use std::process::Command;

use crate::exit::{Exit, StartError};

/// The command that has `sh` run a line.
#[cfg(not(windows))]
pub fn command(line: &str) -> Command {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", line]);
    shell
}

/// The command that has `cmd` run a line.
#[cfg(windows)]
pub fn command(line: &str) -> Command {
    use std::os::windows::process::CommandExt;

    let mut shell = Command::new("cmd");
    // cmd doesn't understand the quoting that `arg` would add.
    shell.raw_arg(format!("/S /C \"{line}\""));
    shell
}

/// [`Exit::start_error`], for a line that [`command`] ran.
pub fn start_error(line: &str, exit: &Exit) -> Option<StartError> {
    // `cmd /C` turns its own status into that of any failure.
    if cfg!(windows) && *exit == Exit::Status(1) && !cmd_finds(line) {
        return Some(StartError::NotFound);
    }
    exit.start_error()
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
