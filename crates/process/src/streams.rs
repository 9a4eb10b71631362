//! Where a child's input comes from, and where its output goes.

use std::process::{Command, Stdio};

/// A child's standard streams. They travel beside its command, which cannot be asked for them.
pub(crate) struct Streams {
    /// Whether its input is a pipe. Otherwise it is empty.
    pub(crate) has_input: bool,
    pub(crate) stdout: Stdio,
    pub(crate) stderr: Stdio,
}

impl Streams {
    pub(crate) fn attach(self, mut command: Command) -> Command {
        let stdin = if self.has_input { Stdio::piped() } else { Stdio::null() };
        command.stdin(stdin).stdout(self.stdout).stderr(self.stderr);
        command
    }
}
