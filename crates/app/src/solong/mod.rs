//! so_long's screens.

mod clock;
mod dungeon;
mod editor;
mod ending;
mod ground;
mod levels;
mod par;
mod play;
mod sounds;

pub(crate) use dungeon::Dungeon;
pub use editor::{Draft, MapFile};
pub(crate) use editor::{Editor, stored_maps};
pub use levels::Levels;
pub(crate) use levels::{endless_depth, game_name, level_lesson, level_name, run_goes_on};
pub(crate) use par::{find_route, medal};
pub(crate) use play::Play;
