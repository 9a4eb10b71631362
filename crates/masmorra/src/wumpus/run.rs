//! `masmorra wumpus run`.

use masmorra_core::text;
use masmorra_wumpus::Wumpus;

use super::AgentArgs;
use super::entrant::{self, Entrant, TimeoutArg, thinking};
use super::summary::WumpusSummary;
use super::worlds::WorldArgs;
use crate::failure::{Failure, Result};
use crate::interrupt;
use crate::script::{self, RunArgs};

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
    #[arg(long, value_name = "COMMAND", value_parser = entrant::parse_command)]
    exec: Option<String>,
    #[command(flatten)]
    limit: TimeoutArg,
    #[command(flatten)]
    run: RunArgs,
}

impl Args {
    pub(crate) fn run(self) -> Result {
        if let Some((kind, seed)) = self.agent.get(&self.world) {
            return self.run_agent(&Entrant::BuiltIn(kind), seed);
        }
        if let Some(command) = &self.exec {
            return self.run_agent(&Entrant::Command(command.clone()), 0);
        }
        let actions = script::actions_text(self.actions.as_deref().unwrap_or_default())?;
        self.run.run::<Wumpus>(self.world.setup()?, self.world.file(), |session| {
            script::play_words(session, text::words(&actions))
        })
    }

    fn run_agent(&self, entrant: &Entrant, seed: u64) -> Result {
        let setup = self.world.setup()?;
        let target = self.run.reserve(self.world.file())?;
        thinking(|| entrant.prepare(setup.briefing()))?;

        interrupt::defer();
        let mut runner = entrant.runner(seed, self.limit.timeout);
        let mut actions = Vec::new();
        let Some(result) = runner.play(&setup, interrupt::requested, |action| actions.push(action))? else {
            return Err(Failure::Reported);
        };

        let session = entrant.session(setup, &actions, &result)?;
        self.run.report(target, &session, &WumpusSummary::refereed(session.game(), &result))?;
        match result.fault {
            Some(fault) => Err(Failure::Rejected(fault.to_string())),
            None => Ok(()),
        }
    }
}
