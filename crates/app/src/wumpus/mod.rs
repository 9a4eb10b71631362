//! Wumpus World's screens.

mod agents;
mod board;
mod flags;
mod inquest;
mod mine;
mod mines;
mod play;
mod sounds;
mod thoughts;
mod trip;

pub(crate) use agents::screen;
pub use agents::{Explorer, OutsideAgent};
pub(crate) use board::known_board;
pub(crate) use mine::Mine;
pub use mines::Mines;
pub(crate) use mines::{Difficulty, Preset, game_name};
pub(crate) use play::Play;

/// The key under which a record notes the agent that played.
const AGENT_NOTE: &str = "agent";
