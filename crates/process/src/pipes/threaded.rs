//! Pipes with a thread for each, where the system's own cannot be polled. The threads end with the child.

use std::io::{self, Read, Write};
use std::process::{ChildStdin, ChildStdout};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::thread;
use std::time::Duration;

const CHUNK_SIZE: usize = 8192;
/// How many messages may wait behind a full pipe before the program is taken to have stopped reading.
const MAX_QUEUED_MESSAGES: usize = 64;

pub(crate) struct Pipes {
    stdin: Option<SyncSender<String>>,
    stdout: Receiver<Vec<u8>>,
    chunk: Vec<u8>,
}

impl Pipes {
    pub(crate) fn new(stdin: ChildStdin, stdout: ChildStdout) -> io::Result<Self> {
        Ok(Self { stdin: Some(spawn_writer(stdin)?), stdout: spawn_reader(stdout)?, chunk: Vec::new() })
    }

    /// The error is `WouldBlock` if the program has stopped reading.
    pub(crate) fn send(&mut self, text: &str) -> io::Result<()> {
        match self.stdin.as_ref().ok_or(io::ErrorKind::BrokenPipe)?.try_send(text.to_owned()) {
            Ok(()) => Ok(()),
            Err(TrySendError::Full(_)) => Err(io::ErrorKind::WouldBlock.into()),
            Err(TrySendError::Disconnected(_)) => Err(io::ErrorKind::BrokenPipe.into()),
        }
    }

    /// Waits at most `timeout` for output. `None` is its end.
    pub(crate) fn receive(&mut self, timeout: Duration) -> Option<&[u8]> {
        self.chunk = match self.stdout.recv_timeout(timeout) {
            Ok(chunk) => chunk,
            Err(RecvTimeoutError::Timeout) => Vec::new(),
            Err(RecvTimeoutError::Disconnected) => return None,
        };
        Some(&self.chunk)
    }

    pub(crate) fn close_input(&mut self) {
        self.stdin = None;
    }
}

fn spawn_writer(mut pipe: ChildStdin) -> io::Result<SyncSender<String>> {
    let (sender, messages) = mpsc::sync_channel::<String>(MAX_QUEUED_MESSAGES);
    thread::Builder::new().spawn(move || {
        for message in messages {
            if pipe.write_all(message.as_bytes()).is_err() {
                return;
            }
        }
    })?;
    Ok(sender)
}

fn spawn_reader(mut pipe: ChildStdout) -> io::Result<Receiver<Vec<u8>>> {
    let (sender, chunks) = mpsc::sync_channel(1);
    thread::Builder::new().spawn(move || {
        let mut buffer = [0; CHUNK_SIZE];
        loop {
            let length = match pipe.read(&mut buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Ok(0) | Err(_) => return,
                Ok(length) => length,
            };
            if sender.send(buffer[..length].to_vec()).is_err() {
                return;
            }
        }
    })?;
    Ok(chunks)
}
