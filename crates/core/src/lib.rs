//! What masmorra's games share: grids, seeded random numbers, text as people save it, and the
//! [`Game`] trait with the [`Record`] and [`Session`] built on it.
//!
//! This crate knows no game, and touches no file, clock or entropy. Code that is written against [`Game`] plays
//! all three:
//!
//! ```
//! use masmorra_core::{Game, Rng, Session};
//!
//! /// Plays at random, and returns the record that `masmorra replay` reads.
//! fn random_game<G: Game>(setup: G::Setup, seed: u64) -> String {
//!     let mut session = Session::<G>::new(setup);
//!     let mut rng = Rng::new(seed);
//!     while let Some(action) = rng.pick(&session.game().legal_actions()) {
//!         session.play(action, drop).expect("it is legal");
//!     }
//!     session.record().to_string()
//! }
//! ```

mod game;
mod grid;
pub mod lines;
pub mod link;
mod loading;
pub mod notes;
mod record;
mod record_error;
mod rng;
mod session;
pub mod text;

pub use game::{Game, Seat, Status, UnknownAction};
pub use grid::{Dir, Grid, Pos, Size, SizeError};
pub use loading::{is_from_newer_release, recorded_game};
pub use notes::{Note, Notes};
pub use record::Record;
pub use record_error::{RecordError, RecordFault};
pub use rng::Rng;
pub use session::Session;
pub use text::ParseError;
