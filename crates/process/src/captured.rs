//! A child that gets no input, and whose output is read as it comes.

use std::convert::Infallible;
use std::io::{self, Read};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use crate::child::Child;
use crate::confine_options::Bound;
use crate::exit::Exit;
use crate::rights::Rights;
use masmorra_core::lines::{DecodedLine, LineBuffer, MAX_LINE_LENGTH};

/// How long a program has to end once it is asked to.
const GRACE_PERIOD: Duration = Duration::from_millis(500);
/// The streams close when the group is killed, unless a process has left the group and holds them.
const DRAIN_TIMEOUT: Duration = Duration::from_millis(500);
const MAX_RECENT_BYTES: usize = 4096;

/// What a child's standard output is connected to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutputDevice {
    /// A pipe, to which C's `printf` writes only when its buffer is full.
    Pipe,
    /// A terminal, to which it writes each line at once. On Windows this is a pipe too.
    Terminal,
}

/// A running program. Dropping it asks the program to end, and then kills it and all that it started.
pub struct CapturedChild {
    child: Child,
    exit: Option<Exit>,
    is_ended: bool,
    printed: Arc<Mutex<Printed>>,
    /// Disconnects when both streams have closed.
    open_streams: Receiver<Infallible>,
}

#[derive(Default)]
struct Printed {
    kept_lines: Vec<String>,
    recent: Vec<u8>,
}

impl CapturedChild {
    /// Starts `command` in a session of its own. Each stream has its own copy of `keep`, which is given each line
    /// without colours, and says whether [`finish`](Self::finish) is to return it.
    pub fn spawn(
        command: Command,
        rights: &Rights,
        device: OutputDevice,
        keep: impl FnMut(&str) -> bool + Clone + Send + 'static,
    ) -> io::Result<Self> {
        let (stdout, childs_stdout) = open_output(device)?;
        let (child, stderr) = Child::spawn_in_session(command, rights, childs_stdout)?;

        let printed = Arc::default();
        let (is_open, open_streams) = mpsc::channel();
        drain_in_thread(stdout, Arc::clone(&printed), keep.clone(), is_open.clone())?;
        drain_in_thread(stderr, Arc::clone(&printed), keep, is_open)?;
        Ok(Self { child, exit: None, is_ended: false, printed, open_streams })
    }

    /// How the program ended, or `None` while it runs.
    pub fn exit(&mut self) -> io::Result<Option<Exit>> {
        if !self.is_ended && self.child.has_exited()? {
            self.is_ended = true;
            self.exit = Some(self.child.kill()?);
            self.wait_for_streams(DRAIN_TIMEOUT);
        }
        Ok(self.exit.clone())
    }

    /// The bound for which a confined program was killed. Its [`exit`](Self::exit) is then no crash of its own.
    pub fn passed_bound(&self) -> Option<Bound> {
        self.child.usage().passed_bound()
    }

    /// Whether it has printed anything since [`take_recent_output`](Self::take_recent_output).
    pub fn has_recent_output(&self) -> bool {
        !lock(&self.printed).recent.is_empty()
    }

    /// The end of what both streams printed since the last call, without colours.
    pub fn take_recent_output(&self) -> String {
        let bytes = std::mem::take(&mut lock(&self.printed).recent);
        anstream::adapter::strip_str(&String::from_utf8_lossy(&bytes)).to_string()
    }

    /// Ends the program if it still runs, and returns the lines that were kept. They may not be printable.
    pub fn finish(mut self) -> Vec<String> {
        self.end();
        std::mem::take(&mut lock(&self.printed).kept_lines)
    }

    fn end(&mut self) {
        if self.is_ended {
            return;
        }
        self.is_ended = true;
        if self.child.ask_to_end() {
            // The streams tell more than the leader, which may be a script that dies before its program.
            self.wait_for_streams(GRACE_PERIOD);
        }
        self.child.kill().ok();
        self.wait_for_streams(DRAIN_TIMEOUT);
    }

    fn wait_for_streams(&self, timeout: Duration) {
        self.open_streams.recv_timeout(timeout).ok();
    }
}

impl Drop for CapturedChild {
    fn drop(&mut self) {
        self.end();
    }
}

/// The end to read from, and the end for the child.
fn open_output(device: OutputDevice) -> io::Result<(Box<dyn Read + Send>, Stdio)> {
    match device {
        #[cfg(unix)]
        OutputDevice::Terminal => {
            let (reader, terminal) = crate::pty::open()?;
            Ok((Box::new(reader), terminal.into()))
        }
        _ => {
            let (reader, writer) = io::pipe()?;
            Ok((Box::new(reader), writer.into()))
        }
    }
}

/// Reads a stream to its end, so that the program never blocks, and then drops `is_open`.
fn drain_in_thread(
    stream: impl Read + Send + 'static,
    printed: Arc<Mutex<Printed>>,
    keep: impl FnMut(&str) -> bool + Send + 'static,
    is_open: Sender<Infallible>,
) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        drain(stream, &printed, keep);
        drop(is_open);
    })?;
    Ok(())
}

fn drain(mut stream: impl Read, printed: &Mutex<Printed>, mut keep: impl FnMut(&str) -> bool) {
    let mut pick = |line: DecodedLine| {
        let text = anstream::adapter::strip_str(&line.text).to_string().trim().to_owned();
        keep(&text).then_some(text)
    };
    let mut buffer = LineBuffer::new(MAX_LINE_LENGTH);
    let mut chunk = [0; MAX_RECENT_BYTES];
    loop {
        let bytes = match stream.read(&mut chunk) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            // A terminal reports its end as an error.
            Ok(0) | Err(_) => break,
            Ok(length) => &chunk[..length],
        };
        buffer.push(bytes);
        let lines: Vec<String> = std::iter::from_fn(|| buffer.next_line()).filter_map(&mut pick).collect();
        let mut printed = lock(printed);
        printed.kept_lines.extend(lines);
        printed.recent.extend_from_slice(bytes);
        let excess = printed.recent.len().saturating_sub(MAX_RECENT_BYTES);
        printed.recent.drain(..excess);
    }
    lock(printed).kept_lines.extend(buffer.next_line_or_rest().and_then(pick));
}

fn lock(printed: &Mutex<Printed>) -> MutexGuard<'_, Printed> {
    printed.lock().unwrap_or_else(PoisonError::into_inner)
}
