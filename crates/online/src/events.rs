//! The stream of events for several games, `GET /api/events?games=ID,ID`.
//!
//! An event with no name has a [`State`](crate::State) as its data. The request's bearer token may be several
//! tokens with commas between them, whose seats then show as connected.

/// The most games, and the most tokens, that one stream may name.
pub const MAX_GAMES_OF_STREAM: usize = 100;

/// The name of the event whose data is the id of a game that the server does not have, or has no longer.
pub const MISSING_EVENT: &str = "missing";
