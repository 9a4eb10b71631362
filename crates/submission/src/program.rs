//! Somebody's own agent: a command that speaks the protocol, and is trusted with nothing.

use std::task::Poll;
use std::time::Duration;

use masmorra_arena::{Agent, Attempt, Fault, FaultCause, Labels, Time};
use masmorra_process::{ConfineOptions, Echo, Exit};
use masmorra_wumpus::{Action, Outcome, View};

use crate::agent_process::AgentProcess;
use crate::bounds;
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
    /// The limit for each answer, apart from any time in which the machine is too busy to run the program.
    pub timeout: Duration,
    /// What is given the program's own output as it comes.
    pub echo: Option<Echo>,
    /// Whether somebody follows its games as they go, and so must see its output and its labels at each action.
    pub is_live: bool,
    /// Whether a submission for Holder's simulator has his scoring, whatever the worlds have.
    pub keeps_own_scoring: bool,
    /// How a submission is confined. With `None` it has the user's rights, as a line for the shell always has.
    pub confinement: Option<ConfineOptions>,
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
    /// The time of the processes that have ended.
    time_used: Time,
    ignored_answer: Option<String>,
}

impl Agent for AgentProgram {
    fn begin(&mut self, attempt: Attempt) {
        // A process that was left in mid-game would take the next lines for more of that game.
        if self.process.as_ref().is_some_and(|process| !process.is_between_worlds || process.owes_answer()) {
            self.finish();
        }
        self.attempt = attempt;
        self.ignored_answer = None;
    }

    /// After a fault the process is gone.
    fn poll(&mut self, view: View) -> Poll<Result<Action, Fault>> {
        let process = match &mut self.process {
            Some(process) => process,
            None => match AgentProcess::start(&self.command, self.options.is_live, self.options.echo.clone())
            {
                Ok(process) => self.process.insert(process),
                Err(error) => return Poll::Ready(Err(FaultCause::CannotStart(error.to_string()).into())),
            },
        };
        let answer = process.poll(view, self.attempt, self.options.timeout);
        if let Some(ignored) = process.dialogue.take_ignored_answer() {
            self.ignored_answer = Some(ignored);
        }
        match answer {
            Ok(answer) => {
                self.has_answered |= answer.is_ready();
                answer.map(Ok)
            }
            Err(cause) => {
                let was_between_worlds = process.is_between_worlds;
                let fault = self.kill(cause);
                // A program that plays one world and leaves would otherwise lose every second one, and which
                // those are would depend on the threads.
                if was_between_worlds && fault.cause == FaultCause::Exited(0) {
                    return self.poll(view);
                }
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
        if let Some(process) = &mut self.process {
            process.end(outcome, score);
        }
    }

    fn labels(&self) -> Labels {
        self.process.as_ref().map(|process| process.dialogue.labels()).unwrap_or_default()
    }

    fn time_used(&mut self) -> Time {
        self.time_used + self.process.as_ref().map(|process| process.clock.time()).unwrap_or_default()
    }

    fn ignored_answer(&mut self) -> Option<String> {
        self.ignored_answer.take()
    }

    fn finish(&mut self) -> Vec<String> {
        let Some(mut process) = self.process.take() else { return Vec::new() };
        let grace_period = if process.owes_answer() { Duration::ZERO } else { EXIT_GRACE_PERIOD };
        process.flush().ok();
        process.clock.stop();
        process.child.close(grace_period, self.options.stop);
        self.time_used += process.clock.time();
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
            time_used: Time::default(),
            ignored_answer: None,
        }
    }

    fn kill(&mut self, mut cause: FaultCause) -> Fault {
        let Some(mut process) = self.process.take() else { return cause.into() };
        process.clock.stop();
        let usage = process.child.usage();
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
        self.time_used += process.clock.time();
        let cause = bounds::true_cause(cause, &usage, self.command.rights());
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
