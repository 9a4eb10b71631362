//! `masmorra wumpus`.

mod agent_spec;
mod echo;
mod eval;
mod generate;
mod limits;
mod loss;
mod mark;
mod play;
mod review;
mod rules;
mod run;
mod serve;
mod solve;
mod summary;
mod table;
mod world_folder;
mod world_set;
mod worlds;

use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use masmorra_scene::Language;
use masmorra_wumpus::AgentKind;
use strum::VariantArray;

use self::agent_spec::AgentSpec;
use self::worlds::WorldArgs;
use crate::failure::Result;

/// The built-in agents that a comparison has by default. They play any rules and size, from the weakest up.
const DEFAULT_AGENTS: [AgentKind; 4] =
    [AgentKind::Random, AgentKind::Reactive, AgentKind::Logic, AgentKind::Planner];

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
    /// Rank a class's submissions on the same worlds, and write a report for each student
    Mark(mark::Args),
    /// Say which actions of a recorded game were mistakes, by what could have been known
    Review(review::Args),
    /// Be a built-in agent that speaks the agent protocol on standard input and output
    Agent(serve::Args),
    /// Work out the expected score of optimal play
    Solve(solve::Args),
}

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

#[derive(clap::Args)]
pub(crate) struct LanguageArg {
    /// The language of what is written for students: English or Portuguese
    #[arg(long, value_name = "L", default_value = "en", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(["en", "pt"]).try_map(|tag| Language::of_locale(&tag).ok_or("")))]
    language: Language,
}

/// Parses a variant of `T` by its name, and lists the names in the help.
fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + Into<&'static str> + FromStr<Err = String> + Copy + Send + Sync,
{
    PossibleValuesParser::new(T::VARIANTS.iter().map(|&value| value.into())).try_map(|name| name.parse())
}

impl Command {
    pub(crate) fn run(self) -> Result {
        match self {
            Self::Play(args) => args.run(),
            Self::Generate(args) => args.run(),
            Self::Run(args) => args.run(),
            Self::Eval(args) => args.run(),
            Self::Mark(args) => args.run(),
            Self::Review(args) => args.run(),
            Self::Agent(args) => args.run(),
            Self::Solve(args) => args.run(),
        }
    }
}

impl AgentArgs {
    fn spec(&self) -> Option<AgentSpec> {
        self.agent.map(AgentSpec::built_in)
    }

    fn seed(&self, world: &WorldArgs) -> u64 {
        self.agent_seed.or(world.unused_seed()).unwrap_or(0)
    }
}
