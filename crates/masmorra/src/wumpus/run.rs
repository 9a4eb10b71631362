//! `masmorra wumpus run`.

use masmorra_core::text;
use masmorra_wumpus::Wumpus;
use serde_json::Value;

use super::player::{self, Ending, Entrant, TimeoutArg, thinking};
use super::worlds::WorldArgs;
use super::{AgentArgs, describe};
use crate::failure::{Failure, Result};
use crate::interrupt;
use crate::script::{self, RunArgs, Summary};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("where").args(["world", "fixed", "size"]).required(true))]
#[command(group = clap::ArgGroup::new("who").args(["actions", "agent", "exec"]).required(true))]
pub(crate) struct Args {
    #[command(flatten)]
    world: WorldArgs,
    /// Actions such as "right down grab", or - to read them from standard input
    #[arg(long, value_name = "ACTIONS")]
    actions: Option<String>,
    #[command(flatten)]
    agent: AgentArgs,
    /// Let a shell command that speaks the agent protocol explore
    #[arg(long, value_name = "COMMAND", value_parser = player::command)]
    exec: Option<String>,
    #[command(flatten)]
    limit: TimeoutArg,
    #[command(flatten)]
    run: RunArgs,
}

impl Args {
    pub(crate) fn run(self) -> Result {
        match (self.agent.get(&self.world), &self.exec) {
            (Some((kind, seed)), _) => self.let_explore(&Entrant::BuiltIn(kind), seed),
            (_, Some(command)) => self.let_explore(&Entrant::Command(command.clone()), 0),
            _ => {
                let actions = script::actions_text(self.actions.as_deref().unwrap_or_default())?;
                self.run.run::<Wumpus>(self.world.setup()?, self.world.file(), |session| {
                    script::play_words(session, text::words(&actions))
                })
            }
        }
    }

    fn let_explore(&self, entrant: &Entrant, seed: u64) -> Result {
        let (setup, target) = (self.world.setup()?, self.run.reserve(self.world.file())?);
        thinking(|| entrant.prepare(setup.briefing()))?;
        interrupt::defer();
        let (mut player, mut actions) = (entrant.player(seed, self.limit.timeout), Vec::new());
        let ending = player.play(&setup, interrupt::requested, |action| actions.push(action))?;
        let ending = ending.ok_or(Failure::Reported)?;
        let session = entrant.session(setup, &actions, &ending)?;
        self.run.report(target, &session, &Judged(session.game(), &ending))?;
        ending.fault.map_or(Ok(()), |fault| Err(Failure::Rejected(fault.to_string())))
    }
}

/// A game with the referee's word on it, which after a fault is not the game's own.
struct Judged<'a>(&'a Wumpus, &'a Ending);

impl Summary for Judged<'_> {
    fn to_json(&self) -> Value {
        let Self(game, ending) = self;
        let mut json = game.to_json();
        if let Some(fault) = &ending.fault {
            json["outcome"] = ending.outcome.to_string().into();
            json["score"] = ending.score.into();
            json["fault"] = fault.cause.to_string().into();
        }
        json
    }

    fn to_text(&self) -> String {
        let Self(game, ending) = self;
        describe(game, &ending.outcome.to_string(), ending.score)
    }
}
