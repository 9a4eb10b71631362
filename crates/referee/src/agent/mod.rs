//! The Wumpus World agent protocol.
//!
//! The referee's side has three layers: a [`Dialogue`] turns bytes into actions, an [`AgentProgram`] adds the
//! process and the clock, and an [`AgentRunner`] plays whole worlds. The agent's side is [`serve`].

mod dialogue;
mod fault;
mod message;
mod program;
mod runner;
mod server;

pub use self::dialogue::Dialogue;
pub use self::fault::{Fault, FaultCause};
pub use self::message::{Message, end_line, sense_line, start_line};
pub use self::program::AgentProgram;
pub use self::runner::{AgentRunner, RunError, WorldResult};
pub use self::server::{AgentServerError, serve};
