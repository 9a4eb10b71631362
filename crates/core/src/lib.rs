//! What masmorra's games share: grids, seeded random numbers, text as people save it, and the
//! [`Game`] trait with the [`Record`] and [`Session`] built on it.
//!
//! This crate knows no game, and touches no file, clock or entropy.

mod game;
mod grid;
pub mod link;
mod record;
mod rng;
mod session;
pub mod text;

pub use game::{Game, Seat, Status, UnknownAction};
pub use grid::{Dir, Grid, Pos, Size, SizeError};
pub use record::{Record, recorded_game};
pub use rng::Rng;
pub use session::Session;
pub use text::ParseError;
