//! An agent as the command line names it: built in, somebody's command, or a student's submission.

use std::fmt;
use std::path::{Path, PathBuf};

use masmorra_arena::agent::GameResult;
use masmorra_core::Session;
use masmorra_core::text::printable;
use masmorra_submission::{Course, FindError, Submission};
use masmorra_wumpus::{Action, AgentKind, Briefing, Setup, Solver, Wumpus};

use super::solve::solve;
use crate::failure::{Failure, Result};
use crate::output::{printable_path, warn};

/// The options that name one program to explore.
#[derive(clap::Args)]
#[group(id = "program", multiple = false)]
pub(crate) struct ProgramArgs {
    /// Let this program explore; the shell runs it, and it speaks the agent protocol
    #[arg(long, value_name = "COMMAND", value_parser = parse_command)]
    exec: Option<String>,
    /// Let a student's file or folder explore, as written for UC Irvine's shell or Holder's
    #[arg(long, value_name = "PATH")]
    submission: Option<PathBuf>,
}

impl ProgramArgs {
    pub(super) fn entrant(&self) -> Result<Option<Entrant>> {
        match &self.submission {
            Some(path) => Entrant::submission(path).map(Some),
            None => Ok(self.exec.clone().map(Entrant::Command)),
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
pub(super) enum Entrant {
    BuiltIn(AgentKind),
    Command(String),
    Submission { name: String, submission: Submission },
}

impl Entrant {
    /// The entrant of a `--submission`.
    pub(super) fn submission(path: &Path) -> Result<Self> {
        let submission = Submission::find(path).map_err(|error| match error {
            FindError::Unreadable(error) => Failure::unreadable(path, &error),
            error => Failure::Rejected(format!("{} {error}", printable_path(path))),
        })?;
        if let Some(choice) = choice_among_several(&submission, path) {
            warn(&format!("{} {choice}; to take another, give its file", printable_path(path)));
        }
        Ok(Self::Submission { name: path.to_string_lossy().into_owned(), submission })
    }

    /// The name as it was given. `Display` makes it safe to print.
    pub(super) fn name(&self) -> &str {
        match self {
            Self::BuiltIn(kind) => kind.into(),
            Self::Command(name) | Self::Submission { name, .. } => name,
        }
    }

    /// The course whose shell it is written for.
    pub(super) fn course(&self) -> Option<Course> {
        match self {
            Self::Submission { submission, .. } => submission.kind().course(),
            Self::BuiltIn(_) | Self::Command(_) => None,
        }
    }

    /// Has the solver solve games with this briefing, if this agent plays from it.
    pub(super) fn prepare(&self, briefing: Briefing, solver: &mut Solver) -> Result {
        if matches!(self, Self::BuiltIn(kind) if kind.needs_solver()) {
            solve(solver, briefing)?;
        }
        Ok(())
    }

    /// The record of a game that this agent played.
    pub(super) fn session(&self, setup: Setup, actions: &[Action], result: &GameResult) -> Session<Wumpus> {
        let mut session = Session::new(setup);
        session.notes_mut().set(masmorra_wumpus::notes::AGENT, self.name().to_owned());
        if let Some(fault) = &result.fault {
            session.notes_mut().set(masmorra_core::notes::FAULT, fault.cause.to_string());
        }
        for &action in actions {
            session.play(action, drop).expect("the rules have accepted these actions before");
        }
        session
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(self.name()))
    }
}

/// Which agent was taken from a folder that holds several, as what follows the folder's name.
pub(super) fn choice_among_several(submission: &Submission, folder: &Path) -> Option<String> {
    const MAX_LISTED: usize = 5;

    if submission.others().is_empty() {
        return None;
    }
    let within = |file: &Path| printable_path(file.strip_prefix(folder).unwrap_or(file));
    let others: Vec<String> = submission.others().iter().take(MAX_LISTED).map(|file| within(file)).collect();
    Some(format!(
        "holds several agents, and {} was taken, not {}",
        within(submission.main_file()),
        others.join(" or ")
    ))
}
