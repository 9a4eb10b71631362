//! The agents of an evaluation, in the order of the command line.

use std::collections::BTreeMap;
use std::path::PathBuf;

use clap::{ArgMatches, Args, Command, Error, FromArgMatches};
use masmorra_wumpus::AgentKind;

use crate::failure;
use crate::wumpus::agent_spec::{self, AgentSpec, DEFAULT_AGENTS};
use crate::wumpus::options::one_of;

/// Written by hand around [`RosterOptions`], because the derived form loses the order between the options.
pub(super) struct Roster(Vec<Entry>);

enum Entry {
    Known(AgentSpec),
    /// It is looked for only once the command line is known to be good.
    Submission(PathBuf),
}

impl Roster {
    pub(super) fn specs(&self) -> failure::Result<Vec<AgentSpec>> {
        let spec = |entry: &Entry| match entry {
            Entry::Known(spec) => Ok(spec.clone()),
            Entry::Submission(path) => AgentSpec::submission(path),
        };
        self.0.iter().map(spec).collect()
    }
}

#[derive(Args)]
#[command(group = clap::ArgGroup::new("program").args(["exec", "submission"]).multiple(true))]
struct RosterOptions {
    /// A built-in agent; may be repeated [default: random, reactive, logic and planner]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of::<AgentKind>())]
    agent: Vec<AgentKind>,
    /// A shell command that speaks the agent protocol; may be repeated
    #[arg(long, value_name = "COMMAND", value_parser = agent_spec::parse_command)]
    exec: Vec<String>,
    /// A student's file or folder, as written for UC Irvine's shell or Holder's; may be repeated
    #[arg(long, value_name = "PATH")]
    submission: Vec<PathBuf>,
}

impl FromArgMatches for Roster {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        let RosterOptions { agent, exec, submission } = RosterOptions::from_arg_matches(matches)?;
        if agent.is_empty() && exec.is_empty() && submission.is_empty() {
            return Ok(Self(DEFAULT_AGENTS.map(AgentSpec::built_in).map(Entry::Known).into()));
        }
        let indices = |option| matches.indices_of(option).into_iter().flatten();
        let mut by_index = BTreeMap::new();
        for (index, kind) in indices("agent").zip(agent) {
            by_index.insert(index, Entry::Known(AgentSpec::built_in(kind)));
        }
        for (index, command) in indices("exec").zip(exec) {
            by_index.insert(index, Entry::Known(AgentSpec::Command(command)));
        }
        for (index, path) in indices("submission").zip(submission) {
            by_index.insert(index, Entry::Submission(path));
        }
        Ok(Self(by_index.into_values().collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

impl Args for Roster {
    fn augment_args(command: Command) -> Command {
        RosterOptions::augment_args(command)
    }

    fn augment_args_for_update(command: Command) -> Command {
        RosterOptions::augment_args_for_update(command)
    }
}
