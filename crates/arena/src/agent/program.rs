//! Somebody's own agent: a command that speaks the protocol, and is trusted with nothing.

use std::task::Poll;
use std::time::{Duration, Instant};

use masmorra_wumpus::{Action, Journal, Outcome};

use super::command::AgentCommand;
use super::dialogue::Dialogue;
use super::fault::{Fault, FaultCause};
use super::message::Attempt;
use masmorra_process::{Echo, Exit, PipedChild, SendError, StartError, StderrTail};

/// How long a program has to exit once its input has ended, in which it may save what it has learnt.
const EXIT_GRACE_PERIOD: Duration = Duration::from_secs(2);
/// How long an exit status may lag behind the closing of the pipes.
const EXIT_STATUS_WAIT: Duration = Duration::from_millis(250);
/// How long an adapter has to print where its agent is stuck.
const STACK_TRACE_WAIT: Duration = Duration::from_millis(500);
/// How often a wait for an answer checks the timeout and the stop condition.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// An agent's command. Its process starts with the first request, and again with the first after a fault.
pub struct AgentProgram {
    command: AgentCommand,
    timeout: Duration,
    echo: Option<Echo>,
    is_interrupted: fn() -> bool,
    attempt: Attempt,
    process: Option<AgentProcess>,
    /// Whether any process of this command has answered, which proves that it can be started.
    has_answered: bool,
}

impl AgentProgram {
    /// `timeout` limits each answer, and `echo` is given the agent's own output. `is_interrupted` cuts short
    /// any wait for the process to exit.
    pub fn new(
        command: AgentCommand,
        timeout: Duration,
        echo: Option<Echo>,
        is_interrupted: fn() -> bool,
    ) -> Self {
        let attempt = Attempt::default();
        Self { command, timeout, echo, is_interrupted, attempt, process: None, has_answered: false }
    }

    /// Says which try the next game is.
    pub fn begin(&mut self, attempt: Attempt) {
        self.attempt = attempt;
    }

    /// Asks for the next action, unless that is done, and is pending until the answer or the timeout.
    /// An action is one of the journal's rules. After a fault the process is gone and the world is lost.
    pub fn poll(&mut self, journal: &Journal) -> Poll<Result<Action, Fault>> {
        let mut process = match self.take_or_start_process() {
            Ok(process) => process,
            Err(error) => return Poll::Ready(Err(FaultCause::CannotStart(error).into())),
        };
        match process.poll(journal, self.attempt, self.timeout) {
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

    /// Kills the process, whose game will not be finished.
    pub(super) fn abandon(&mut self) {
        self.process = None;
    }

    /// Lets the process end, and returns the last lines of its own output.
    pub fn finish(&mut self) -> Vec<String> {
        let Some(process) = self.process.take() else { return Vec::new() };
        let grace_period = if process.requested_at.is_none() { EXIT_GRACE_PERIOD } else { Duration::ZERO };
        process.child.close(grace_period, self.is_interrupted);
        process.stderr.into_lines()
    }

    fn take_or_start_process(&mut self) -> Result<AgentProcess, StartError> {
        match self.process.take() {
            Some(process) => Ok(process),
            None => AgentProcess::start(&self.command, self.echo.clone()),
        }
    }

    fn kill(&self, process: AgentProcess, mut cause: FaultCause) -> Fault {
        match cause {
            // The exit status makes for a better cause.
            FaultCause::PipeClosed => {
                if let Some(exit) = process.child.close(EXIT_STATUS_WAIT, self.is_interrupted) {
                    cause = self.cause_of(exit);
                }
            }
            FaultCause::TimedOut(_) if self.command.is_adapter() => {
                process.child.terminate(STACK_TRACE_WAIT, self.is_interrupted);
            }
            FaultCause::TimedOut(_) => {
                if let Some(exit) = process.child.earlier_failure() {
                    cause = self.cause_of(exit);
                }
            }
            _ => drop(process.child),
        }
        Fault { output: process.stderr.into_lines(), ..process.dialogue.into_fault(cause) }
    }

    fn cause_of(&self, exit: Exit) -> FaultCause {
        match self.command.start_error(&exit) {
            Some(error) if !self.has_answered => FaultCause::CannotStart(error),
            _ => FaultCause::Exited(exit),
        }
    }
}

impl Drop for AgentProgram {
    fn drop(&mut self) {
        self.finish();
    }
}

struct AgentProcess {
    child: PipedChild,
    stderr: StderrTail,
    dialogue: Dialogue,
    /// When the request that is still unanswered was sent.
    requested_at: Option<Instant>,
    /// Whether it has finished a world and not yet answered in the next.
    is_between_worlds: bool,
}

impl AgentProcess {
    fn start(command: &AgentCommand, echo: Option<Echo>) -> Result<Self, StartError> {
        let (child, stderr) =
            PipedChild::spawn_with_tail(command.to_command(), echo).map_err(StartError::Spawn)?;
        let dialogue = Dialogue::new(command.is_adapter());
        Ok(Self { child, stderr, dialogue, requested_at: None, is_between_worlds: false })
    }

    fn receive(&mut self, timeout: Duration) {
        self.dialogue.receive(&self.child.receive(timeout));
    }

    fn poll(
        &mut self,
        journal: &Journal,
        attempt: Attempt,
        timeout: Duration,
    ) -> Result<Poll<Action>, FaultCause> {
        self.receive(Duration::ZERO);
        let Some(requested_at) = self.requested_at else {
            self.request(journal, attempt)?;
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

    fn request(&mut self, journal: &Journal, attempt: Attempt) -> Result<(), FaultCause> {
        let request = self.dialogue.request(journal, attempt)?;
        self.child.send(request).map_err(|error| match error {
            SendError::StdinFull => FaultCause::StdinFull,
            SendError::StdinClosed => FaultCause::PipeClosed,
        })?;
        self.requested_at = Some(Instant::now());
        Ok(())
    }
}
