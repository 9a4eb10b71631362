//! One run of a student's program on one map.

use std::io::{self, BufRead, BufReader, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};

use crate::child::Child;

/// A longer line is read in parts, so that a flood takes no memory.
const LONGEST_LINE: u64 = 4096;
/// Of each stream, so many lines are kept to show.
const LINES_KEPT: usize = 3;
/// The pipes close when the group is killed, unless a process has left it and holds them.
const DRAINING: Duration = Duration::from_millis(500);

pub(super) struct Trial {
    /// `None` if it was still running.
    pub(super) status: Option<ExitStatus>,
    /// Whether any line, on either stream, was `Error`.
    pub(super) said_error: bool,
    /// Its first lines, without colours. They are still someone else's text.
    pub(super) lines: Vec<String>,
}

impl Trial {
    pub(super) fn run(command: &mut Command, patience: Duration) -> io::Result<Self> {
        let mut child =
            Child::spawn(command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()))?;
        let ((_, out, err), (sender, heard)) = (child.pipes(), mpsc::channel());
        listen(out, sender.clone())?;
        listen(err, sender)?;
        let status = child.finish(patience)?;
        let deadline = Instant::now() + DRAINING;
        let next = || heard.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok();
        let lines: Vec<String> = std::iter::from_fn(next).collect();
        Ok(Self { status, said_error: lines.iter().any(|line| line == "Error"), lines })
    }
}

/// Reads a pipe to its end, so that the program never blocks. Sends the first lines, and the first `Error`.
fn listen(pipe: Option<impl Read + Send + 'static>, sender: Sender<String>) -> io::Result<()> {
    let Some(mut pipe) = pipe.map(BufReader::new) else { return Ok(()) };
    let read = move || {
        let (mut bytes, mut sent, mut said_error) = (Vec::new(), 0, false);
        while pipe.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes).is_ok_and(|length| length > 0) {
            if sent < LINES_KEPT || !said_error && bytes.windows(5).any(|word| word == b"Error") {
                let plain = anstream::adapter::strip_bytes(&bytes).into_vec();
                let line = String::from_utf8_lossy(&plain).trim().to_owned();
                said_error |= line == "Error";
                if !line.is_empty() && (sent < LINES_KEPT || line == "Error") {
                    sender.send(line).ok();
                    sent += 1;
                }
            }
            bytes.clear();
        }
    };
    std::thread::Builder::new().spawn(read).map(drop)
}
