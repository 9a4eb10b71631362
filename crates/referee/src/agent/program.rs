//! Somebody's own agent: a shell command that speaks the protocol, and is trusted with nothing.

use std::task::Poll;
use std::time::{Duration, Instant};

use masmorra_wumpus::{Action, Journal, Outcome};

use super::dialogue::Dialogue;
use super::fault::{Fault, FaultCause};
use crate::process::{Exit, PipedChild, SendError, StartError};

/// How long a program has to exit once its input has ended, in which it may save what it has learnt.
const EXIT_GRACE_PERIOD: Duration = Duration::from_secs(2);
/// How long an exit status may lag behind the closing of the pipes.
const EXIT_STATUS_WAIT: Duration = Duration::from_millis(250);
/// How often a wait for an answer checks the timeout and the stop condition.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// An agent's command. Its process starts with the first request, and again with the first after a fault.
pub struct AgentProgram {
    command: String,
    timeout: Duration,
    is_interrupted: fn() -> bool,
    process: Option<AgentProcess>,
    /// Whether any process of this command has answered, which proves that it can be started.
    has_answered: bool,
}

impl AgentProgram {
    /// `timeout` limits each answer. `is_interrupted` cuts short any wait for the process to exit.
    pub fn new(command: &str, timeout: Duration, is_interrupted: fn() -> bool) -> Self {
        Self { command: command.to_owned(), timeout, is_interrupted, process: None, has_answered: false }
    }

    /// Asks for the next action, unless that is done, and is pending until the answer or the timeout.
    /// An action is one of the journal's rules. After a fault the process is gone and the world is lost.
    pub fn poll(&mut self, journal: &Journal) -> Poll<Result<Action, Fault>> {
        let mut process = match self.take_or_start_process() {
            Ok(process) => process,
            Err(error) => {
                return Poll::Ready(Err(Dialogue::default().into_fault(FaultCause::CannotStart(error))));
            }
        };
        match process.poll(journal, self.timeout) {
            Ok(answer) => {
                self.has_answered |= answer.is_ready();
                self.process = Some(process);
                answer.map(Ok)
            }
            Err(cause) => {
                let was_between_worlds = process.is_between_worlds;
                let fault = self.kill(process, cause);
                // A program that plays one world and leaves would otherwise lose every second one, and which
                // those are would depend on the threads.
                if was_between_worlds && matches!(fault.cause, FaultCause::Exited(Exit::Status(0))) {
                    return self.poll(journal);
                }
                Poll::Ready(Err(fault))
            }
        }
    }

    pub(super) fn command(&self) -> &str {
        &self.command
    }

    /// Waits for what [`poll`](Self::poll) gives. `None` if `stop` says so first.
    pub fn act(&mut self, journal: &Journal, stop: impl Fn() -> bool) -> Option<Result<Action, Fault>> {
        while !stop() {
            if let Poll::Ready(answer) = self.poll(journal) {
                return Some(answer);
            }
            if let Some(process) = &mut self.process {
                process.receive(POLL_INTERVAL);
            }
        }
        None
    }

    /// Tells the program how the world ended.
    pub fn end(&mut self, outcome: Outcome, score: i64) {
        let Some(process) = &mut self.process else { return };
        if process.requested_at.is_some() {
            // The answer that it still owes would be taken for the first of the next world.
            self.process = None;
            return;
        }
        process.is_between_worlds = true;
        // If it cannot be told, the next request finds that out.
        process.child.send(process.dialogue.end(outcome, score)).ok();
    }

    fn take_or_start_process(&mut self) -> Result<AgentProcess, StartError> {
        match self.process.take() {
            Some(process) => Ok(process),
            None => AgentProcess::start(&self.command),
        }
    }

    /// If the process has closed a pipe, its exit status makes for a better cause.
    fn kill(&self, process: AgentProcess, mut cause: FaultCause) -> Fault {
        if matches!(cause, FaultCause::PipeClosed)
            && let Some(exit) = process.child.close(EXIT_STATUS_WAIT, self.is_interrupted)
        {
            cause = match exit.start_error() {
                Some(error) if !self.has_answered => FaultCause::CannotStart(error),
                _ => FaultCause::Exited(exit),
            };
        }
        process.dialogue.into_fault(cause)
    }
}

impl Drop for AgentProgram {
    fn drop(&mut self) {
        if let Some(process) = self.process.take()
            && process.requested_at.is_none()
        {
            process.child.close(EXIT_GRACE_PERIOD, self.is_interrupted);
        }
    }
}

struct AgentProcess {
    child: PipedChild,
    dialogue: Dialogue,
    /// When the request that is still unanswered was sent.
    requested_at: Option<Instant>,
    /// Whether it has finished a world and not yet answered in the next.
    is_between_worlds: bool,
}

impl AgentProcess {
    fn start(command: &str) -> Result<Self, StartError> {
        let child = PipedChild::spawn(command).map_err(StartError::Spawn)?;
        Ok(Self { child, dialogue: Dialogue::default(), requested_at: None, is_between_worlds: false })
    }

    fn receive(&mut self, timeout: Duration) {
        self.dialogue.receive(&self.child.receive(timeout));
    }

    fn poll(&mut self, journal: &Journal, timeout: Duration) -> Result<Poll<Action>, FaultCause> {
        self.receive(Duration::ZERO);
        let Some(requested_at) = self.requested_at else {
            self.request(journal)?;
            return Ok(Poll::Pending);
        };
        if let Some(action) = self.dialogue.answer(journal.rules())? {
            self.requested_at = None;
            self.is_between_worlds = false;
            return Ok(Poll::Ready(action));
        }
        if self.child.is_stdout_closed() {
            return Err(FaultCause::PipeClosed);
        }
        if requested_at.elapsed() >= timeout {
            return Err(FaultCause::TimedOut(timeout));
        }
        Ok(Poll::Pending)
    }

    fn request(&mut self, journal: &Journal) -> Result<(), FaultCause> {
        let request = self.dialogue.request(journal)?;
        self.child.send(request).map_err(|error| match error {
            SendError::StdinFull => FaultCause::StdinFull,
            SendError::StdinClosed => FaultCause::PipeClosed,
        })?;
        self.requested_at = Some(Instant::now());
        Ok(())
    }
}
