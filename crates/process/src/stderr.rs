//! A child's standard error, read as it comes, of which only the end is kept.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::io::{self, Read};
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use masmorra_core::text::printable;

use masmorra_core::lines::LineBuffer;

const TAIL_BYTES: usize = 8192;
const TAIL_LINES: usize = 40;
/// The rest of a longer line is not echoed.
const MAX_ECHOED_LINE_LENGTH: usize = 1000;
/// The stream closes when the group is killed, unless a process has left the group and holds it.
const DRAIN_TIMEOUT: Duration = Duration::from_millis(250);

/// Is given each line, made printable, until it breaks.
pub type Echo = Arc<dyn Fn(&str) -> ControlFlow<()> + Send + Sync>;

/// The end of what a child has written to its standard error.
pub struct StderrTail {
    bytes: Arc<Mutex<VecDeque<u8>>>,
    /// Disconnects when the stream has closed.
    is_open: Receiver<Infallible>,
}

impl StderrTail {
    pub(crate) fn follow(stream: impl Read + Send + 'static, echo: Option<Echo>) -> io::Result<Self> {
        let bytes = Arc::<Mutex<VecDeque<u8>>>::default();
        let (sender, is_open) = mpsc::channel();
        let tail = Arc::clone(&bytes);
        thread::Builder::new().spawn(move || {
            drain(stream, &tail, echo);
            drop(sender);
        })?;
        Ok(Self { bytes, is_open })
    }

    /// The last lines of a child that has ended, made printable.
    pub fn into_lines(self) -> Vec<String> {
        self.is_open.recv_timeout(DRAIN_TIMEOUT).ok();
        let mut bytes = self.bytes.lock().unwrap_or_else(PoisonError::into_inner);
        let text = String::from_utf8_lossy(bytes.make_contiguous());
        let mut lines: Vec<String> = text.trim_end().lines().rev().take(TAIL_LINES).map(clean).collect();
        lines.reverse();
        lines
    }
}

fn drain(mut stream: impl Read, tail: &Mutex<VecDeque<u8>>, mut echo: Option<Echo>) {
    let mut lines = LineBuffer::new(MAX_ECHOED_LINE_LENGTH);
    let mut chunk = [0; TAIL_BYTES];
    loop {
        let bytes = match stream.read(&mut chunk) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            Ok(0) | Err(_) => break,
            Ok(length) => &chunk[..length],
        };
        keep_end(tail, bytes);
        if let Some(show) = &echo {
            lines.push(bytes);
            let mut whole_lines = std::iter::from_fn(|| lines.next_line());
            if whole_lines.try_for_each(|line| show(&clean(&line.text))).is_break() {
                echo = None;
            }
        }
    }
    if let Some(show) = echo
        && let Some(rest) = lines.next_line_or_rest()
    {
        let _ = show(&clean(&rest.text));
    }
}

fn keep_end(tail: &Mutex<VecDeque<u8>>, bytes: &[u8]) {
    let mut tail = tail.lock().unwrap_or_else(PoisonError::into_inner);
    tail.extend(bytes);
    let excess = tail.len().saturating_sub(TAIL_BYTES);
    tail.drain(..excess);
}

/// A line of a program's output without colours, and safe to print.
pub fn clean(line: &str) -> String {
    let uncoloured = anstream::adapter::strip_str(line).to_string();
    printable(&uncoloured.trim_end().replace('\t', "    "))
}
