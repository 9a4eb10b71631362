//! The Wumpus World agent protocol. A [`Dialogue`] is the referee's side, and [`serve`] the agent's.

mod adapter;
mod dialogue;
mod message;
mod server;

pub use self::adapter::Adapter;
pub use self::dialogue::Dialogue;
pub use self::message::{Message, sense_line, start_line};
pub use self::server::{AgentServerError, serve};
