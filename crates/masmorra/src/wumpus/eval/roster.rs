//! The agents of an evaluation, in the order of the command line.

use clap::{ArgMatches, Args, Command, Error, FromArgMatches};
use masmorra_wumpus::AgentKind;

use crate::wumpus::one_of;
use crate::wumpus::player::{self, Entrant};

/// Those that play any rules and size, from the weakest up.
const USUAL: [AgentKind; 4] = [AgentKind::Random, AgentKind::Reactive, AgentKind::Logic, AgentKind::Planner];

/// Written by hand around [`Lists`], because the derived form loses the order between two options.
pub(super) struct Roster(pub(super) Vec<Entrant>);

#[derive(Args)]
struct Lists {
    /// A built-in agent; may be repeated [default: random, reactive, logic and planner]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(AgentKind::ALL, AgentKind::name))]
    agent: Vec<AgentKind>,
    /// A shell command that speaks the agent protocol; may be repeated
    #[arg(long, value_name = "COMMAND", value_parser = player::command)]
    exec: Vec<String>,
}

impl FromArgMatches for Roster {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        let Lists { agent, exec } = Lists::from_arg_matches(matches)?;
        let places = |option| matches.indices_of(option).into_iter().flatten();
        let mut placed: Vec<_> = places("agent").zip(agent.into_iter().map(Entrant::BuiltIn)).collect();
        placed.extend(places("exec").zip(exec.into_iter().map(Entrant::Command)));
        if placed.is_empty() {
            return Ok(Self(USUAL.map(Entrant::BuiltIn).into()));
        }
        placed.sort_by_key(|&(place, _)| place);
        Ok(Self(placed.into_iter().map(|(_, entrant)| entrant).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        Self::from_arg_matches(matches).map(|roster| *self = roster)
    }
}

impl Args for Roster {
    fn augment_args(command: Command) -> Command {
        Lists::augment_args(command)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Lists::augment_args_for_update(command)
    }
}
