//! Somebody's own agent: a command that speaks the protocol, and is trusted with nothing.

use std::task::Poll;
use std::time::{Duration, Instant};

use masmorra_arena::protocol::Dialogue;
use masmorra_arena::{Agent, Attempt, Fault, FaultCause};
use masmorra_process::{Echo, Exit, PipedChild, SendError, StartError, StderrTail};
use masmorra_wumpus::{Action, Journal, Outcome, View};

use crate::command::AgentCommand;

/// How long a program has to exit once its input has ended, in which it may save what it has learnt.
const EXIT_GRACE_PERIOD: Duration = Duration::from_secs(2);
/// How long an exit status may lag behind the closing of the pipes.
const EXIT_STATUS_WAIT: Duration = Duration::from_millis(250);
/// How long an adapter has to print where its agent is stuck.
const STACK_TRACE_WAIT: Duration = Duration::from_millis(500);
/// How often a wait for an answer checks the timeout and the stop condition.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// How somebody's program is run.
#[derive(Clone)]
pub struct ProgramOptions {
    /// The limit for each answer.
    pub timeout: Duration,
    /// What is given the program's own output as it comes.
    pub echo: Option<Echo>,
    /// Whether a submission for Holder's simulator has his scoring, whatever the worlds have.
    pub keeps_own_scoring: bool,
    /// Cuts short a compiler, and any wait for the program to exit.
    pub stop: fn() -> bool,
}

/// An agent's command. Its process starts with the first request, and again with the first after a fault.
pub(crate) struct AgentProgram {
    command: AgentCommand,
    options: ProgramOptions,
    attempt: Attempt,
    process: Option<AgentProcess>,
    /// Whether any process of this command has answered, which proves that it can be started.
    has_answered: bool,
    /// The time of the games that are over.
    time_used: Duration,
    game_started: Option<Instant>,
}

impl Agent for AgentProgram {
    fn begin(&mut self, attempt: Attempt) {
        // The answer that it still owes would be taken for the first of this game.
        self.process.take_if(|process| process.requested_at.is_some());
        self.attempt = attempt;
        self.stop_clock();
        self.game_started = Some(Instant::now());
    }

    /// After a fault the process is gone.
    fn poll(&mut self, view: View) -> Poll<Result<Action, Fault>> {
        let mut process = match self.take_or_start_process() {
            Ok(process) => process,
            Err(error) => return Poll::Ready(Err(FaultCause::CannotStart(error.to_string()).into())),
        };
        match process.poll(view.journal, self.attempt, self.options.timeout) {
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
                if was_between_worlds && fault.cause == FaultCause::Exited(0) {
                    return self.poll(view);
                }
                self.stop_clock();
                Poll::Ready(Err(fault))
            }
        }
    }

    fn wait(&mut self) {
        if let Some(process) = &mut self.process {
            process.receive(POLL_INTERVAL);
        }
    }

    fn end(&mut self, outcome: Outcome, score: i64) {
        self.stop_clock();
        let Some(process) = &mut self.process else { return };
        process.is_between_worlds = true;
        // If it cannot be told, the next request finds that out.
        process.child.send(process.dialogue.end(outcome, score)).ok();
    }

    fn time_used(&mut self) -> Duration {
        self.time_used + self.game_started.map_or(Duration::ZERO, |started| started.elapsed())
    }

    fn finish(&mut self) -> Vec<String> {
        self.stop_clock();
        let Some(process) = self.process.take() else { return Vec::new() };
        let grace_period = if process.requested_at.is_none() { EXIT_GRACE_PERIOD } else { Duration::ZERO };
        process.child.close(grace_period, self.options.stop);
        process.stderr.into_lines()
    }
}

impl AgentProgram {
    pub(crate) fn new(command: AgentCommand, options: ProgramOptions) -> Self {
        Self {
            command,
            options,
            attempt: Attempt::default(),
            process: None,
            has_answered: false,
            time_used: Duration::ZERO,
            game_started: None,
        }
    }

    fn stop_clock(&mut self) {
        self.time_used = self.time_used();
        self.game_started = None;
    }

    fn take_or_start_process(&mut self) -> Result<AgentProcess, StartError> {
        match self.process.take() {
            Some(process) => Ok(process),
            None => AgentProcess::start(&self.command, self.options.echo.clone()),
        }
    }

    fn kill(&self, process: AgentProcess, mut cause: FaultCause) -> Fault {
        match cause {
            // The exit status makes for a better cause.
            FaultCause::PipeClosed => {
                if let Some(exit) = process.child.close(EXIT_STATUS_WAIT, self.options.stop) {
                    cause = self.cause_of(exit);
                }
            }
            FaultCause::TimedOut(_) if self.command.is_adapter() => {
                process.child.terminate(STACK_TRACE_WAIT, self.options.stop);
            }
            FaultCause::TimedOut(_) => {
                if let Some(exit) = process.child.earlier_failure() {
                    cause = self.cause_of(exit);
                }
            }
            _ => drop(process.child),
        }
        let mut fault = process.dialogue.into_fault(cause);
        fault.output = process.stderr.into_lines();
        fault
    }

    fn cause_of(&self, exit: Exit) -> FaultCause {
        if !self.has_answered
            && let Some(error) = self.command.start_error(&exit)
        {
            return FaultCause::CannotStart(error.to_string());
        }
        match exit {
            Exit::Status(status) => FaultCause::Exited(status),
            Exit::Signal(signal) => FaultCause::Crashed(signal),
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
        let (child, stderr) = PipedChild::spawn_with_tail(command.to_command(), command.rights(), echo)
            .map_err(StartError::Spawn)?;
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
