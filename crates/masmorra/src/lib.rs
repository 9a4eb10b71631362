//! The two programs, `masmorra` and `so_long`. This is the only crate that reads arguments and files,
//! starts threads and processes, and prints.

#[macro_use]
mod output;

mod assignment;
mod child;
mod cli;
mod failure;
mod files;
mod front_end;
mod ghosts;
mod interrupt;
mod limits;
mod links;
mod manual;
mod pictures;
mod replay;
mod script;
mod seed;
mod solong;
mod svg;
mod wire;
mod wumpus;

pub use assignment::so_long;
pub use cli::masmorra;
