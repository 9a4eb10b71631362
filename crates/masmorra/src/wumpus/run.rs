//! `masmorra wumpus run`.

use masmorra_core::text;
use masmorra_wumpus::{Solver, Wumpus};

use super::AgentArgs;
use super::contestant::{Contestant, Terms, TimeoutArg, TriesArg};
use super::echo::LabelledOutput;
use super::entrant::{Entrant, ProgramArgs};
use super::summary::WumpusSummary;
use super::worlds::WorldArgs;
use crate::failure::{Failure, Result};
use crate::interrupt;
use crate::script::{self, RunArgs};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("where").args(["world", "fixed", "size"]).required(true))]
#[command(group = clap::ArgGroup::new("who").args(["actions", "agent", "exec", "submission"]).required(true))]
#[command(mut_arg("timeout", |arg| arg.requires("program")))]
pub(crate) struct Args {
    #[command(flatten)]
    world: WorldArgs,
    /// Actions such as "right down grab", or - to read them from standard input
    #[arg(long, value_name = "ACTIONS", conflicts_with = "tries")]
    actions: Option<String>,
    #[command(flatten)]
    agent: AgentArgs,
    #[command(flatten)]
    program: ProgramArgs,
    #[command(flatten)]
    limit: TimeoutArg,
    #[command(flatten)]
    tries: TriesArg,
    #[command(flatten)]
    run: RunArgs,
}

impl Args {
    pub(crate) fn run(self) -> Result {
        if let Some(entrant) = self.agent.entrant().or(self.program.entrant()?) {
            return self.run_agent(&entrant);
        }
        let actions = script::actions_text(self.actions.as_deref().unwrap_or_default())?;
        self.run.run::<Wumpus>(self.world.setup(None)?, self.world.file(), |session| {
            script::play_words(session, text::words(&actions))
        })
    }

    fn run_agent(&self, entrant: &Entrant) -> Result {
        let setup = self.world.setup(Some(entrant))?;
        let target = self.run.reserve(self.world.file())?;
        let mut solver = Solver::default();
        entrant.prepare(setup.briefing(), &mut solver)?;

        interrupt::defer();
        let seed = self.agent.seed(&self.world);
        let terms = Terms { timeout: self.limit.timeout, budget: None, tries: self.tries.tries, seed };
        let contestant = Contestant::new(entrant, terms)?;
        let output = LabelledOutput::of_only_agent();
        let mut runner = contestant.runner(Some(output.echo()), &solver);
        let mut results = Vec::new();
        // The last try that was played, which after a fault is not the last of all.
        let mut shown = None;
        let played = runner.play_world(&setup, 0, interrupt::requested, |result, actions| {
            if result.was_played() {
                shown = Some((results.len(), entrant.session(setup.clone(), actions, &result)));
            }
            results.push(result);
        });
        runner.finish();
        played.map_err(|error| contestant.failure(error))?;

        let (index, session) = shown.expect("the first try is always played");
        let summary = WumpusSummary::refereed(session.game(), &results[index]).with_tries(&results);
        self.run.report(target, &session, &summary)?;
        match &results[index].fault {
            Some(fault) => Err(Failure::Rejected(output.describe(fault))),
            None => Ok(()),
        }
    }
}
