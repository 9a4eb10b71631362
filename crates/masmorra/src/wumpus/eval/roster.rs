//! The agents of an evaluation, in the order of the command line.

use std::collections::BTreeMap;

use clap::{ArgMatches, Args, Command, Error, FromArgMatches};
use masmorra_wumpus::AgentKind;

use crate::wumpus::entrant::{self, Entrant};
use crate::wumpus::one_of;

/// Those that play any rules and size, from the weakest up.
const DEFAULT_AGENTS: [AgentKind; 4] =
    [AgentKind::Random, AgentKind::Reactive, AgentKind::Logic, AgentKind::Planner];

/// Written by hand around [`RosterOptions`], because the derived form loses the order between two options.
pub(super) struct Roster(pub(super) Vec<Entrant>);

#[derive(Args)]
struct RosterOptions {
    /// A built-in agent; may be repeated [default: random, reactive, logic and planner]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(AgentKind::ALL, AgentKind::name))]
    agent: Vec<AgentKind>,
    /// A shell command that speaks the agent protocol; may be repeated
    #[arg(long, value_name = "COMMAND", value_parser = entrant::parse_command)]
    exec: Vec<String>,
}

impl FromArgMatches for Roster {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        let RosterOptions { agent, exec } = RosterOptions::from_arg_matches(matches)?;
        if agent.is_empty() && exec.is_empty() {
            return Ok(Self(DEFAULT_AGENTS.map(Entrant::BuiltIn).into()));
        }
        let indices = |option| matches.indices_of(option).into_iter().flatten();
        let mut by_index = BTreeMap::new();
        for (index, kind) in indices("agent").zip(agent) {
            by_index.insert(index, Entrant::BuiltIn(kind));
        }
        for (index, command) in indices("exec").zip(exec) {
            by_index.insert(index, Entrant::Command(command));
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
