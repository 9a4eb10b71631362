//! An entrant that is ready to play: compiled, and with its limits. Whoever makes one must defer signals.

use std::sync::Arc;
use std::time::Duration;

use clap::builder::TypedValueParser;
use masmorra_arena::agent::{AgentCommand, AgentProgram, AgentRunner, Player, RunError, Supervisor};
use masmorra_core::text::quoted;
use masmorra_process::Echo;
use masmorra_submission::{BuildError, Built};
use masmorra_wumpus::{AgentKind, Solver};

use super::entrant::Entrant;
use crate::failure::{Failure, Result};
use crate::interrupt;
use crate::limits::{ANY_SECONDS, seconds};

#[derive(clap::Args)]
pub(crate) struct TimeoutArg {
    /// How long a program may take over each answer
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = some_seconds())]
    pub(super) timeout: Duration,
}

#[derive(clap::Args)]
pub(crate) struct TriesArg {
    /// Play each world so many times in a row, to a program that keeps its memory; the mean counts
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=1000))]
    pub(super) tries: u32,
}

/// The parser of a time for a program.
pub(super) fn some_seconds() -> impl TypedValueParser<Value = Duration> {
    seconds(ANY_SECONDS)
        .try_map(|time| if time.is_zero() { Err("no program answers in no time") } else { Ok(time) })
}

/// What all agents of a run are held to.
#[derive(Clone, Copy)]
pub(super) struct Terms {
    /// For each answer.
    pub(super) timeout: Duration,
    /// For all of a program's games together.
    pub(super) budget: Option<Duration>,
    pub(super) tries: u32,
    pub(super) seed: u64,
}

pub(super) struct Contestant<'a> {
    pub(super) entrant: &'a Entrant,
    pub(super) supervisor: Arc<Supervisor>,
    start: Start,
    terms: Terms,
}

enum Start {
    BuiltIn(AgentKind),
    Shell(AgentCommand),
    Built(Built),
}

impl<'a> Contestant<'a> {
    pub(super) fn try_new(entrant: &'a Entrant, terms: Terms) -> std::result::Result<Self, BuildError> {
        let start = match entrant {
            Entrant::BuiltIn(kind) => Start::BuiltIn(*kind),
            Entrant::Command(command) => Start::Shell(AgentCommand::Shell(command.clone())),
            Entrant::Submission { submission, .. } => Start::Built(submission.build(interrupt::requested)?),
        };
        Ok(Self { entrant, supervisor: Arc::new(Supervisor::new(terms.budget)), start, terms })
    }

    /// The same, for a command that cannot go on without this entrant.
    pub(super) fn new(entrant: &'a Entrant, terms: Terms) -> Result<Self> {
        Self::try_new(entrant, terms).map_err(|error| {
            let message = format!("{entrant} {error}");
            match error {
                _ if interrupt::requested() => Failure::Reported,
                BuildError::MissingTool(_) => Failure::Usage(message),
                BuildError::Compile(lines) => Failure::Rejected(format!("{message}:{}", indented(&lines))),
                _ => Failure::Rejected(message),
            }
        })
    }

    /// Its program, unless it is built in. `echo` is given that program's own output.
    pub(super) fn program(&self, echo: Option<Echo>) -> Option<AgentProgram> {
        let command = match &self.start {
            Start::BuiltIn(_) => return None,
            Start::Shell(command) => command,
            Start::Built(built) => &built.command,
        };
        Some(AgentProgram::new(command.clone(), self.terms.timeout, echo, interrupt::requested))
    }

    /// A runner with a process of its own.
    pub(super) fn runner(&self, echo: Option<Echo>, solver: &Solver) -> AgentRunner {
        let player = match self.start {
            Start::BuiltIn(kind) => Player::BuiltIn(kind, solver.clone()),
            _ => {
                let program = self.program(echo).expect("what is not built in is a program");
                Player::Program(Box::new(program), Arc::clone(&self.supervisor))
            }
        };
        AgentRunner::new(player, self.terms.seed, self.terms.tries)
    }

    pub(super) fn failure(&self, error: RunError) -> Failure {
        match error {
            RunError::CannotStart(reason) => {
                Failure::Usage(format!("cannot start {}: {reason}", quoted(self.entrant.name())))
            }
            RunError::Refused(..) => Failure::Rejected(error.to_string()),
            RunError::Stopped => Failure::Reported,
        }
    }
}

/// Lines to follow a message, each on a line of its own.
pub(super) fn indented(lines: &[String]) -> String {
    lines.iter().map(|line| format!("\n    {line}")).collect()
}
