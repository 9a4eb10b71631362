//! An agent as the command line names it: built in, or somebody's command.

use std::fmt;
use std::time::Duration;

use clap::builder::TypedValueParser;
use masmorra_core::Session;
use masmorra_core::text::printable;
use masmorra_referee::agent::{AgentProgram, AgentRunner, RunError, WorldResult};
use masmorra_wumpus::{Action, AgentKind, Briefing, Setup, Wumpus};

use crate::failure::{Failure, Result};
use crate::limits::{ANY_SECONDS, seconds};
use crate::{interrupt, output};

#[derive(clap::Args)]
pub(crate) struct TimeoutArg {
    /// How long a program may take over each answer
    #[arg(long, value_name = "SECONDS", default_value = "10", requires = "exec")]
    #[arg(value_parser = seconds(ANY_SECONDS).try_map(refuse_zero))]
    pub(super) timeout: Duration,
}

fn refuse_zero(timeout: Duration) -> std::result::Result<Duration, &'static str> {
    if timeout.is_zero() { Err("no program answers in no time") } else { Ok(timeout) }
}

/// Parses the value of `--exec`.
pub(super) fn parse_command(text: &str) -> std::result::Result<String, &'static str> {
    if text.trim().is_empty() {
        return Err("give a command, such as \"python3 agent.py\"");
    }
    Ok(text.to_owned())
}

/// The program of an `--exec`. Whoever uses it must defer signals.
pub(super) fn program(command: &str, timeout: Duration) -> AgentProgram {
    AgentProgram::new(command, timeout, interrupt::requested)
}

#[derive(Clone)]
pub(super) enum Entrant {
    BuiltIn(AgentKind),
    Command(String),
}

impl Entrant {
    /// The name as it was given. `Display` makes it safe to print.
    pub(super) fn name(&self) -> &str {
        match self {
            Self::BuiltIn(kind) => kind.name(),
            Self::Command(command) => command,
        }
    }

    /// Refuses a game that the agent cannot play, and does its long preparation.
    pub(super) fn prepare(&self, briefing: Briefing) -> Result {
        match self {
            Self::BuiltIn(kind) => kind.prepare(briefing).map_err(Failure::usage),
            Self::Command(_) => Ok(()),
        }
    }

    pub(super) fn runner(&self, seed: u64, timeout: Duration) -> AgentRunner {
        match self {
            Self::BuiltIn(kind) => AgentRunner::BuiltIn { kind: *kind, seed },
            Self::Command(command) => AgentRunner::Program(Box::new(program(command, timeout))),
        }
    }

    /// The record of a game that this agent played.
    pub(super) fn session(
        &self,
        setup: Setup,
        actions: &[Action],
        result: &WorldResult,
    ) -> Result<Session<Wumpus>> {
        let mut session = Session::new(setup);
        session.set_note("agent", self.name());
        if let Some(fault) = &result.fault {
            session.set_note("fault", &fault.cause.to_string());
        }
        for &action in actions {
            session.play(action, drop).map_err(Failure::usage)?;
        }
        Ok(session)
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(self.name()))
    }
}

impl From<RunError> for Failure {
    fn from(error: RunError) -> Self {
        match error {
            RunError::CannotStart(..) => Self::usage(error),
            RunError::Refused(..) => Self::Rejected(error.to_string()),
        }
    }
}

/// Shows a spinner during the work, since optimal play on 4x4 takes seconds to find.
pub(super) fn thinking<T>(work: impl FnOnce() -> T) -> T {
    let spinner = output::spinner("thinking");
    spinner.enable_steady_tick(output::TICK_INTERVAL);
    work()
}
