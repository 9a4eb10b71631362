//! A shell command's input and output, in a form that can neither block us nor fill our memory.

use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::thread;
use std::time::Duration;

use crate::child::Child;

/// In bytes. No honest line comes near it, and it bounds what an endless one can cost.
pub(crate) const LONGEST_LINE: usize = 4096;
/// How many messages may wait behind a full pipe before the program is taken to have stopped reading.
const BACKLOG: usize = 64;

/// A running command. Dropping it kills the command, which ends the two threads that tend its pipes.
pub(crate) struct Wire {
    child: Child,
    input: SyncSender<String>,
    output: Receiver<Vec<u8>>,
    /// What the program has written and nobody has taken yet. It stops growing past the longest line.
    pub(crate) heard: Vec<u8>,
    /// Whether its output has ended.
    pub(crate) closed: bool,
}

impl Wire {
    pub(crate) fn open(command: &str) -> io::Result<Self> {
        let mut child = Child::spawn(shell(command).stdin(Stdio::piped()).stdout(Stdio::piped()))?;
        let (Some(mut stdin), Some(mut stdout), _) = child.pipes() else {
            return Err(io::Error::other("it has no pipes"));
        };

        let (input, to_write) = mpsc::sync_channel::<String>(BACKLOG);
        thread::Builder::new()
            .spawn(move || to_write.iter().try_for_each(|text| stdin.write_all(text.as_bytes())))?;
        let (was_read, output) = mpsc::sync_channel(1);
        thread::Builder::new().spawn(move || {
            let mut buffer = [0; LONGEST_LINE];
            loop {
                match stdout.read(&mut buffer) {
                    Ok(length @ 1..) if was_read.send(buffer[..length].to_vec()).is_ok() => {}
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                    _ => break,
                }
            }
        })?;
        Ok(Self { child, input, output, heard: Vec::new(), closed: false })
    }

    pub(crate) fn send(&self, text: String) -> Result<(), TrySendError<String>> {
        self.input.try_send(text)
    }

    /// Adds to `heard` all that has come, and waits so long at most for the first of it.
    pub(crate) fn listen(&mut self, mut patience: Duration) {
        while self.heard.len() <= LONGEST_LINE && !self.closed {
            match self.output.recv_timeout(std::mem::take(&mut patience)) {
                Ok(bytes) => self.heard.extend(bytes),
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => self.closed = true,
            }
        }
    }

    /// Ends the program's input and gives it so long to leave. Returns its status if it did.
    pub(crate) fn close(self, patience: Duration) -> Option<ExitStatus> {
        drop(self.input);
        self.child.finish(patience).ok().flatten()
    }
}

fn shell(command: &str) -> Command {
    let mut shell = Command::new(if cfg!(windows) { "cmd" } else { "/bin/sh" });
    // cmd doesn't understand the quoting that `arg` would add.
    #[cfg(windows)]
    std::os::windows::process::CommandExt::raw_arg(&mut shell, format!("/S /C \"{command}\""));
    #[cfg(not(windows))]
    shell.args(["-c", command]);
    shell
}

/// Why the command never started, if its status says so. The shell itself always starts, and has only these two.
pub(crate) fn start_failure(status: ExitStatus) -> Option<&'static str> {
    match status.code()? {
        126 => Some("the shell may not execute it"),
        127 => Some("the shell did not find it"),
        _ => None,
    }
}
