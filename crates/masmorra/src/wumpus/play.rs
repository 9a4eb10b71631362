//! `masmorra wumpus play`.

use std::cell::RefCell;
use std::rc::Rc;
use std::task::Poll;

use masmorra_app::wumpus::{self, OutsideAgent, WatchedAgent};
use masmorra_core::text::quoted;
use masmorra_referee::agent::{AgentProgram, Fault, FaultCause};
use masmorra_wumpus::{Action, Journal, Outcome};

use super::AgentArgs;
use super::entrant::{self, Entrant, TimeoutArg};
use super::worlds::WorldArgs;
use crate::failure::{Failure, Result};
use crate::front_end::PlayArgs;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    world: WorldArgs,
    #[command(flatten)]
    agent: AgentArgs,
    /// Let this program explore; the shell runs it, and it speaks the agent protocol
    #[arg(long, value_name = "COMMAND", conflicts_with = "agent", value_parser = entrant::parse_command)]
    exec: Option<String>,
    #[command(flatten)]
    timeout: TimeoutArg,
    #[command(flatten)]
    play: PlayArgs,
}

impl Args {
    pub(crate) fn run(self) -> Result {
        let watch = |entrant: Entrant, agent| {
            let mines = self.world.mines(Some(&entrant))?;
            self.play.show(wumpus::watch(mines, agent), self.world.file())
        };
        let Some(command) = &self.exec else {
            return match self.agent.get(&self.world) {
                Some((kind, seed)) => watch(Entrant::BuiltIn(kind), WatchedAgent::BuiltIn(kind, seed)),
                None => self.play.show(wumpus::play(self.world.mines(None)?), self.world.file()),
            };
        };
        let watched = Rc::new(RefCell::new(Watched {
            program: entrant::program(command, self.timeout.timeout),
            fault: None,
        }));
        watch(Entrant::Command(command.clone()), WatchedAgent::Outside(watched.clone()))?;
        match watched.borrow_mut().fault.take() {
            Some(Fault { cause: FaultCause::CannotStart(reason), .. }) => {
                Err(Failure::Usage(format!("cannot start {}: {reason}", quoted(command))))
            }
            Some(fault) => Err(Failure::Rejected(fault.to_string())),
            None => Ok(()),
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
