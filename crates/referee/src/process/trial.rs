//! One run of a student's `so_long` on one map.

use std::io::{self, BufReader, Read};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::child::Child;
use super::exit::Exit;
use crate::lines::{LineReader, MAX_LINE_LENGTH};

/// The line with which the assignment has a program refuse a map.
const ERROR_LINE: &str = "Error";
const LINES_KEPT_PER_STREAM: usize = 3;
/// The pipes close when the group is killed, unless a process has left the group and holds them.
const DRAIN_TIMEOUT: Duration = Duration::from_millis(500);

/// What a program did with no input.
#[derive(Debug)]
pub struct Trial {
    /// `None` if it was still running.
    pub exit: Option<Exit>,
    /// The first lines of each stream, and its first `Error`, without colours. They may not be printable.
    pub lines: Vec<String>,
}

impl Trial {
    /// Lets `command` run until `timeout` or `stop`, and then kills it.
    pub fn run(mut command: Command, timeout: Duration, stop: impl Fn() -> bool) -> io::Result<Self> {
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = Child::spawn(command)?;
        let stdout = child.take_stdout()?;
        let stderr = child.take_stderr()?;

        let (stdout_sender, kept_lines) = mpsc::channel();
        let stderr_sender = stdout_sender.clone();
        thread::Builder::new().spawn(move || drain(stdout, &stdout_sender))?;
        thread::Builder::new().spawn(move || drain(stderr, &stderr_sender))?;
        let exit = child.wait_then_kill(timeout, stop)?;

        let deadline = Instant::now() + DRAIN_TIMEOUT;
        let mut lines = Vec::new();
        while let Ok(line) = kept_lines.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            lines.push(line);
        }
        Ok(Self { exit, lines })
    }

    /// Whether any line, on either stream, was just `Error`.
    pub fn printed_error(&self) -> bool {
        self.lines.iter().any(|line| line == ERROR_LINE)
    }
}

/// Reads a pipe to its end, so that the program never blocks, and sends the lines that a trial keeps.
fn drain(pipe: impl Read, kept_lines: &Sender<String>) {
    let mut reader = LineReader::new(BufReader::new(pipe), MAX_LINE_LENGTH);
    let mut kept = 0;
    let mut has_error_line = false;
    while let Ok(Some(line)) = reader.read_line() {
        let has_room = kept < LINES_KEPT_PER_STREAM;
        let may_be_first_error = !has_error_line && line.text.contains(ERROR_LINE);
        if !has_room && !may_be_first_error {
            continue;
        }
        let uncoloured = anstream::adapter::strip_str(&line.text).to_string();
        let text = uncoloured.trim();
        if text == ERROR_LINE {
            has_error_line = true;
        } else if text.is_empty() || !has_room {
            continue;
        }
        kept_lines.send(text.to_owned()).ok();
        kept += 1;
    }
}
