//! `masmorra wumpus`.

mod generate;
mod worlds;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use masmorra_app::{App, Launch};
use masmorra_core::{Game, Session, text};
use masmorra_wumpus::{AgentKind, CellName, Guarantee, Wumpus};
use serde_json::{Value, json};

use self::worlds::WorldArgs;
use crate::failure::{Failure, Result};
use crate::front_end::PlayArgs;
use crate::script::{self, RunArgs, Summary};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Explore a mine, or watch an agent do so
    Play {
        #[command(flatten)]
        world: WorldArgs,
        #[command(flatten)]
        agent: AgentArgs,
        #[command(flatten)]
        play: PlayArgs,
    },
    /// Make random worlds
    Generate(generate::Args),
    /// Play written actions or an agent, and print the outcome, the score and the last percepts
    #[command(group = clap::ArgGroup::new("where").args(["world", "fixed", "size"]).required(true))]
    #[command(group = clap::ArgGroup::new("who").args(["actions", "agent"]).required(true))]
    Run {
        #[command(flatten)]
        world: WorldArgs,
        /// Actions such as "right down grab", or - to read them from standard input
        #[arg(long, value_name = "ACTIONS")]
        actions: Option<String>,
        #[command(flatten)]
        agent: AgentArgs,
        #[command(flatten)]
        run: RunArgs,
    },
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
            Self::Play { world, agent, play } => {
                let agent = agent.get(&world);
                let mines =
                    world.mines(if agent.is_some() { Guarantee::None } else { Guarantee::Reachable })?;
                play.show(App::launch(Launch::Wumpus { mines, agent }), world.file())
            }
            Self::Generate(args) => args.run(),
            Self::Run { world, actions, agent, run } => {
                let actions = script::actions_text(actions.as_deref().unwrap_or_default())?;
                run.run(world.setup()?, world.file(), |session| match agent.get(&world) {
                    Some((kind, seed)) => let_explore(session, kind, seed),
                    None => script::play_words(session, text::words(&actions)),
                })
            }
        }
    }
}

impl AgentArgs {
    fn get(&self, world: &WorldArgs) -> Option<(AgentKind, u64)> {
        Some((self.agent?, self.agent_seed.or(world.unused_seed()).unwrap_or(0)))
    }
}

fn let_explore(session: &mut Session<Wumpus>, kind: AgentKind, seed: u64) -> Result {
    session.set_note("agent", kind.name());
    let mut agent = kind.start(seed);
    while !session.game().status().is_over() {
        let action = agent.act(session.game().view().journal);
        session
            .play(action, drop)
            .map_err(|refusal| Failure::Rejected(format!("{kind} chose {action}: {refusal}")))?;
    }
    Ok(())
}

impl Summary for Wumpus {
    fn to_json(&self) -> Value {
        let view = self.view();
        json!({
            "outcome": outcome_word(self),
            "score": view.score,
            "percepts": view.journal.percepts().names().collect::<Vec<_>>(),
            "cell": CellName(view.journal.at()).to_string(),
            "actions": view.journal.actions(),
        })
    }

    fn to_text(&self) -> String {
        let (view, outcome) = (self.view(), outcome_word(self));
        let percepts = view.journal.percepts().names().collect::<Vec<_>>().join(" ");
        let percepts = if percepts.is_empty() { "none" } else { &percepts };
        let (cell, actions) = (CellName(view.journal.at()), view.journal.actions());
        format!(
            "outcome: {outcome}\nscore: {}\npercepts: {percepts}\ncell: {cell}\nactions: {actions}",
            view.score
        )
    }
}

fn outcome_word(game: &Wumpus) -> String {
    game.status().outcome().map_or("playing".to_owned(), |outcome| outcome.to_string())
}
