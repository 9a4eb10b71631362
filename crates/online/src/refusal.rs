//! Why the server has turned a request down.

use serde::{Deserialize, Serialize};

/// The body of every refusal.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Refused {
    /// The cause, in English.
    pub error: String,
    /// The cause, for a program. Servers of version 0.1 send none.
    #[serde(default)]
    pub code: RefusalCode,
}

/// The cause of a refusal, which a client words in its player's language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RefusalCode {
    /// The request has no token of this game.
    NoSeat,
    /// The other seat is to act.
    NotYourTurn,
    /// The server has no game with this id.
    NoGame,
    /// The server knows no request with this path.
    NoRequest,
    /// The path needs another HTTP method.
    WrongMethod,
    /// The body did not arrive in time.
    SlowBody,
    /// The game has no free seat to join.
    SeatsTaken,
    /// The game still has a free seat.
    NotBegun,
    /// The game has been joined, so it cannot be withdrawn.
    Begun,
    /// The game has a result.
    Over,
    /// The game has no result yet, so it can have no rematch.
    NotOver,
    /// The request's index, revision or count of take-backs is not the game's.
    OutOfDate,
    /// The seat has played no action.
    NothingToTakeBack,
    /// A take-back is waiting for its answer, or has been declined since the last action.
    AlreadyAsked,
    /// There is no take-back of the other seat's to answer.
    NotAsked,
    /// The body, or the list of games, is past its limit.
    TooLarge,
    /// The body, or the list of games, cannot be read.
    Unreadable,
    /// The rules do not allow the action.
    IllegalAction,
    /// The name is too long, or holds a control character.
    BadName,
    /// The client's address has made all the games that it may in an hour.
    TooManyGames,
    /// A limit on connections or event streams has been reached.
    TooManyConnections,
    /// The database cannot be used just now.
    Unavailable,
    /// The server's disk is full.
    DiskFull,
    /// A code of a newer server, or none.
    #[default]
    #[serde(other)]
    Unknown,
}
