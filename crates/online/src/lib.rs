//! What the server and its players say to each other, and the links that lead to a game.
//!
//! The JSON is described in docs/server.md, and is kept in later releases. This crate is a part of masmorra's
//! programs, and its own interface may change in any release.

mod events;
mod link;
mod refusal;
mod request;
mod seat;
mod secret;
mod state;

pub use events::{MAX_GAMES_OF_STREAM, MISSING_EVENT};
pub use link::{GameLink, Server};
pub use refusal::{RefusalCode, Refused};
pub use request::{Create, Join, Play, SeatWish, Seated, TakeBack, TakeBackStep};
pub use seat::{BySeat, SeatName};
pub use secret::{GameId, Hex, Token};
pub use state::{GameResult, State, TakeBackRequest};
