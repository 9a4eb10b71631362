//! The Wumpus World agent protocol.
//!
//! The referee's side has three layers: a [`Dialogue`] turns bytes into actions, an [`AgentProgram`] adds the
//! process and the clock, and an [`AgentRunner`] plays whole worlds, for as long as its [`Supervisor`] allows. The
//! agent's side is [`serve`].

mod command;
mod dialogue;
mod fault;
mod message;
mod program;
mod runner;
mod server;
mod supervisor;

pub use self::command::{AgentCommand, Invocation};
pub use self::dialogue::Dialogue;
pub use self::fault::{Fault, FaultCause};
pub use self::message::{Attempt, Message, end_line, sense_line, start_line};
pub use self::program::AgentProgram;
pub(crate) use self::runner::FAULT_PENALTY;
pub use self::runner::{AgentRunner, GameResult, Player, RunError};
pub use self::server::{AgentServerError, serve};
pub use self::supervisor::{GiveUp, Supervisor};
