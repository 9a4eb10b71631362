//! `masmorra wumpus play`.

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;
use std::task::Poll;

use masmorra_app::wumpus::{self, Mines, WatchedAgent};
use masmorra_arena::{Agent, Attempt, Fault, FaultCause, Labels, PlayError};
use masmorra_submission::ProgramOptions;
use masmorra_wumpus::{Action, Outcome, View};

use super::agent_spec::{AgentArgs, AgentSpec, ProgramArgs};
use super::limits::ProgramLimits;
use super::worlds::WorldArgs;
use crate::echo::{LabelledOutput, with_last_output};
use crate::failure::{Failure, Result};
use crate::front_end::PlayArgs;
use crate::interrupt;
use crate::output::{indented, printable_path};

#[derive(clap::Args)]
#[command(mut_arg("timeout", |arg| arg.requires("program")))]
pub(crate) struct Args {
    #[command(flatten)]
    world: WorldArgs,
    #[command(flatten)]
    agent: AgentArgs,
    #[command(flatten)]
    program: ProgramArgs,
    #[command(flatten)]
    limits: ProgramLimits,
    #[command(flatten)]
    play: PlayArgs,
}

impl Args {
    pub(crate) fn run(self) -> Result {
        let mut agent = self.agent.spec().or(self.program.spec()?);
        let mines = self.world.mines(agent.as_ref())?;
        let seed = self.agent.seed(self.world.unused_seed());
        if let Some(agent) = &mut agent {
            agent.prepare(mines.briefing())?;
        }
        let launch = match agent {
            None => wumpus::play(mines),
            Some(AgentSpec::BuiltIn(kind, solver)) => {
                wumpus::watch(mines, WatchedAgent::BuiltIn { kind, seed, solver })
            }
            Some(agent) => return self.watch_program(&agent, mines, seed),
        };
        self.play.show(launch, self.world.file())
    }

    fn watch_program(&self, agent: &AgentSpec, mines: Mines, seed: u64) -> Result {
        interrupt::defer();
        // In a terminal, its output would be drawn over the game.
        let output = if self.play.is_in_terminal() { None } else { Some(LabelledOutput::of_only_agent()) };
        let rules = self.world.resolved_rules(Some(agent))?;
        let program = self.limits.options(rules, output.as_ref().map(LabelledOutput::echo));
        let entrant = agent.entrant(ProgramOptions { is_live: true, ..program })?;

        let watched = Rc::new(RefCell::new(KeepsFault { agent: entrant.start(), fault: None }));
        // A whole command or path would not fit the heading.
        let name = match agent {
            AgentSpec::Submission { name, .. } => {
                printable_path(Path::new(name).file_name().map_or(Path::new(name), Path::new))
            }
            _ => "--exec".to_owned(),
        };
        let outside = WatchedAgent::Outside { name, agent: watched.clone(), seed };
        self.play.show(wumpus::watch(mines, outside), self.world.file())?;
        let mut watched = watched.borrow_mut();
        let last_lines = watched.agent.finish();
        match (watched.fault.take(), output) {
            (Some(Fault { cause: FaultCause::CannotStart(reason), .. }), _) => {
                Err(PlayError::CannotStart { agent: entrant.name, reason }.into())
            }
            (Some(fault), Some(output)) => Err(Failure::Rejected(output.describe(&fault))),
            (Some(fault), None) => Err(Failure::Rejected(with_last_output(&fault))),
            (None, None) if !last_lines.is_empty() => {
                remark!("the agent's output ended:{}", indented(&last_lines));
                Ok(())
            }
            (None, _) => Ok(()),
        }
    }
}

/// A screen has room only for a fault's cause, so the whole of it is kept, to be printed afterwards.
struct KeepsFault {
    agent: Box<dyn Agent>,
    fault: Option<Fault>,
}

impl Agent for KeepsFault {
    fn begin(&mut self, attempt: Attempt) {
        self.agent.begin(attempt);
    }

    fn poll(&mut self, view: View) -> Poll<std::result::Result<Action, Fault>> {
        self.agent.poll(view).map_err(|fault| self.fault.insert(fault).cause.clone().into())
    }

    fn labels(&self) -> Labels {
        self.agent.labels()
    }

    fn end(&mut self, outcome: Outcome, score: i64) {
        self.agent.end(outcome, score);
    }
}
