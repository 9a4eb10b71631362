//! A command's input and output, in a form that can neither block us nor fill our memory.

use std::io::{self, Read, Write};
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::thread;
use std::time::Duration;

use crate::child::Child;
use crate::exit::Exit;
use crate::rights::Rights;
use crate::stderr::{Echo, StderrTail};
use crate::streams::Streams;
use crate::usage::Usage;

const CHUNK_SIZE: usize = 4096;
/// How many messages may wait behind a full pipe before the program is taken to have stopped reading.
const MAX_QUEUED_MESSAGES: usize = 64;

/// A running command. Dropping it kills the command, which ends the threads that serve its two pipes.
pub struct PipedChild {
    child: Child,
    stdin: SyncSender<String>,
    stdout: Receiver<Vec<u8>>,
    is_stdout_closed: bool,
}

/// Why a program was not sent a message.
pub enum SendError {
    /// It has stopped reading.
    StdinFull,
    /// It has closed its input.
    StdinClosed,
}

impl PipedChild {
    /// Starts a command whose standard error is ours.
    pub fn spawn(command: Command, rights: &Rights) -> io::Result<Self> {
        Self::start(command, rights, Stdio::inherit())
    }

    /// Starts a command whose standard error is kept apart from ours.
    pub fn spawn_with_tail(
        command: Command,
        rights: &Rights,
        echo: Option<Echo>,
    ) -> io::Result<(Self, StderrTail)> {
        let mut piped = Self::start(command, rights, Stdio::piped())?;
        let tail = StderrTail::follow(piped.child.take_stderr()?, echo)?;
        Ok((piped, tail))
    }

    fn start(command: Command, rights: &Rights, stderr: Stdio) -> io::Result<Self> {
        let mut child =
            Child::spawn(command, rights, Streams { has_input: true, stdout: Stdio::piped(), stderr })?;
        let stdin = spawn_writer(child.take_stdin()?)?;
        let stdout = spawn_reader(child.take_stdout()?)?;
        Ok(Self { child, stdin, stdout, is_stdout_closed: false })
    }

    /// What the command has used. Keep it to read the final figures after the command is closed.
    pub fn usage(&self) -> Usage {
        self.child.usage()
    }

    /// Asks the program to end, and kills it after `grace_period` or at `stop`.
    pub fn terminate(self, grace_period: Duration, stop: impl Fn() -> bool) {
        if self.child.ask_to_end() {
            self.child.wait_then_kill(grace_period, stop).ok();
        }
    }

    /// Queues text for the program's input, without waiting.
    pub fn send(&self, text: String) -> Result<(), SendError> {
        self.stdin.try_send(text).map_err(|error| match error {
            TrySendError::Full(_) => SendError::StdinFull,
            TrySendError::Disconnected(_) => SendError::StdinClosed,
        })
    }

    /// What the program has written, up to two chunks. Waits at most `timeout` for the first byte.
    pub fn receive(&mut self, mut timeout: Duration) -> Vec<u8> {
        let mut bytes = Vec::new();
        while bytes.len() <= CHUNK_SIZE && !self.is_stdout_closed {
            match self.stdout.recv_timeout(timeout) {
                Ok(chunk) => bytes.extend(chunk),
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => self.is_stdout_closed = true,
            }
            timeout = Duration::ZERO;
        }
        bytes
    }

    /// Whether [`receive`](Self::receive) has reached the end of the output.
    pub fn is_stdout_closed(&self) -> bool {
        self.is_stdout_closed
    }

    /// Kills what is left of the command, and says how it had failed already, if it had. Its pipes do not show that
    /// while something that it started holds them open.
    pub fn earlier_failure(self) -> Option<Exit> {
        self.child.wait_then_kill(Duration::ZERO, || true).ok().flatten().filter(Exit::is_failure)
    }

    /// Ends the program's input, and kills it after `grace_period` or at `stop`. `None` if it was still running.
    pub fn close(self, grace_period: Duration, stop: impl Fn() -> bool) -> Option<Exit> {
        drop(self.stdin);
        self.child.wait_then_kill(grace_period, stop).ok().flatten()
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
