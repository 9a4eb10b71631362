//! Pipes that never block, used from the caller's own thread. A thread in between would double a round trip's cost.

use std::io::{self, Read, Write};
use std::process::{ChildStdin, ChildStdout};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::ioctl_fionbio;

const CHUNK_SIZE: usize = 8192;
/// How much may wait behind a full pipe before the program is taken to have stopped reading.
const MAX_UNSENT_BYTES: usize = 1 << 16;

pub(crate) struct Pipes {
    stdin: Option<ChildStdin>,
    stdout: ChildStdout,
    unsent: Vec<u8>,
    chunk: Box<[u8]>,
}

impl Pipes {
    pub(crate) fn new(stdin: ChildStdin, stdout: ChildStdout) -> io::Result<Self> {
        ioctl_fionbio(&stdin, true)?;
        ioctl_fionbio(&stdout, true)?;
        Ok(Self { stdin: Some(stdin), stdout, unsent: Vec::new(), chunk: vec![0; CHUNK_SIZE].into() })
    }

    /// The error is `WouldBlock` if the program has stopped reading.
    pub(crate) fn send(&mut self, text: &str) -> io::Result<()> {
        if self.unsent.len() > MAX_UNSENT_BYTES {
            return Err(io::ErrorKind::WouldBlock.into());
        }
        self.unsent.extend_from_slice(text.as_bytes());
        self.write_unsent()
    }

    /// Waits at most `timeout` for output. `None` is its end.
    pub(crate) fn receive(&mut self, timeout: Duration) -> Option<&[u8]> {
        // A closed input shows at the next `send`.
        self.write_unsent().ok();
        if !timeout.is_zero() {
            let timeout = Timespec::try_from(timeout).ok();
            poll(&mut [PollFd::new(&self.stdout, PollFlags::IN)], timeout.as_ref()).ok();
        }
        match self.stdout.read(&mut self.chunk) {
            Err(error) if is_transient(&error) => Some(&[]),
            Ok(0) | Err(_) => None,
            Ok(length) => Some(&self.chunk[..length]),
        }
    }

    pub(crate) fn close_input(&mut self) {
        self.stdin = None;
    }

    fn write_unsent(&mut self) -> io::Result<()> {
        if self.unsent.is_empty() {
            return Ok(());
        }
        match self.stdin.as_mut().ok_or(io::ErrorKind::BrokenPipe)?.write(&self.unsent) {
            Ok(length) => drop(self.unsent.drain(..length)),
            Err(error) if is_transient(&error) => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }
}

fn is_transient(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::WouldBlock | io::ErrorKind::Interrupted)
}
