//! An agent as the command line names it: built in, somebody's command, or a student's submission.

use std::fmt;
use std::fs;
use std::path::{Path, PathBuf};

use masmorra_arena::{Entrant, PlayError};
use masmorra_core::text::printable;
use masmorra_submission::{BuildError, Course, FindError, ProgramOptions, Submission, shell_entrant};
use masmorra_wumpus::{AgentKind, Briefing, Solver};

use super::limits::unconfinable;
use super::options::one_of;
use super::solve::solve;
use crate::failure::{Failure, Result};
use crate::interrupt;
use crate::output::{indented, printable_path, warn};

const WHAT_AN_AGENT_IS: &str = "An agent is Python with act(view), or a program that speaks the agent protocol; UC \
    Irvine's MyAI.py, MyAI.java or MyAI.cpp; or Holder's PyAgent.py, Agent.py, Agent.cc, or Prolog with init_agent \
    and run_agent.";

/// The built-in agents that a comparison has by default. They play any rules and size, from the weakest up.
pub(super) const DEFAULT_AGENTS: [AgentKind; 4] =
    [AgentKind::Random, AgentKind::Reactive, AgentKind::Logic, AgentKind::Planner];

/// The options that name one built-in agent to explore.
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("seeded").args(["agent", "submission"]))]
pub(crate) struct AgentArgs {
    /// Let this agent explore
    #[arg(long, value_name = "NAME", conflicts_with = "program", ignore_case = true, value_parser = one_of::<AgentKind>())]
    agent: Option<AgentKind>,
    /// The seed of the agent's own choices [default: 0, or --seed if the world is not random]
    #[arg(long, value_name = "N", requires = "seeded")]
    agent_seed: Option<u64>,
}

impl AgentArgs {
    pub(super) fn spec(&self) -> Option<AgentSpec> {
        self.agent.map(AgentSpec::built_in)
    }

    /// `unused_seed` is `--seed`, if the world has no use for it.
    pub(super) fn seed(&self, unused_seed: Option<u64>) -> u64 {
        self.agent_seed.or(unused_seed).unwrap_or(0)
    }
}

/// The options that name one program to explore.
#[derive(clap::Args)]
#[group(id = "program", multiple = false)]
pub(crate) struct ProgramArgs {
    /// Let this program explore; the shell runs it, and it speaks the agent protocol
    #[arg(long, value_name = "COMMAND", value_parser = parse_command)]
    exec: Option<String>,
    /// Let a student's file, folder or archive explore, as written for masmorra, UC Irvine's shell or Holder's
    #[arg(long, value_name = "PATH")]
    submission: Option<PathBuf>,
}

impl ProgramArgs {
    pub(super) fn spec(&self) -> Result<Option<AgentSpec>> {
        match &self.submission {
            Some(path) => AgentSpec::submission(path).map(Some),
            None => Ok(self.exec.clone().map(AgentSpec::Command)),
        }
    }
}

/// Parses the value of `--exec`.
pub(super) fn parse_command(text: &str) -> std::result::Result<String, &'static str> {
    if text.trim().is_empty() {
        return Err("give a command, such as \"python3 agent.py\"");
    }
    Ok(text.to_owned())
}

#[derive(Clone)]
pub(super) enum AgentSpec {
    /// With what it has solved, if it plays from a solver.
    BuiltIn(AgentKind, Solver),
    Command(String),
    Submission {
        name: String,
        submission: Box<Submission>,
    },
}

impl AgentSpec {
    pub(super) fn built_in(kind: AgentKind) -> Self {
        Self::BuiltIn(kind, Solver::default())
    }

    /// The agent of a `--submission`. Signals are deferred from now on, since it may have been unpacked.
    pub(super) fn submission(path: &Path) -> Result<Self> {
        interrupt::defer();
        let submission = Submission::find(path, &interrupt::requested).map_err(|error| match error {
            _ if interrupt::requested() => Failure::Reported,
            FindError::Unopened(file, error) if path.is_file() && path.ends_with(&file) => {
                Failure::Rejected(format!("{} {error}", printable_path(path)))
            }
            FindError::NoAgent(_) => {
                Failure::Rejected(format!("{} {error}\n{WHAT_AN_AGENT_IS}", printable_path(path)))
            }
            FindError::Unreadable(error) => Failure::unreadable(path, &error),
            error => Failure::Rejected(format!("{} {error}", printable_path(path))),
        })?;
        for doubt in submission.doubts() {
            warn(&format!("{} {doubt}", printable_path(path)));
        }
        Ok(Self::Submission { name: path.to_string_lossy().into_owned(), submission: Box::new(submission) })
    }

    /// The name as it was given. `Display` makes it safe to print.
    pub(super) fn name(&self) -> &str {
        match self {
            Self::BuiltIn(kind, _) => kind.into(),
            Self::Command(name) | Self::Submission { name, .. } => name,
        }
    }

    /// Its name, with the course whose shell it is written for.
    pub(super) fn course(&self) -> Option<(&str, Course)> {
        match self {
            Self::Submission { name, submission } => Some((name, submission.kind().course()?)),
            Self::BuiltIn(..) | Self::Command(_) => None,
        }
    }

    /// Solves games with this briefing, if this agent plays from a solver.
    pub(super) fn prepare(&mut self, briefing: Briefing) -> Result {
        if let Self::BuiltIn(kind, solver) = self
            && kind.needs_solver()
        {
            solve(solver, briefing)?;
        }
        Ok(())
    }

    /// Makes it ready to play, which for a submission is to compile it. The caller must defer signals first.
    pub(super) fn entrant(&self, mut options: ProgramOptions) -> Result<Entrant> {
        let (name, submission) = match self {
            Self::BuiltIn(kind, solver) => return Ok(Entrant::built_in(*kind, solver.clone())),
            Self::Command(line) => return Ok(shell_entrant(line, options)),
            Self::Submission { name, submission } => (name, submission),
        };
        if let Some(confinement) = &mut options.confinement {
            // Its classmates may lie beside it.
            confinement
                .secrets
                .extend(fs::canonicalize(name).ok().as_deref().and_then(Path::parent).map(Path::to_owned));
        }
        submission.build(name, options).map_err(|error| {
            let message = format!("{self} {error}");
            match error {
                _ if interrupt::requested() => Failure::Reported,
                BuildError::MissingTool(_) | BuildError::MissingPackage(_) => Failure::Usage(message),
                BuildError::Unconfinable(cause) => unconfinable(cause),
                BuildError::Compile(lines) => Failure::Rejected(format!("{message}:{}", indented(&lines))),
                _ => Failure::Rejected(message),
            }
        })
    }
}

impl From<PlayError> for Failure {
    fn from(error: PlayError) -> Self {
        Self::usage(error)
    }
}

impl fmt::Display for AgentSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(self.name()))
    }
}
