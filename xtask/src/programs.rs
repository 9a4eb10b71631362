//! Programs that a chore runs.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, ensure};

/// Dropping it kills the program.
pub(crate) struct Running(pub(crate) Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// A private X server, and its `DISPLAY`.
pub(crate) fn xvfb() -> Result<(Running, String)> {
    let mut command = Command::new("Xvfb");
    command.args("-displayfd 1 -screen 0 1280x800x24 -nolisten tcp".split(' '));
    let mut xvfb =
        Running(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().context("this needs Xvfb")?);
    let number =
        BufReader::new(xvfb.0.stdout.take().context("no pipe")?).lines().next().context("Xvfb failed")??;
    Ok((xvfb, format!(":{number}")))
}

/// Runs a command to its end, which must be a success, and lets it print.
pub(crate) fn call(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = command.status().with_context(|| format!("this needs {program}"))?;
    ensure!(status.success(), "{program} failed");
    Ok(())
}
