//! `masmorra wumpus play`.

use std::cell::RefCell;
use std::rc::Rc;
use std::task::Poll;

use masmorra_app::wumpus::{self, Mines, OutsideAgent, WatchedAgent};
use masmorra_arena::agent::{AgentProgram, Attempt, Fault, FaultCause, RunError};
use masmorra_wumpus::{Action, Journal, Outcome, Solver};

use super::AgentArgs;
use super::contestant::{Contestant, Terms, TimeoutArg, indented};
use super::echo::{LabelledOutput, with_last_output};
use super::entrant::{Entrant, ProgramArgs};
use super::worlds::WorldArgs;
use crate::failure::{Failure, Result};
use crate::front_end::PlayArgs;
use crate::interrupt;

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
    limit: TimeoutArg,
    #[command(flatten)]
    play: PlayArgs,
}

impl Args {
    pub(crate) fn run(self) -> Result {
        let entrant = self.agent.entrant().or(self.program.entrant()?);
        let mines = self.world.mines(entrant.as_ref())?;
        let seed = self.agent.seed(&self.world);
        let launch = match &entrant {
            None => wumpus::play(mines),
            Some(entrant @ Entrant::BuiltIn(kind)) => {
                let mut solver = Solver::default();
                entrant.prepare(mines.briefing(), &mut solver)?;
                wumpus::watch(mines, WatchedAgent::BuiltIn { kind: *kind, seed, solver })
            }
            Some(entrant) => return self.watch_program(entrant, mines, seed),
        };
        self.play.show(launch, self.world.file())
    }

    fn watch_program(&self, entrant: &Entrant, mines: Mines, seed: u64) -> Result {
        interrupt::defer();
        let contestant =
            Contestant::new(entrant, Terms { timeout: self.limit.timeout, budget: None, tries: 1, seed })?;
        // In a terminal, its output would be drawn over the game.
        let output = if self.play.is_in_terminal() { None } else { Some(LabelledOutput::of_only_agent()) };
        let mut program =
            contestant.program(output.as_ref().map(LabelledOutput::echo)).expect("it is not built in");
        program.begin(Attempt { seed, ..Attempt::default() });

        let watched = Rc::new(RefCell::new(Watched { program, fault: None }));
        self.play.show(wumpus::watch(mines, WatchedAgent::Outside(watched.clone())), self.world.file())?;
        let mut watched = watched.borrow_mut();
        let last_lines = watched.program.finish();
        match (watched.fault.take(), output) {
            (Some(Fault { cause: FaultCause::CannotStart(reason), .. }), _) => {
                Err(contestant.failure(RunError::CannotStart(reason)))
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

/// A program on screen. There is room there for the cause of a fault; the exchange is printed afterwards.
struct Watched {
    program: AgentProgram,
    fault: Option<Fault>,
}

impl OutsideAgent for Watched {
    fn poll(&mut self, journal: &Journal) -> Poll<std::result::Result<Action, String>> {
        self.program.poll(journal).map_err(|fault| self.fault.insert(fault).cause.to_string())
    }

    fn end(&mut self, outcome: Outcome, score: i64) {
        self.program.end(outcome, score);
    }
}
