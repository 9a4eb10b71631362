//! `masmorra wumpus agent`: a built-in agent that speaks the protocol to somebody else's referee.

use std::io;

use masmorra_arena::protocol::{self, AgentServerError};
use masmorra_wumpus::AgentKind;

use super::options::one_of;
use crate::failure::{Failure, Result};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The agent
    #[arg(value_name = "NAME", ignore_case = true, value_parser = one_of::<AgentKind>())]
    kind: AgentKind,
    /// The seed of the agent's own choices, which start afresh in each world
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

impl Args {
    pub(crate) fn run(self) -> Result {
        let served = protocol::serve(self.kind, self.seed, io::stdin().lock(), io::stdout().lock());
        served.map_err(|error| match error {
            AgentServerError::Read(error) => Failure::input(error),
            AgentServerError::Write(error) => Failure::output(error),
            AgentServerError::BadLine(error) => Failure::Rejected(format!("standard input, {error}")),
            AgentServerError::Unplayable(reason) => Failure::usage(reason),
        })
    }
}
