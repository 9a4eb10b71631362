//! `masmorra wumpus`.

mod entrant;
mod eval;
mod generate;
mod play;
mod run;
mod serve;
mod solve;
mod summary;
mod worlds;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use masmorra_wumpus::AgentKind;

use self::worlds::WorldArgs;
use crate::failure::Result;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Explore a mine, or watch an agent do so
    Play(play::Args),
    /// Make random worlds
    Generate(generate::Args),
    /// Play written actions or an agent, and print the outcome, the score and the last percepts
    Run(run::Args),
    /// Compare agents, built in or your own, on the same worlds
    Eval(eval::Args),
    /// Be a built-in agent that speaks the agent protocol on standard input and output
    Agent(serve::Args),
    /// Work out the expected score of optimal play
    Solve(solve::Args),
}

#[derive(clap::Args)]
pub(crate) struct AgentArgs {
    /// Let this agent explore
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(AgentKind::ALL, AgentKind::name))]
    agent: Option<AgentKind>,
    /// The seed of the agent's own choices [default: 0, or --seed if the world is not random]
    #[arg(long, value_name = "N", requires = "agent")]
    agent_seed: Option<u64>,
}

/// Parses one of these values by its name, and lists them in the help.
fn one_of<T>(values: &'static [T], name: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + std::str::FromStr<Err = String> + 'static,
{
    PossibleValuesParser::new(values.iter().map(|&value| name(value))).try_map(|name| name.parse())
}

impl Command {
    pub(crate) fn run(self) -> Result {
        match self {
            Self::Play(args) => args.run(),
            Self::Generate(args) => args.run(),
            Self::Run(args) => args.run(),
            Self::Eval(args) => args.run(),
            Self::Agent(args) => args.run(),
            Self::Solve(args) => args.run(),
        }
    }
}

impl AgentArgs {
    /// The agent and its seed, if one was named.
    fn get(&self, world: &WorldArgs) -> Option<(AgentKind, u64)> {
        let kind = self.agent?;
        let seed = self.agent_seed.or(world.unused_seed()).unwrap_or(0);
        Some((kind, seed))
    }
}
