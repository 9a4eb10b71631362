//! Wumpus World's screens.

mod agents;
mod board;
mod mine;
mod play;
mod thoughts;

pub(crate) use agents::screen;
pub use agents::{Explorer, OutsideAgent};
pub(crate) use mine::Mine;
use play::Play;

/// The key under which a record notes the agent that played.
const AGENT_NOTE: &str = "agent";
