//! so_long's screens.

mod clock;
mod dungeon;
mod ground;
mod play;

pub(crate) use dungeon::Dungeon;
pub(crate) use play::Play;
